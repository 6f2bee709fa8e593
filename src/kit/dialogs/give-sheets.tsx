import { refuse } from "../../engine/refusal.ts";
import { count } from "../../engine/text/words.ts";
import { profilesOf, startersFor } from "../../world/crossovers.ts";
import { FACTIONS } from "../../world/records.ts";
import { choicesOf, Switches } from "../forms/choices.tsx";
import { Select } from "../forms/fields.tsx";
import { offered, useFields } from "../forms/form.tsx";
import { go, tabOf } from "../session/route.ts";
import { useSession, useWorld } from "../session/session.ts";
import { Button } from "../ui/button.tsx";
import { FormDialog } from "../ui/dialog.tsx";
import { toast } from "../ui/toasts.tsx";

/** Starter sheets for many factions at once, as after a list has been imported. */
export default function GiveSheets({ under }: { under: string | undefined }) {
  const session = useSession();
  const state = useWorld();
  const factions = state.all(FACTIONS).filter(({ fortune }) => fortune !== "gone");
  const { values, bind, set } = useFields(() => ({
    ruleset: under ?? session.rulesets.find((each) => each.starter && each.inPlay(state))?.id ?? "",
    ticked: factions.filter(({ id }) => under || profilesOf(state, id).length === 0).map(({ id }) => id),
  }));
  const choices = session.rulesets.flatMap(({ id, offer, starter }) => (starter ? [[id, offer.title] as const] : []));
  const ruleset = offered(choices, values.ruleset) as string;
  const { offer, starter } = session.rulesets.find(({ id }) => id === ruleset) ?? {};
  const lacking = factions.filter(({ id }) => startersFor(state, id).some((each) => each.id === ruleset));
  const chosen = lacking.filter(({ id }) => values.ticked.includes(id));
  const all = chosen.length === lacking.length;
  const give = async () => {
    if (chosen.length === 0) refuse("Switch on at least one faction.");
    for (const { id } of chosen) await session.dispatch("faction.sheet", { faction: id, ruleset });
    toast(`Made ${count(chosen.length, "sheet")}`);
    go(tabOf(ruleset));
  };
  return (
    <FormDialog title="Give your factions sheets" submit={`Make ${count(chosen.length, "sheet")}`} onSubmit={give}>
      <p className="muted">
        A faction takes turns once it has a sheet. Each gets a plain one, and all of it can be edited.
      </p>
      <div className="stack tight">
        <Select label="Rules to play by" choices={choices} {...bind("ruleset")} value={ruleset} />
        <p className="caption">
          {offer?.text} {starter?.note}
        </p>
      </div>
      <div>
        <div className="row">
          <h3 className="label grow">{lacking.length > 0 ? "Factions" : "No faction can take another"}</h3>
          {lacking.length > 1 && (
            <Button size="compact" look="quiet" onClick={() => set({ ticked: all ? [] : lacking.map(({ id }) => id) })}>
              {all ? "None" : "All"}
            </Button>
          )}
        </div>
        <Switches choices={choicesOf(lacking)} {...bind("ticked")} />
      </div>
    </FormDialog>
  );
}
