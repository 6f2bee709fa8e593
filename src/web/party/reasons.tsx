import { useSession, useWorld } from "../../kit/session/session.ts";
import { Button } from "../../kit/ui/button.tsx";
import { shortDate } from "../../world/calendar/calendar.ts";
import { reasonsFor } from "../../world/party/reasons.ts";
import { STANDINGS } from "../../world/party/records.ts";
import { standingText } from "../../world/party/standing.ts";
import type { Faction } from "../../world/records.ts";
import { Amount } from "./pieces.tsx";

/** Why the party stands as it does with a faction, and what the players think if that differs. */
export function StandingReasons({ faction: { id, visibility } }: { faction: Faction }) {
  const session = useSession();
  const state = useWorld();
  const { value = 0, known = 0 } = state.get(STANDINGS, id) ?? {};
  return (
    <ul className="standing-reasons caption">
      {known !== value && visibility !== "secret" && (
        <li className="row">
          The players think that it is {standingText(known)}.
          <Button
            size="compact"
            look="quiet"
            onClick={() => session.tell("party.stand", { faction: id, standing: value })}
          >
            Tell them
          </Button>
        </li>
      )}
      {reasonsFor(state, id).map((reason) => (
        <li key={reason.id}>
          <Amount of={reason.change} /> {reason.text}, {shortDate(state, reason.day)}
          {reason.words && <i className="prose"> {reason.words}</i>}
        </li>
      ))}
    </ul>
  );
}
