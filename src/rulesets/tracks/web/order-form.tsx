import { nameChoices } from "../../../kit/forms/choices.tsx";
import { Segmented, Select, TextField } from "../../../kit/forms/fields.tsx";
import { offered, useFields, useReport } from "../../../kit/forms/form.tsx";
import type { OrderFormProps } from "../../../kit/screens.ts";
import { ROLL_ADVANTAGES } from "./data.ts";

/** One roll, from the view alone. Advantage is offered only to the GM. */
export default function OrderForm({ view, initial, asGm, onChange }: OrderFormProps) {
  const faction = view.viewer;
  const given = (name: string) => initial.find(({ command }) => command === `tracks.${name}`)?.input;
  const started = given("clock.add") as Partial<Record<"name" | "against" | "reward", string>> | undefined;
  const { values, bind } = useFields({
    clock: started ? "" : (given("roll")?.clock as string | undefined),
    name: started?.name ?? "",
    against: started?.against ?? "",
    reward: started?.reward ?? "",
    advantage: 0,
  });
  const running = (view.tracks?.find((sheet) => sheet.faction === faction)?.clocks ?? [])
    .filter(({ filled, segments }) => filled !== segments)
    .map(({ name, filled, segments }) => [name, `${name}, ${filled} of ${segments}`] as const);
  const clocks = [...running, ["", "A new clock"] as const];
  const rivals = [["", "Nobody"] as const, ...nameChoices(view.factions.filter(({ name }) => name !== faction))];
  const { name, reward, advantage } = values;
  const [clock = "", against = ""] = [offered(clocks, values.clock), offered(rivals, values.against)];
  const start = { command: "tracks.clock.add", input: { faction, name, against, reward } };
  const roll = { command: "tracks.roll", input: { faction, clock: clock || name, advantage } };
  useReport(onChange, {
    calls: clock ? [roll] : [start, roll],
    unfinished: clock || name.trim() ? undefined : "Say what the new clock is for.",
  });
  return (
    <div className="stack">
      <Select<string> label="Roll for" choices={clocks} value={clock} onChange={bind("clock").onChange} />
      {!clock && (
        <>
          <TextField label="What are you working toward?" {...bind("name")} />
          <Select<string> label="Against" choices={rivals} {...bind("against")} value={against} />
          <TextField label="What changes when it is finished?" {...bind("reward")} />
        </>
      )}
      {asGm && <Segmented label="Advantage" choices={ROLL_ADVANTAGES} {...bind("advantage")} />}
    </div>
  );
}
