/** The dialogs that change one thing on a sheet by hand. What is typed passes as it is: the command reads and checks it. */
import type { State } from "../../engine/state.ts";
import { keptTemplate } from "../../rulesets/lairs/records.ts";
import type { Area, Feature, Hoard, Item, Lair, Row } from "../../rulesets/lairs/schema.ts";
import { featureTag, numeral, titled, type Unit } from "../../rulesets/lairs/sheet.ts";
import { canAdd } from "../../rulesets/lairs/template/reading.ts";
import { BANDS, DECORS, DEPTHS, FEATURE_TYPES, RARITIES, ROLES, SIZES } from "../../rulesets/lairs/template/terms.ts";
import { FACTIONS } from "../../world/records.ts";
import { setParams } from "../state/route.ts";
import { choicesOf } from "../ui/choices.ts";
import { showDialog } from "../ui/dialog.tsx";
import { EditDialog } from "./edit-dialog.tsx";
import type { Orders } from "./orders.ts";
import { offerFor } from "./step-form.tsx";

const among = (words: readonly string[]) => ({ choices: words.map((word) => [word, titled(word)] as const) });
const orNone = (none: string, choices: (readonly [string, string])[]) => ({
  choices: [["", none] as const, ...choices],
});
const prose = { lines: 3 };

export function editsOf(state: State, lair: Lair, { send, announce }: Orders) {
  const places = (none: string) =>
    orNone(
      none,
      lair.areas.map(({ name }) => [name, name]),
    );
  const offer = () => offerFor(state, lair);
  return {
    sheet() {
      const others = state.all(FACTIONS).filter(({ id }) => id !== lair.id);
      showDialog(
        <EditDialog
          title="Edit the sheet"
          initial={{ name: lair.name, alignment: lair.alignment, master: lair.master }}
          controls={{
            name: { label: "Lair's name" },
            master: orNone("None", choicesOf(others)),
          }}
          save={(changed) => send("edit", changed)}
        />,
      );
    },

    rebuild() {
      const ratings =
        keptTemplate(state, lair.template)?.ratings.map(({ rating }) => [String(rating), `FR ${rating}`] as const) ??
        [];
      const save = async (_: object, { rating, name }: { rating: string; name: string }) => {
        const { result } = await send("rebuild", { rating: Number(rating), name: name || undefined });
        setParams({ faction: (result as { id?: string } | null)?.id });
      };
      const controls = { rating: { choices: ratings }, name: { label: "Name of the copy" } };
      showDialog(
        <EditDialog
          title="Make a copy at another rating"
          initial={{ rating: String(lair.rating), name: "" }}
          {...{ controls, save }}
        />,
      );
    },

    row(row?: Row) {
      const members = row?.members.map(({ count, name }) => `${count} ${name}`).join("\n") ?? "";
      showDialog(
        <EditDialog
          title={row ? `Edit the ${row.prefix} row` : "Add a row of formations"}
          initial={{ ...(!row && { prefix: "" }), name: row?.name ?? "", count: String(row?.count ?? 1), members }}
          controls={{
            members: {
              lines: 4,
              label: "Creatures, one kind a line",
              placeholder: "1 ogre CR 2\nOr leave it empty, for the template's formation of that prefix",
            },
          }}
          save={(changed) =>
            send("formation.set", {
              prefix: row?.prefix ?? "",
              ...changed,
              members: changed.members?.split("\n").filter((line) => line.trim()),
            } as never)
          }
          remove={row && (() => announce("formation.set", { prefix: row.prefix, count: 0 }))}
        />,
      );
    },

    unit({ tag, area, standing, row }: Unit) {
      showDialog(
        <EditDialog
          title={`${tag}: ${row.name}`}
          initial={{ area: area?.name ?? "", fallen: standing === "fallen" }}
          controls={{ area: places("Away") }}
          save={(changed) => send("formation.edit", { formation: tag, ...changed })}
        />,
      );
    },

    area({ name, role, size, depth, decor, text }: Area) {
      const save = async (changed: { name?: string }) => {
        await send("area.edit", { area: name, ...changed });
        if (changed.name) setParams({ faction: lair.id, area: changed.name.trim() });
      };
      showDialog(
        <EditDialog
          title={`Edit ${name}`}
          initial={{ name, role, size, depth, decor: decor ?? "none", text }}
          controls={{
            role: among(ROLES),
            size: among(SIZES),
            depth: among(DEPTHS),
            decor: among(["none", ...DECORS]),
            text: prose,
          }}
          save={save}
          remove={() => announce("area.delete", { area: name })}
        />,
      );
    },

    newArea() {
      const kinds = offer()?.areas.filter(canAdd) ?? [];
      showDialog(
        <EditDialog
          title="Add an area"
          initial={{ kind: "", name: "", near: "" }}
          controls={{
            kind: {
              label: "From the template",
              ...orNone(
                "One of my own",
                kinds.map(({ name }) => [name, name]),
              ),
            },
            name: { label: "Name, if it is your own" },
            near: places("Anywhere"),
          }}
          save={(_, { kind, name, near }) => send("area.add", { name: kind || name, near: near || undefined })}
        />,
      );
    },

    feature(feature: Feature) {
      const { name, type, area, quantity, effect, detect, find, save, attack, reference, hidden, spotted, sprung } =
        feature;
      const tag = featureTag(lair, feature);
      showDialog(
        <EditDialog
          title={`Feature ${feature.letter}`}
          initial={{
            name,
            type,
            area,
            quantity: String(quantity),
            effect,
            detect,
            find,
            save,
            attack,
            reference,
            hidden,
            spotted,
            sprung,
          }}
          controls={{ type: among(FEATURE_TYPES), area: places("Nowhere"), effect: prose }}
          save={(changed) => send("feature.edit", { feature: tag, ...changed } as never)}
          remove={() => announce("feature.delete", { feature: tag })}
        />,
      );
    },

    newFeature() {
      const kinds = offer()?.features ?? [];
      const spare =
        [..."ZYXWVUTSRQPONMLK"].find(
          (letter) => ![...kinds, ...lair.features].some((each) => each.letter === letter),
        ) ?? "ZZ";
      showDialog(
        <EditDialog
          title="Add a feature"
          initial={{ letter: kinds[0]?.letter ?? spare, area: "" }}
          controls={{
            letter: {
              label: "Feature",
              choices: [
                ...kinds.map(({ letter, name }) => [letter, `${letter} ${name}`] as const),
                [spare, "One of my own"],
              ],
            },
            area: places("Where it suits"),
          }}
          save={(_, { letter, area }) =>
            send("feature.add", { letter, area: area || undefined, name: letter === spare ? "New feature" : undefined })
          }
        />,
      );
    },

    hoard(hoard: Hoard) {
      const { cr, area, contents, taken } = hoard;
      showDialog(
        <EditDialog
          title={`Hoard ${numeral(hoard)}`}
          initial={{ cr, area, contents, taken }}
          controls={{
            cr: { label: "CR band", choices: BANDS.map((band) => [band, band]) },
            area: places("Nowhere"),
            contents: prose,
          }}
          save={(changed) => send("hoard.set", { hoard: numeral(hoard), ...changed })}
          remove={() => announce("hoard.delete", { hoard: numeral(hoard) })}
        />,
      );
    },

    item(item?: Item) {
      const place = item && String(lair.items.indexOf(item) + 1);
      const { name = "", rarity = "", owner = "", text = "" } = item ?? {};
      showDialog(
        <EditDialog
          title={item ? `Edit ${name}` : "Add an item"}
          initial={{ name, rarity, owner, text }}
          controls={{
            name: { placeholder: item ? "" : "Rolled, if left empty" },
            rarity: rarity ? among(RARITIES) : orNone("None", among(RARITIES).choices),
            owner: { placeholder: "A formation, hoard or creature" },
            text: { ...prose, label: "What it does" },
          }}
          save={(changed) => send("item.set", { item: place, ...changed } as never)}
          remove={place ? () => announce("item.delete", { item: place }) : undefined}
        />,
      );
    },
  };
}

export type Edits = ReturnType<typeof editsOf>;
