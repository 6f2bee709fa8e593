import content from "../../../../content/tables/domains.yaml";
import city from "../../../../content/voices/city/tables/domains.yaml";
import plain from "../../../../content/voices/plain/tables/domains.yaml";
import { pick, type Table } from "../../../engine/dice/table.ts";
import type { State } from "../../../engine/records/state.ts";
import { sameName } from "../../../engine/text/names.ts";
import { isNameUsed } from "../../../world/people/invent.ts";
import { VOICE } from "../../../world/voice.ts";
import { ORDERS } from "./records.ts";

type OrderLists = "means" | "appeals" | "deals" | "agendas" | "works" | "problems";
type FactionLists = "firstMoves" | "epithets" | "bodies" | "titles" | "names" | "niches";
type Lists = OrderLists | FactionLists;

export const TABLES = content as Record<Lists, string[]> & Record<"favour" | "role", string>;

const BY_VOICE = {
  country: TABLES,
  city: { ...TABLES, ...(city as object) },
  plain: { ...TABLES, ...(plain as object) },
};

/** Those that suit the campaign's voice. */
export const tablesOf = (state: State): typeof TABLES => BY_VOICE[state.one(VOICE).base];

export const anyOf = (state: State, table: Table, list: Lists): string => pick(table, tablesOf(state)[list], "");

/** Counts on through the titles and names from those that were rolled, and then through ever longer names. */
function freeLeader(state: State, table: Table, isTaken: (name: string) => boolean): string {
  const { titles, names } = tablesOf(state);
  const [title, first] = [table.roll(titles.length, "") - 1, table.roll(names.length, "") - 1];
  const namesAt = (at: number): string =>
    `${at < names.length ? "" : `${namesAt(Math.floor(at / names.length) - 1)} `}${names[(first + at) % names.length]}`;
  for (let step = 0; ; step++) {
    const round = Math.floor(step / (titles.length * names.length));
    const own = namesAt(round * names.length + (step % names.length));
    const name = `${titles[(title + Math.floor(step / names.length)) % titles.length]} ${own}`;
    if (!isTaken(name)) return name;
  }
}

/** The one that is rolled, or else the next that is free. Once all are used they take a second epithet. */
function freeFaction(state: State, table: Table, isTaken: (name: string) => boolean): string {
  const { epithets, bodies } = tablesOf(state);
  const [epithet, body] = [
    epithets.indexOf(anyOf(state, table, "epithets")),
    bodies.indexOf(anyOf(state, table, "bodies")),
  ];
  for (let step = 0; ; step++) {
    const round = Math.floor(step / (epithets.length * bodies.length));
    const first = epithets[(epithet + Math.floor(step / bodies.length)) % epithets.length];
    const second = round > 0 ? ` ${epithets[(round - 1) % epithets.length]}` : "";
    const name = `The ${first}${second} ${bodies[(body + step) % bodies.length]}`;
    if (!isTaken(name)) return name;
  }
}

/** Whether the tables could have given these names to a faction and its Leader. */
export function areRolledNames(state: State, faction: string, leader: string): boolean {
  const { epithets, bodies, titles, names } = tablesOf(state);
  const isOf = (name: string, firsts: string[], lasts: string[]) =>
    firsts.some((first) => name.startsWith(`${first} `) && lasts.includes(name.slice(first.length + 1)));
  return isOf(faction.replace(/^The /, ""), epithets, bodies) && isOf(leader, titles, names);
}

/** A faction and a Leader whose names nobody has, and that no order is about to give. */
export function inventFaction(state: State, table: Table) {
  const planned = state.where(ORDERS, "kind", "subfaction");
  return {
    name: freeFaction(
      state,
      table,
      (name) => isNameUsed(state, name) || planned.some(({ what }) => sameName(what, name)),
    ),
    leader: freeLeader(
      state,
      table,
      (name) => isNameUsed(state, name) || planned.some(({ leader }) => sameName(leader, name)),
    ),
    niche: anyOf(state, table, "niches"),
  };
}
