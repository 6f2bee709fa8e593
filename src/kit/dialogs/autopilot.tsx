import { capital } from "../../engine/text/words.ts";
import { autopilotOf, CONTROLS, TEMPERAMENTS } from "../../world/autopilot.ts";
import type { Faction } from "../../world/records.ts";
import { FACTIONS } from "../../world/records.ts";
import { thoseWith } from "../../world/ties/records.ts";
import { choicesOf, Several, wordChoices } from "../forms/choices.tsx";
import { Segmented, Select } from "../forms/fields.tsx";
import { useFields } from "../forms/form.tsx";
import { useSession, useWorld } from "../session/session.ts";
import { FormDialog } from "../ui/dialog.tsx";

const titled = <K extends string>(about: Record<K, string>) => wordChoices(Object.keys(about) as K[], capital);

export default function AutopilotDialog({ faction }: { faction: Faction }) {
  const session = useSession();
  const state = useWorld();
  const { id: _id, ...autopilot } = autopilotOf(state, faction.id);
  const { values, changed, bind } = useFields({
    ...autopilot,
    rivals: thoseWith(state, faction.id, "rival"),
    allies: thoseWith(state, faction.id, "ally"),
  });
  const others = (unlike: string[]) =>
    state.all(FACTIONS).filter(({ id }) => id !== faction.id && !unlike.includes(id));
  return (
    <FormDialog
      title={`Autopilot: ${faction.name}`}
      onSubmit={() => session.dispatch("autopilot", { faction: faction.id, ...changed })}
    >
      <div className="stack tight">
        <Segmented label="Who plays it" choices={titled(CONTROLS)} {...bind("control")} />
        <p className="caption">{CONTROLS[values.control]}.</p>
      </div>
      <div className="stack tight">
        <Select label="Temperament" choices={titled(TEMPERAMENTS)} {...bind("temperament")} />
        <p className="caption">{TEMPERAMENTS[values.temperament]}.</p>
      </div>
      <Several label="Rivals" choices={choicesOf(others(values.allies))} {...bind("rivals")} />
      <Several label="Allies" choices={choicesOf(others(values.rivals))} {...bind("allies")} />
    </FormDialog>
  );
}
