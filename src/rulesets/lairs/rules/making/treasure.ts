import { sum } from "../../../../engine/arithmetic.ts";
import { parseNotation, rollNotation } from "../../../../engine/dice/notation.ts";
import { figure, list } from "../../../../engine/text/words.ts";
import { anyOf, type Random, ranked } from "../random.ts";
import type { Hoard, Item, Lair } from "../schema.ts";
import { numeral, unitsOf } from "../sheet.ts";
import { treasureTables } from "../template/built-in.ts";
import type { Band, Rarity } from "../template/terms.ts";
import type { LairBuilder } from "./builder.ts";
import { isKeptItem, keepsContents, lootedOwners, valuableText } from "./kept-treasure.ts";

/** Its valuables are ones that no other hoard of the lair has, while the table has any. */
export function hoardContents({ hoards }: Lair, cr: Band, random: Random): string {
  const { coins, finds, valuables, containers } = treasureTables().hoards[cr];
  const roll = (dice: string) =>
    rollNotation({ roll: (sides) => 1 + Math.floor(random() * sides) }, parseNotation(dice), "");
  const money = Object.entries(coins).map(([coin, dice]) => `${figure(roll(dice))} ${coin}`);
  const used = (words: string) => Number(hoards.some(({ contents }) => contents.includes(words)));
  const [container] = ranked(containers, (each) => used(each) + random());
  const found = ranked(valuables, ({ name }) => used(name) + random()).slice(0, roll(finds));
  return [`${list(money)} ${container}`.trim(), ...found.map(valuableText)].join("; ");
}

export const freeNumber = ({ hoards }: Pick<Lair, "hoards">): number =>
  hoards.map((_, at) => at + 1).find((number) => !hoards.some((hoard) => hoard.number === number)) ?? hoards.length + 1;

/** An empty one, with the lowest number that is free. */
export function newHoard(lair: Lair, cr: Band): Hoard {
  return { number: freeNumber(lair), cr, contents: "", area: "", taken: false, locked: false };
}

/** One that the sheet does not have yet, while the table has any. */
export function anyItem({ items }: Lair, rarity: Rarity, random: Random): Pick<Item, "name" | "text"> {
  const all = treasureTables().items[rarity];
  const fresh = all.filter(({ name }) => !items.some((item) => item.name === name));
  const { name, text = "" } = anyOf(random, fresh.length > 0 ? fresh : all);
  return { name, text };
}

/** Each hoard keeps its number and place. Those that are there already count towards what the rating gives. */
export function rollHoards(builder: LairBuilder): void {
  const { lair } = builder;
  const { hoards } = builder.offer.row;
  const random = builder.random("treasure");
  const wanted = sum(hoards, ({ count }) => count);
  for (const { cr, count } of hoards) {
    const has = () => lair.hoards.filter((hoard) => hoard.cr === cr).length;
    while (has() < count && lair.hoards.length < wanted) lair.hoards.push(newHoard(lair, cr));
  }
  const loose = lair.hoards.filter((hoard) => !keepsContents(hoard));
  for (const hoard of loose) Object.assign(hoard, { contents: "", edited: undefined });
  for (const hoard of loose) hoard.contents = hoardContents(lair, hoard.cr, random);
  lair.hoards.sort((a, b) => a.number - b.number);
}

export function rollItems(builder: LairBuilder): void {
  const { lair } = builder;
  const { row } = builder.offer;
  const random = builder.random("treasure");
  const units = unitsOf(lair);
  const leader = units.find((unit) => unit.row.kind === "leader")?.tag ?? "";
  const beasts = builder.template.formations.filter((each) => each.beasts).map(({ prefix }) => prefix);
  const bearers = units.filter((unit) => !beasts.includes(unit.row.prefix));
  const notable = bearers.filter((unit) => unit.row.kind !== "core");
  const owners = [
    ...(notable.length > 0 ? notable : bearers.slice(0, 1)).map(({ tag }) => tag),
    ...lair.hoards.map(numeral),
  ].filter((owner) => !lootedOwners(lair).includes(owner));
  const kept = lair.items.filter((item) => isKeptItem(lair, builder.template, item));
  const gear = row.gear.filter((name) => !kept.some((item) => item.name === name));
  lair.items = [...gear.map((name) => ({ name, text: "", owner: leader, locked: false })), ...kept];
  for (const { rarity, count } of row.items) {
    for (let at = kept.filter((item) => item.rarity === rarity).length; at < count; at++) {
      lair.items.push({ ...anyItem(lair, rarity, random), rarity, owner: anyOf(random, owners) ?? "", locked: false });
    }
  }
}
