import { apart, type Point } from "../../../../engine/geometry.ts";
import { choicesOf, countChoices, lacking, Switches } from "../../../../kit/forms/choices.tsx";
import { Segmented, Select, TextField } from "../../../../kit/forms/fields.tsx";
import { useFields } from "../../../../kit/forms/form.tsx";
import { useSession, useWorld } from "../../../../kit/session/session.ts";
import { FormDialog } from "../../../../kit/ui/dialog.tsx";
import { FACTIONS, type Faction } from "../../../../world/records.ts";
import { MOST_VALUE, NONE } from "../../rules/numbers.ts";
import { REGIONS, SIDES } from "../../rules/records.ts";
import { useWar } from "../war.ts";

export const VALUES = countChoices(MOST_VALUE);

const COMMON_KNOWLEDGE =
  "The map and its homes are common knowledge. A secret faction is an unnamed power there until you reveal it.";

const MOST_OFFERED = 8;
/** How many region-widths away a region may be and still be taken for a neighbour. */
const NEAR = 1.4;

/** `at` is where the GM tapped the sea. */
export function RegionDialog({ at }: { at?: Point }) {
  const session = useSession();
  const { board, chart, selected } = useWar();
  const origin = at ?? (chart.plots[selected] ?? chart.plots.at(-1))?.at ?? [0, 0];
  const offered = board.realm.regions
    .map((region, index) => ({ ...region, away: apart(origin, chart.plots[index]?.at ?? origin) }))
    .sort((a, b) => a.away - b.away)
    .slice(0, MOST_OFFERED);
  // With no spot it borders the chosen region, or else the newest, so that a map is not made of islands by mistake.
  const likely = at ? offered.filter(({ away }) => away < chart.span * NEAR) : offered.slice(0, 1);
  const { values, bind } = useFields({ name: "", value: "1", borders: likely.map(({ id }) => id) });
  const add = () =>
    session.dispatch("regions.add", {
      ...values,
      value: Number(values.value),
      at: at && { x: Math.round(at[0]), y: Math.round(at[1]) },
    });
  return (
    <FormDialog title="A new region" submit="Add the region" onSubmit={add}>
      <TextField label="Name" autoFocus {...bind("name")} />
      <Segmented label="Resource Value" choices={VALUES} {...bind("value")} />
      <Switches choices={offered.map(({ id, name }) => [id, `Borders ${name}`])} {...bind("borders")} />
    </FormDialog>
  );
}

/** Without `faction` it puts a new one on the map. */
export function SideDialog({ faction }: { faction?: Faction }) {
  const session = useSession();
  const state = useWorld();
  const { board, selected } = useWar();
  const { regions } = board.realm;
  const side = state.get(SIDES, faction?.id ?? "");
  const vacant = selected === NONE ? regions.find((_, region) => !board.homes.includes(region)) : regions[selected];
  const home = side ? (!side.defeated && side.home) || "" : (vacant?.id ?? "");
  const { values, changed, bind } = useFields({
    faction: faction?.id ?? "",
    home,
    resources: String(side?.resources ?? 0),
  });
  const choices = choicesOf(regions);
  const sent = faction ? changed : values;
  const save = () =>
    session.dispatch("regions.join", {
      faction: values.faction,
      new: !faction,
      home: sent.home || undefined,
      resources: sent.resources as unknown as number | undefined,
    });
  const remove = faction && session.removal("Take off the map", "regions.leave", { faction: faction.id });
  return (
    <FormDialog
      title={faction?.name ?? "A faction joins the war"}
      submit={faction ? "Save" : "Add the faction"}
      onSubmit={save}
      remove={remove}
    >
      {!faction && (
        <>
          <TextField
            label="Name"
            placeholder="One of yours, or a new one"
            autoFocus
            among={lacking(state, FACTIONS, SIDES)}
            {...bind("faction")}
          />
          <p className="caption">{COMMON_KNOWLEDGE}</p>
        </>
      )}
      <div className="pair">
        <Select label="Home" choices={side && home ? choices : [["", "None"], ...choices]} {...bind("home")} />
        <TextField label="Resources" inputMode="numeric" {...bind("resources")} />
      </div>
    </FormDialog>
  );
}

export function GenerateDialog() {
  const session = useSession();
  const state = useWorld();
  const replace = state.size(REGIONS) > 0;
  const outsiders = state.all(FACTIONS).filter(({ id }) => !state.get(SIDES, id));
  const { values, bind, set } = useFields({
    regions: "12",
    factions: String(state.size(SIDES) || 3),
    variant: "",
    with: [] as string[],
  });
  const include = (chosen: string[]) => {
    set({ with: chosen, factions: String(Math.max(Number(values.factions) || 0, chosen.length + state.size(SIDES))) });
  };
  // As typed: the command reads the figures, and says what is wrong with them.
  const typed = values as unknown as { regions: number; factions: number };
  const make = () =>
    session.dispatch("regions.generate", { ...typed, variant: values.variant.trim() || undefined, replace });
  return (
    <FormDialog title="Generate a realm" submit={replace ? "Replace the map" : "Make the realm"} onSubmit={make}>
      <div className="pair">
        <TextField label="Regions" inputMode="numeric" {...bind("regions")} />
        <TextField label="Factions" inputMode="numeric" {...bind("factions")} />
      </div>
      <TextField label="Any word, for a different realm" {...bind("variant")} />
      {outsiders.length > 0 && (
        <p className="caption">
          Give a home to factions you already have. New ones make up the number. {COMMON_KNOWLEDGE}
        </p>
      )}
      <Switches choices={choicesOf(outsiders)} value={values.with} onChange={include} />
    </FormDialog>
  );
}
