import type { Wording } from "../../../engine/event.ts";
import { midSentence } from "../../../engine/text/words.ts";
import { Editable } from "../../../kit/forms/editable.tsx";
import { Segmented } from "../../../kit/forms/fields.tsx";
import { VisibilityTag } from "../../../kit/forms/visibility.tsx";
import { useSession, useWorld } from "../../../kit/session/session.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { LAST_KNOWN, TIES, tieId } from "../../../world/ties/records.ts";
import { spell } from "../../../world/wording.ts";
import { bothWays, type Pair } from "./pair.ts";
import { Toward } from "./pair-panel.tsx";
import { STANCE_CHOICES, STANCE_REVEALS } from "./words.ts";

function Stance({ pair }: { pair: Pair }) {
  const [session, state] = [useSession(), useWorld()];
  const [from, to] = [pair[0].id, pair[1].id];
  const tie = state.get(TIES, tieId(from, to));
  const lastKnown = state.get(LAST_KNOWN, tieId(from, to));
  const held = { from, to, stance: tie?.stance ?? "neutral" };
  const label = `${pair[0].name} toward ${midSentence(pair[1].name)}`;
  return (
    <div className="tie-stance">
      <Toward pair={pair}>
        {tie && (
          <VisibilityTag
            of={label}
            value={tie.visibility}
            reveals={STANCE_REVEALS}
            onChange={(visibility) => session.tell("tie.set", { ...held, visibility })}
          />
        )}
      </Toward>
      <Segmented
        bare
        label={label}
        value={held.stance}
        choices={STANCE_CHOICES}
        onChange={(stance) => session.tell("tie.set", { from, to, stance })}
      />
      <Editable
        className="tie-reason"
        label={`Why: ${label}`}
        value={tie?.because ?? ""}
        placeholder={spell(state, (tie?.cause ?? []) as Wording) || "Say why…"}
        command="tie.set"
        input={(because) => ({ ...held, because })}
      />
      {lastKnown && (
        <p className="caption row">
          <span className="grow">Players still see what they last knew: {lastKnown.stance}.</span>
          <Button size="compact" onClick={() => session.tell("tie.set", { ...held, visibility: "known" })}>
            Tell them
          </Button>
        </p>
      )}
    </div>
  );
}

export function Stances({ pair }: { pair: Pair }) {
  const hidden = pair.find(({ secret }) => secret);
  return (
    <>
      <div className="row tie-heading">
        <h3 className="label grow">Stances</h3>
        <span className="caption">War is always mutual</span>
      </div>
      {bothWays(pair).map((way) => (
        <Stance key={way[0].id} pair={way} />
      ))}
      {hidden && <p className="caption">Players get none of this while {midSentence(hidden.name)} is secret.</p>}
    </>
  );
}
