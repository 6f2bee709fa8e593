/** The treasure that a reroll must leave. Text counts as written by the GM when the tables could not have given it. */
import { parseNotation, rollNotation } from "../../../../engine/dice/notation.ts";
import { figure, list } from "../../../../engine/text/words.ts";
import type { Hoard, Item, Lair } from "../schema.ts";
import { numeral, unitsOf } from "../sheet.ts";
import { treasureTables } from "../template/built-in.ts";
import type { Template } from "../template/schema.ts";

export const valuableText = ({ name, gp }: { name: string; gp: number }) => `${name} (${figure(gp)} gp)`;

function canRoll(dice: string, amount: number): boolean {
  const total = (face: (sides: number, nth: number) => number) => {
    let nth = 0;
    return rollNotation({ roll: (sides) => face(sides, nth++) }, parseNotation(dice), "");
  };
  const [least, next, most] = [total(() => 1), total((_, nth) => (nth ? 1 : 2)), total((sides) => sides)];
  return amount >= least && amount <= most && (amount - least) % (next - least || 1) === 0;
}

function isFromTables(contents: string): boolean {
  const [purse = "", ...finds] = contents.split("; ");
  return Object.values(treasureTables().hoards).some(({ coins, valuables, containers }) => {
    const money = list(Object.keys(coins).map((coin) => `([\\d,]+) ${coin}`));
    const [, ...parts] = new RegExp(`^${money} (.*)$`).exec(purse) ?? [];
    return (
      containers.includes(parts.at(-1) ?? "") &&
      Object.values(coins).every((dice, at) => canRoll(dice, Number(parts[at]?.replaceAll(",", "")))) &&
      finds.every((find) => valuables.map(valuableText).includes(find))
    );
  });
}

export const keepsContents = ({ locked, taken, edited, contents }: Hoard): boolean =>
  locked || taken || (contents !== "" && (Boolean(edited) || !isFromTables(contents)));

/** The owners whose items are the players' by now: the fallen, and hoards that are taken. */
export const lootedOwners = (lair: Lair): string[] => [
  ...unitsOf(lair).flatMap(({ tag, standing }) => (standing === "fallen" ? tag : [])),
  ...lair.hoards.filter(({ taken }) => taken).map(numeral),
];

export function isOwnItem(template: Template, { name, text }: Item): boolean {
  if (text === "" && template.ratings.some(({ gear }) => gear.includes(name))) return false;
  const all = Object.values(treasureTables().items).flat();
  return !all.some((usual) => usual.name === name && (usual.text ?? "") === text);
}

export const isKeptItem = (lair: Lair, template: Template, item: Item): boolean =>
  item.locked ||
  Boolean(item.edited || item.taken) ||
  lootedOwners(lair).includes(item.owner) ||
  isOwnItem(template, item);
