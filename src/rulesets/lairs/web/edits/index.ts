/** The dialogs that change one thing on a sheet by hand. What is typed passes as it is: the command reads and checks it. */

import type { State } from "../../../../engine/records/state.ts";
import { namesOf } from "../../../../engine/text/names.ts";
import { choicesOf, wordChoices } from "../../../../kit/forms/choices.tsx";
import { setParams } from "../../../../kit/session/route.ts";
import { toast } from "../../../../kit/ui/toasts.tsx";
import { FACTIONS, PLACES } from "../../../../world/records.ts";
import { type Creature, creatureTitle, statsOf } from "../../rules/key/creatures.ts";
import { clueIn } from "../../rules/key/running.ts";
import { wayIn } from "../../rules/map/graph.ts";
import { masterOf, storedTemplate } from "../../rules/records.ts";
import type { Area, Feature, Hoard, Item, Lair, Row } from "../../rules/schema.ts";
import { featureTag, notesOf, numeral, titled, type Unit } from "../../rules/sheet.ts";
import { canAdd } from "../../rules/template/reading.ts";
import { BANDS, DECORS, DEPTHS, FEATURE_TYPES, RARITIES, ROLES, SIZES } from "../../rules/template/terms.ts";
import type { SheetCommands } from "../commands.ts";
import { offerFor } from "../making/step-form.tsx";
import { featureChoices } from "../making/step-questions.ts";
import { showEditor } from "./dialog.tsx";

const linesOf = (typed?: string) => typed?.split("\n").filter((line) => line.trim());

const PROSE = { lines: 3 };
const among = (words: readonly string[]) => wordChoices(words, titled);
const AREA_CONTROLS = { role: among(ROLES), size: among(SIZES), depth: among(DEPTHS), text: PROSE };
const MEMBERS = {
  lines: 4,
  label: "Creatures, one kind a line",
  placeholder: "1 ogre CR 2\nOr leave it empty, for the template's formation of that prefix",
};

export function editsOf(state: State, lair: Lair, { send, announce, select }: SheetCommands) {
  const areasOr = (none: string) => [["", none] as const, ...wordChoices(namesOf(lair.areas))];
  const others = state.all(FACTIONS).filter(({ id }) => id !== lair.id);
  return {
    sheet() {
      showEditor({
        title: "Edit the sheet",
        initial: {
          name: lair.name,
          alignment: lair.alignment,
          place: lair.place ?? "",
          master: masterOf(state, lair.id) ?? "",
          alarm: lair.alarm,
          errands: lair.errands.join("\n"),
          lures: lair.lures.join("\n"),
          still: lair.still,
        },
        controls: {
          name: { label: "Lair's name" },
          place: [["", "Nowhere"], ...choicesOf(state.all(PLACES))],
          master: [["", "None"], ...choicesOf(others)],
          alarm: { ...PROSE, label: "When the alarm is raised" },
          errands: { ...PROSE, label: "What the wanderers are doing, one a line" },
          lures: { ...PROSE, label: "Reasons to come, one a line" },
          still: { label: "It never changes by itself" },
        },
        save: ({ errands, lures, ...changed }) =>
          send("edit", { ...changed, errands: linesOf(errands), lures: linesOf(lures) }),
      });
    },

    abandon: () =>
      showEditor({
        title: "Give the lair up",
        initial: { to: "" },
        controls: { to: { label: "Who moves in", choices: [["", "Strays"], ...choicesOf(others)] } },
        save: (_, { to }) => send("abandon", { to: to || undefined }),
      }),

    leave: () =>
      showEditor({
        title: "The party leaves",
        initial: { by: wayIn(lair)?.name ?? "", unseen: false },
        controls: {
          by: { label: "They came in by", choices: wordChoices(namesOf(lair.areas)) },
          unseen: { label: "Nobody knows who did it" },
        },
        async save(_, all) {
          toast((await send("leave", all)).result?.summary ?? "");
          select();
        },
      }),

    creature: (creature: Creature) =>
      showEditor({
        title: creatureTitle(creature),
        initial: { stats: statsOf(lair, creature) },
        controls: { stats: { ...PROSE, label: "Stat line", placeholder: "AC 13, 22 hp, speed 30. Bite +4 1d6+2." } },
        save: (_, { stats }) => send("creature.set", { creature: creature.name, stats }),
      }),

    rebuild() {
      const ratings = storedTemplate(state, lair.template)?.ratings.map(({ rating }) => String(rating)) ?? [];
      showEditor({
        title: "Make a copy at another rating",
        initial: { rating: String(lair.rating), name: "" },
        controls: { rating: wordChoices(ratings, (rating) => `FR ${rating}`), name: { label: "Name of the copy" } },
        async save(_, { rating, name }) {
          const { result } = await send("rebuild", { rating: Number(rating), name: name || undefined });
          setParams("lairs", { faction: (result as { id?: string } | null)?.id });
        },
      });
    },

    row(row?: Row) {
      const { prefix = "", name = "", count = 1 } = row ?? {};
      const members = row?.members.map((each) => `${each.count} ${each.name}`).join("\n") ?? "";
      showEditor({
        title: row ? `Edit the ${prefix} row` : "Add a row of formations",
        initial: { ...(!row && { prefix }), name, count: String(count), members },
        controls: { members: MEMBERS },
        save(changed) {
          return send("formation.set", { prefix, ...changed, new: !row, members: linesOf(changed.members) } as never);
        },
        remove: row && (() => announce("formation.set", { prefix, count: 0 })),
      });
    },

    unit: ({ tag, area, standing, row }: Unit) =>
      showEditor({
        title: `${tag}: ${row.name}`,
        initial: { area: area?.name ?? "", fallen: standing === "fallen" },
        controls: { area: areasOr("Away") },
        save: (changed) => send("formation.edit", { formation: tag, ...changed }),
      }),

    area(area: Area) {
      const { name, role, size, depth, decor, text, sign = "" } = area;
      showEditor({
        title: `Edit ${name}`,
        initial: { name, role, size, depth, decor: decor ?? ("none" as const), sign, text, clue: clueIn(lair, area) },
        controls: {
          ...AREA_CONTROLS,
          sign: { label: "Noticed from next door" },
          clue: { lines: 2 },
          decor: among(["none", ...DECORS]),
        },
        async save(changed) {
          await send("area.edit", { area: name, ...changed });
          if (changed.name) select(changed.name.trim());
        },
        remove: () => announce("area.delete", { area: name }),
      });
    },

    newArea() {
      const kinds = namesOf(offerFor(state, lair)?.areas.filter(canAdd) ?? []);
      showEditor({
        title: "Add an area",
        initial: { kind: "", name: "", near: "" },
        controls: {
          kind: { label: "From the template", choices: [["", "One of my own"], ...wordChoices(kinds)] },
          name: { label: "Name, if it is your own" },
          near: areasOr("Anywhere"),
        },
        save: (_, { kind, name, near }) => send("area.add", { name: kind || name, near: near || undefined }),
      });
    },

    feature(feature: Feature) {
      const { name, type, area, quantity, effect, hidden, spotted, sprung } = feature;
      const tag = featureTag(lair, feature);
      showEditor({
        title: `Feature ${feature.letter}`,
        initial: { name, type, area, quantity: String(quantity), effect, ...notesOf(feature), hidden, spotted, sprung },
        controls: { type: among(FEATURE_TYPES), area: areasOr("Nowhere"), effect: PROSE },
        save: (changed) => send("feature.edit", { feature: tag, ...changed } as never),
        remove: () => announce("feature.delete", { feature: tag }),
      });
    },

    newFeature() {
      const kinds = offerFor(state, lair)?.features ?? [];
      const used = [...kinds, ...lair.features].map(({ letter }) => letter);
      const spare = [..."ZYXWVUTSRQPONMLK"].find((letter) => !used.includes(letter)) ?? "ZZ";
      showEditor({
        title: "Add a feature",
        initial: { letter: kinds[0]?.letter ?? spare, name: "", area: "" },
        controls: {
          letter: { label: "Feature", choices: [...featureChoices(kinds), [spare, "One of my own"]] },
          name: { label: "Name, if it is your own" },
          area: areasOr("Where it suits"),
        },
        save: (_, { letter, name, area }) =>
          send("feature.add", { letter, area: area || undefined, name: letter === spare ? name : undefined }),
      });
    },

    hoard({ number, cr, area, contents, taken }: Hoard) {
      const hoard = numeral({ number });
      showEditor({
        title: `Hoard ${hoard}`,
        initial: { cr, area, contents, taken },
        controls: { cr: { label: "CR band", choices: wordChoices(BANDS) }, area: areasOr("Nowhere"), contents: PROSE },
        save: (changed) => send("hoard.set", { hoard, ...changed }),
        remove: () => announce("hoard.delete", { hoard }),
      });
    },

    item(item?: Item) {
      const place = item && String(lair.items.indexOf(item) + 1);
      const { name = "", rarity = "", owner = "", text = "" } = item ?? {};
      showEditor({
        title: item ? `Edit ${name}` : "Add an item",
        initial: { name, rarity, owner, text },
        controls: {
          name: { placeholder: item ? "" : "Or choose a rarity, to roll one" },
          rarity: rarity ? among(RARITIES) : [["", "None"], ...among(RARITIES)],
          owner: { placeholder: "A formation, hoard or creature" },
          text: { ...PROSE, label: "What it does" },
        },
        save: (changed) => send("item.set", { item: place, ...changed } as never),
        remove: place ? () => announce("item.delete", { item: place }) : undefined,
      });
    },
  };
}
