import { flag, name, oneOf, text } from "../../../../engine/fields.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { hoardNamed, itemNamed } from "../look-up.ts";
import { isOwnItem, keepsContents } from "../making/kept-treasure.ts";
import { anyItem, hoardContents, newHoard } from "../making/treasure.ts";
import { placeHoards } from "../map/stocking.ts";
import type { Item, Lair } from "../schema.ts";
import { isMapped, numeral, unitsOf } from "../sheet.ts";
import { RARITIES } from "../template/terms.ts";
import { band } from "../template/values.ts";
import { amend, areaNameOn, editedBy, locked, marked, marking, onSheet, requireStep } from "./on-sheet.ts";

const roll = flag.default(false).describe("Roll it again");

/** `kdf1` and `hoard ii` are read as the sheet writes them. Anyone else is taken as typed. */
function ownerNamed(lair: Lair, typed: string | undefined): string | undefined {
  const key = typed?.toUpperCase().replace(/^HOARD /, "");
  return [...unitsOf(lair).map(({ tag }) => tag), ...lair.hoards.map(numeral)].find((tag) => tag === key) ?? typed;
}

export const treasureCommands = {
  "lairs.hoard.set": marking(
    "Change, move or lock a hoard, or mark it taken; with no numeral, add one",
    ["hoard"],
    {
      hoard: name.optional().describe("Its numeral"),
      cr: band.optional(),
      contents: text.optional().describe("Such as a result from your own book"),
      area: text.optional().describe("Where it is"),
      taken: marked("The players have it"),
      locked,
      roll,
    },
    (builder, { hoard: typed, area, roll: again, ...changes }) => {
      const { lair } = builder;
      requireStep(builder, "treasure");
      const hoard = typed === undefined ? newHoard(lair, lair.hoards[0]?.cr ?? "0-4") : hoardNamed(lair, typed);
      if (again && hoard.locked) refuse(`Hoard ${numeral(hoard)} is locked.`);
      if (again && hoard.taken) refuse(`Hoard ${numeral(hoard)} is taken, so a reroll leaves it.`);
      if (again && keepsContents(hoard))
        refuse(`You wrote what hoard ${numeral(hoard)} holds, so a reroll leaves it. Clear its contents first.`);
      if (again || typed === undefined) {
        hoard.contents = hoardContents(lair, changes.cr ?? hoard.cr, builder.random("treasure"));
        hoard.edited = undefined;
      }
      amend(hoard, { ...changes, ...editedBy([changes.contents]), area: areaNameOn(builder, area) });
      if (area !== undefined) hoard.moved = true;
      if (changes.taken !== undefined)
        for (const item of lair.items) if (item.owner === numeral(hoard)) item.taken = changes.taken || undefined;
      if (typed === undefined) lair.hoards.push(hoard);
      if (typed === undefined && isMapped(lair)) placeHoards(lair);
      const verb = typed === undefined ? "Add" : changes.taken ? "Take" : again ? "Reroll" : "Edit";
      return `${verb} hoard ${numeral(hoard)}`;
    },
  ),

  "lairs.hoard.delete": onSheet("Delete a hoard", ["hoard"], { hoard: name }, ({ lair }, input) => {
    const hoard = hoardNamed(lair, input.hoard);
    lair.hoards = lair.hoards.filter((each) => each !== hoard);
    for (const item of lair.items) if (item.owner === numeral(hoard)) item.owner = "";
    return `Delete hoard ${numeral(hoard)}`;
  }),

  "lairs.item.set": marking(
    "Change or lock an item, or mark it taken; with none named, add one by --name or roll one by --rarity",
    ["item"],
    {
      item: name.optional().describe("Its name, or its place in the list"),
      name: name.optional(),
      rarity: oneOf(RARITIES).optional(),
      text: text.optional().describe("What it does"),
      owner: text.optional().describe("A formation, a hoard's numeral, or a creature"),
      taken: marked("The players have it"),
      locked,
      roll,
    },
    (builder, { item: typed, owner, taken, roll: again, ...changes }) => {
      const { lair } = builder;
      requireStep(builder, "treasure");
      const item: Item =
        typed === undefined ? { name: "", text: "", owner: "", locked: false } : itemNamed(lair, typed);
      if (again && item.locked) refuse(`${item.name} is locked.`);
      if (again && item.taken) refuse(`${item.name} is taken, so a reroll leaves it.`);
      if (again && typed !== undefined && isOwnItem(builder.template, item))
        refuse(`You wrote ${item.name}, so a reroll leaves it. Delete it, and add another.`);
      if (again || (typed === undefined && !changes.name)) {
        const rarity = changes.rarity ?? item.rarity ?? refuse("Give a rarity to roll on, or a name.");
        amend(item, anyItem(lair, rarity, builder.random("treasure")));
      }
      amend(item, { ...changes, owner: ownerNamed(lair, owner) });
      amend(item, editedBy([changes.name, changes.rarity, changes.text, owner]));
      if (taken !== undefined) item.taken = taken || undefined;
      if (typed === undefined) lair.items.push(item);
      return `${typed === undefined ? "Add" : taken ? "Take" : "Edit"} ${item.name}`;
    },
  ),

  "lairs.item.delete": onSheet("Delete an item", ["item"], { item: name }, ({ lair }, input) => {
    const item = itemNamed(lair, input.item);
    lair.items = lair.items.filter((each) => each !== item);
    return `Delete ${item.name}`;
  }),
};
