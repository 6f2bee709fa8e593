import { Plus } from "lucide-react";
import { midSentence } from "../../../engine/text/words.ts";
import { wordChoices } from "../../../kit/forms/choices.tsx";
import { Segmented } from "../../../kit/forms/fields.tsx";
import { href } from "../../../kit/session/route.ts";
import { useSession, useWorld } from "../../../kit/session/session.ts";
import { hasParty, PARTY, STANDING, standingOf } from "../../../world/party/records.ts";
import { describeScene, sceneOf } from "../../../world/party/scenes.ts";
import { standingText } from "../../../world/party/standing.ts";
import type { Faction } from "../../../world/records.ts";
import { StandingReasons } from "../../party/reasons.tsx";
import { Part } from "../parts/page.tsx";

const LEVELS = wordChoices(
  Array.from({ length: 2 * STANDING.most + 1 }, (_, at) => at - STANDING.most),
  standingText,
);

export function WithTheParty({ faction }: { faction: Faction }) {
  const session = useSession();
  const state = useWorld();
  if (!hasParty(state)) return null;
  const scene = sceneOf(state, faction.id);
  const tools = (
    <a className="button quiet compact" href={href("party", { section: "night" })}>
      <Plus size={15} />
      Deed
    </a>
  );
  return (
    <Part title={`With ${midSentence(state.one(PARTY).name)}`} tools={tools}>
      <div className="stack tight part-standing">
        <Segmented
          bare
          label="The party’s standing"
          choices={LEVELS}
          value={standingOf(state, faction.id)}
          onChange={(standing) => session.tell("party.stand", { faction: faction.id, standing })}
        />
        <StandingReasons faction={faction} />
        {scene && (
          <a className="prose name-link" href={href("party")}>
            {describeScene(state, scene).heading}
          </a>
        )}
      </div>
    </Part>
  );
}
