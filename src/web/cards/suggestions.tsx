import { Compass } from "lucide-react";
import { useState } from "react";
import { count } from "../../engine/words.ts";
import { chooseMove } from "../../rulesets/cards/autopilot/choose.ts";
import { suggest } from "../../rulesets/cards/autopilot/suggest.ts";
import { TURN } from "../../rulesets/cards/records.ts";
import { yetToAct } from "../../rulesets/cards/turn.ts";
import { mindOf } from "../../world/minds.ts";
import type { Faction } from "../../world/schema.ts";
import { setParams } from "../state/route.ts";
import { useSession, useWorld } from "../state/session.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { SuggestionRow } from "../ui/suggestion.tsx";
import { cardDialogs } from "./dialogs/open.tsx";

const close = () => setParams({});

export function Suggestions() {
  const session = useSession();
  const state = useWorld();
  const [skipped, setSkipped] = useState<string[]>([]);
  const offered = yetToAct(state).filter(({ id }) => ["suggest", "auto"].includes(mindOf(state, id).control));
  const chosen = offered.filter(({ id }) => !skipped.includes(id));
  const carryOut = async () =>
    (await session.announce(session.dispatch("cards.autoplay", { factions: chosen.map(({ id }) => id) }))) && close();
  const editor = (faction: Faction) => {
    const move = chooseMove(state, faction.id);
    if (move?.aim.kind === "war") return () => cardDialogs.war(faction);
    if (move?.aim.kind === "goal") return () => cardDialogs.clock(faction);
    return move ? () => setParams({ act: move.asset.id, suggested: "yes" }) : undefined;
  };
  const footer = (
    <>
      <Button look="primary" size="large" disabled={chosen.length === 0} onClick={carryOut}>
        Carry out {count(chosen.length, "order")}
      </Button>
      <Button size="large" onClick={close}>
        Play by hand
      </Button>
    </>
  );
  return (
    <Panel
      figure={<Compass size={40} />}
      eyebrow={`Turn ${state.one(TURN).number}`}
      title="Suggested orders"
      footer={footer}
      onClose={close}
    >
      <p className="caption">
        {offered.length > 0
          ? "Each is weighed afresh when its turn comes. To say that a strength or weakness applies, edit the order."
          : "No faction is waiting for a suggestion."}
      </p>
      <ul>
        {offered.flatMap((faction) =>
          suggest(state, faction.id).map(({ line, reason }) => (
            <SuggestionRow
              key={faction.id}
              {...{ line, reason }}
              eyebrow={`${faction.name} · ${mindOf(state, faction.id).temperament}`}
              chosen={chosen.includes(faction)}
              onChosen={(on) => setSkipped(on ? skipped.filter((id) => id !== faction.id) : [...skipped, faction.id])}
              onEdit={editor(faction)}
            />
          )),
        )}
      </ul>
    </Panel>
  );
}
