import { Compass } from "lucide-react";
import { useState } from "react";
import { count } from "../../engine/words.ts";
import { nextOrder } from "../../rulesets/domains/autopilot/suggest.ts";
import { domainsOf, nameOf } from "../../rulesets/domains/records.ts";
import { mindOf } from "../../world/minds.ts";
import { setParams } from "../state/route.ts";
import { useSession, useWorld } from "../state/session.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { SuggestionRow } from "../ui/suggestion.tsx";
import { closePanel } from "./panel.ts";

export function Suggestions() {
  const session = useSession();
  const state = useWorld();
  const [skipped, setSkipped] = useState<string[]>([]);
  const offered = domainsOf(state).flatMap(({ id }) => {
    const idea = ["suggest", "auto"].includes(mindOf(state, id).control) && nextOrder(state, id);
    return idea ? { id, ...idea } : [];
  });
  const factions = offered.map(({ id }) => id).filter((id) => !skipped.includes(id));
  const carryOut = async () =>
    (await session.announce(session.dispatch("domains.autoplay", { factions }))) && closePanel();
  const footer = (
    <>
      <Button look="primary" size="large" disabled={factions.length === 0} onClick={carryOut}>
        Give {count(factions.length, "order")}
      </Button>
      <Button size="large" onClick={closePanel}>
        Play by hand
      </Button>
    </>
  );
  return (
    <Panel
      figure={<Compass size={40} />}
      eyebrow="Idle factions"
      title="Suggested orders"
      footer={footer}
      onClose={closePanel}
    >
      <p className="caption">
        {offered.length > 0
          ? "The five tests of the Save are left at 0. To set them, edit the order."
          : "No faction is waiting for a suggestion."}
      </p>
      <ul>
        {offered.map(({ id, kind, input, line, reason }) => (
          <SuggestionRow
            key={id}
            {...{ line, reason }}
            eyebrow={`${nameOf(state, id)} · ${mindOf(state, id).temperament}`}
            chosen={factions.includes(id)}
            onChosen={(on) => setSkipped(on ? skipped.filter((each) => each !== id) : [...skipped, id])}
            onEdit={() => setParams({ give: kind, by: id, suggested: "yes" })}
          >
            {(input.means ?? input.how ?? (input.aids && input.what)) && (
              <p className="caption">“{input.means ?? input.how ?? input.what}”</p>
            )}
          </SuggestionRow>
        ))}
      </ul>
    </Panel>
  );
}
