import * as z from "zod";
import { Draft } from "../../../../engine/records/draft.ts";
import type { State } from "../../../../engine/records/state.ts";
import { CALENDAR, dateOf } from "../../../../world/calendar/calendar.ts";
import { dateSchema } from "../../../../world/kinds/schemas.ts";
import { boxOf } from "../../../../world/map/records.ts";
import { seesMap } from "../../../../world/map/view.ts";
import { FACTIONS, PLACES } from "../../../../world/records.ts";
import type { Lens } from "../../../../world/visibility.ts";
import {
  type Board,
  emptyRegions,
  factionName,
  homeOf,
  type Named,
  neighboursOf,
  presentIn,
  putStack,
  regionName,
  regionOf,
  resourceValue,
  stackAt,
} from "../board/board.ts";
import { control } from "../board/control.ts";
import { BLIND, EXACT, lastSighting, type Seen, sightOf } from "../board/knowledge.ts";
import { EMPTY, inStack, type Stack } from "../board/stack.ts";
import { unpack } from "../board/unpack.ts";
import { isOnPicture, shapeOnPicture } from "../geography/picture.ts";
import { EACH_TYPE, NONE } from "../numbers.ts";
import { REGIONS, SHAPES } from "../records.ts";
import { powerAliases, regionAliases } from "./aliases.ts";

/** `some` where the type is seen but not how many. */
const amount = z.union([z.int(), z.literal("some")]);
const assets = z.array(z.strictObject({ faction: z.string(), int: amount, inf: amount, mgt: amount }));

const pays = z.strictObject({ faction: z.string().nullable(), why: z.string() }).optional();

const regionView = z.strictObject({
  name: z.string(),
  value: z.int(),
  borders: z.array(z.string()),
  blocked: z.array(z.string()),
  at: z.tuple([z.number(), z.number()]),
  outline: z.array(z.string()),
  wilds: z.array(z.string()).optional(),
  /** What the viewer sees there now; absent where it has no token. */
  assets: assets.optional(),
  /** Who is paid and why, where the viewer sees enough to tell. */
  pays,
  /** The last sighting, unless the viewer sees everything there now. */
  seen: z.strictObject({ date: dateSchema, round: z.int(), assets, pays }).optional(),
});

const sideView = z.strictObject({
  name: z.string(),
  home: z.string().nullable(),
  defeated: z.boolean(),
  resources: z.int().optional(),
});

export const regionsViewSchema = z
  .strictObject({
    regions: z.array(regionView),
    factions: z.array(sideView),
    /** They lie over the picture of the GM's own map, which is fitted into this box. */
    picture: z.tuple([z.int(), z.int(), z.int(), z.int()]).optional(),
  })
  .nullable();

export type RegionView = z.infer<typeof regionView>;
export type SeenStack = z.infer<typeof assets>[number];
export type RegionsView = NonNullable<z.infer<typeof regionsViewSchema>>;

function viewStack(board: Board, faction: number, stack: Stack, exact: boolean): SeenStack {
  const [int = 0, inf = 0, mgt = 0] = EACH_TYPE.map((type) =>
    exact || inStack(stack, type) === 0 ? inStack(stack, type) : ("some" as const),
  );
  return { faction: factionName(board, faction), int, inf, mgt };
}

function paysNow(board: Board, region: number) {
  const { paid, why } = control(board, region);
  return { faction: paid === NONE ? null : factionName(board, paid), why };
}

/** Worked out on a board of one region that holds only what was seen. */
function paysThen(board: Board, { stacks }: Seen) {
  const then = { ...board, ...emptyRegions(1, board.seats) };
  for (const [faction, stack] of stacks.entries()) putStack(then, faction, 0, stack);
  return paysNow(then, 0);
}

/** What every viewer's map starts from. Each seat asks for the same state, and a draft may still change. */
const unmasked = new WeakMap<State, { board: Board } & Record<"regionNames" | "powerNames", Map<string, string>>>();

function unmaskedOf(state: State) {
  const known = unmasked.get(state) ?? {
    board: unpack(state),
    regionNames: regionAliases(state),
    powerNames: powerAliases(state),
  };
  if (!(state instanceof Draft)) unmasked.set(state, known);
  return known;
}

/** The board with an alias for each name that the viewer does not know, and its factions in the order to show them. */
function masked(lens: Lens): { board: Board; listed: number[] } {
  const { board, regionNames, powerNames } = unmaskedOf(lens.state);
  const mask = (kind: string, all: readonly Named[], aliases: Map<string, string>) =>
    all.map(({ id }) => ({ id, name: lens.find(kind, id)?.name ?? (aliases.get(id) as string) }));
  const regions = mask(PLACES.name, board.realm.regions, regionNames);
  const factions = mask(FACTIONS.name, board.realm.factions, powerNames);
  // The unnamed come last, and not as the GM lists them.
  const keys = factions.map(({ id, name }) => (lens.find(FACTIONS.name, id) ? "" : name));
  const before = (a: number, b: number) => Number((keys[a] as string) < (keys[b] as string));
  return {
    board: { ...board, realm: { ...board.realm, regions, factions } },
    listed: [...factions.keys()].sort((a, b) => before(b, a) - before(a, b)),
  };
}

/** A faction's player is one of the players, and has whatever they were shown. */
function latestSighting(board: Board, viewer: number, region: number): Seen | undefined {
  const [own, common] = [viewer, board.seats].map((each) => lastSighting(board, each, region));
  if (!own || !common) return own ?? common;
  return (common.day - own.day || common.round - own.round || Number(own.sight !== EXACT)) > 0 ? common : own;
}

function viewRegion({ state, isGm }: Lens, board: Board, listed: number[], viewer: number, region: number): RegionView {
  const shownFirst = (a: number, b: number) => listed.indexOf(a) - listed.indexOf(b);
  const { id, name } = regionOf(board, region);
  const { at, outline, wilds } = state.must(SHAPES, id);
  const names = (regions: readonly number[] = []) => regions.map((each) => regionName(board, each));
  const sight = isGm ? EXACT : viewer === board.seats ? BLIND : sightOf(board, viewer, region);
  const present = sight === BLIND ? [] : presentIn(board, region).sort(shownFirst);
  const last = sight === EXACT ? undefined : latestSighting(board, viewer, region);
  return {
    name,
    value: resourceValue(board, region),
    borders: names(neighboursOf(board.realm, region)),
    blocked: names(board.realm.blocked[region]),
    at,
    outline,
    ...(wilds.length > 0 && { wilds }),
    ...(sight !== BLIND && {
      assets: present.map((each) =>
        viewStack(board, each, stackAt(board, each, region), sight === EXACT || each === viewer),
      ),
    }),
    ...((sight === EXACT || present.length === 1) && { pays: paysNow(board, region) }),
    ...(last && {
      seen: {
        date: dateOf(state.one(CALENDAR), last.day),
        round: last.round,
        ...(last.sight === EXACT && sight === BLIND && { pays: paysThen(board, last) }),
        assets: listed.flatMap((rival) => {
          const stack = last.stacks[rival] ?? EMPTY;
          return stack === EMPTY ? [] : viewStack(board, rival, stack, last.sight === EXACT);
        }),
      },
    }),
  };
}

/** A faction that is not on the map knows what the players do. The GM sees everything. */
export function viewRegions(lens: Lens): RegionsView | null {
  if (lens.state.size(REGIONS) === 0) return null;
  const { board, listed } = masked(lens);
  const { regions, factions } = board.realm;
  const own = lens.isGm ? NONE : factions.findIndex(({ id }) => lens.owns({ id }));
  const viewer = own < 0 ? board.seats : own;
  const pictured = seesMap(lens) && isOnPicture(lens.state);
  return {
    regions: regions.map(({ id }, region) => ({
      ...viewRegion(lens, board, listed, viewer, region),
      ...(pictured && shapeOnPicture(lens.state, id)),
    })),
    ...(pictured && { picture: boxOf(lens.state) }),
    factions: listed.map((faction) => ({
      name: factionName(board, faction),
      home: regions[homeOf(board, faction)]?.name ?? null,
      defeated: board.defeated[faction] !== 0,
      ...((lens.isGm || faction === viewer) && { resources: board.resources[faction] }),
    })),
  };
}
