import content from "../../../content/tables/domains.yaml";
import { firstFree, nameKey } from "../../engine/names.ts";
import type { State } from "../../engine/state.ts";
import { pick, type Table } from "../../engine/table.ts";
import { FACTIONS } from "../../world/records.ts";
import type { OrderKind } from "./numbers.ts";
import { DOMAINS } from "./records.ts";

type Lists =
  | "means"
  | "appeals"
  | "deals"
  | "agendas"
  | "works"
  | "problems"
  | "firstMoves"
  | "epithets"
  | "bodies"
  | "titles"
  | "names"
  | "niches";

export const TABLES = content as Record<Lists, string[]> & { hooks: Record<OrderKind, string[]> };

export const anyOf = (table: Table, list: Lists): string => pick(table, TABLES[list], "");

function unused(name: string, taken: readonly string[]): string {
  const keys = new Set(taken.map(nameKey));
  return firstFree(name, (each) => keys.has(nameKey(each)));
}

/** A faction and a Leader whose names nobody has. */
export const inventFaction = (state: State, table: Table, planned: readonly string[] = []) => ({
  name: unused(
    `The ${anyOf(table, "epithets")} ${anyOf(table, "bodies")}`,
    state
      .all(FACTIONS)
      .map(({ name }) => name)
      .concat(planned),
  ),
  leader: unused(
    `${anyOf(table, "titles")} ${anyOf(table, "names")}`,
    state.all(DOMAINS).map(({ leader }) => leader),
  ),
  niche: anyOf(table, "niches"),
});
