import { command } from "../../../engine/command.ts";
import { type Facts, ref } from "../../../engine/event.ts";
import { fields, flag, name } from "../../../engine/fields.ts";
import type { State } from "../../../engine/records/state.ts";
import { refuse } from "../../../engine/refusal.ts";
import { type Crossovers, type Profile, tellAnswer } from "../../../world/crossovers.ts";
import { option } from "../../../world/decisions.ts";
import { PLACES } from "../../../world/records.ts";
import { homeOf, regionOf, regionsHeld, stackAt } from "./board/board.ts";
import { tokensOf } from "./board/stack.ts";
import { boardIn } from "./commands/act.ts";
import { assetType } from "./inputs.ts";
import { CAP, EACH_TYPE, HOME_INF, label, MGT, STARTER_TOKENS, TYPES, type Type, typeOf } from "./numbers.ts";
import { placesOnMap, regionNamed, SIDES, sideNamed } from "./records.ts";

const MOST_OFFERED = 3;

/** The home that another sheet gives it if that is free, else an empty region, else one that is nobody's home. */
function freeHome(state: State, profiles: Profile[]) {
  const sides = state.all(SIDES).filter(({ defeated }) => !defeated);
  const all = placesOnMap(state);
  if (all.length === 0) refuse("There is no map yet. Make one under Regions first.");
  const free = all.filter(({ id }) => !sides.some(({ home }) => home === id));
  return (
    free.find(({ id }) => profiles.some(({ home }) => home === id)) ??
    free.find(({ id }) => !sides.some(({ assets }) => assets[id])) ??
    free[0] ??
    refuse("Every region is somebody’s home. Add a region, or name a home to share.")
  );
}

/** Its home first, then the rest in the order of the list of places. */
function holdings(state: State, faction: string) {
  if (!state.get(SIDES, faction)) return [];
  const board = boardIn(state);
  const seat = board.realm.factionAt.get(faction) as number;
  if (board.defeated[seat]) return [];
  const home = homeOf(board, seat);
  return regionsHeld(board, seat)
    .toSorted((a, b) => Number(b === home) - Number(a === home))
    .map((region) => ({ id: regionOf(board, region).id, tokens: tokensOf(stackAt(board, seat, region)) }));
}

const token = (type: string, region: string, asset: Type, lose: boolean): Facts => ({
  type,
  roles: { place: ref(PLACES, region) },
  values: { asset: label(asset), lose },
});

const tokenOption = (key: string, faction: string, region: string, type: Type, lose = false) =>
  option(
    key,
    "crossover.token",
    { faction, region, type: TYPES[type], ...(lose && { lose }) },
    { label: token("regions.tokenOffered", region, type, lose) },
  );

export const crossovers: Crossovers = {
  start({ draft, call }, { id }, { size, home: typed, profiles }) {
    const home = typed === undefined ? freeHome(draft, profiles) : regionNamed(draft, typed);
    const spare = (STARTER_TOKENS[size - 1] as number) - HOME_INF;
    call({ command: "regions.join", input: { faction: id, resources: spare } });
    // The soldiers come before the home, which an occupier would otherwise take at once.
    const might = Math.ceil(spare / 2);
    call({ command: "regions.place", input: { faction: id, region: home.id, mgt: might, int: Math.floor(spare / 2) } });
    call({ command: "regions.join", input: { faction: id, home: home.id } });
    return `a home on the map in ${home.name}`;
  },

  answers(state, { topic, faction }) {
    const held = holdings(state, faction);
    if (topic === "losses") {
      const armed = held.filter(({ tokens }) => tokens.mgt > 0).slice(0, MOST_OFFERED);
      return armed.map(({ id }, at) => tokenOption(`mgt${at + 1}`, faction, id, MGT, true));
    }
    if (topic !== "filled") return [];
    return EACH_TYPE.flatMap((type) => {
      const place = held.find(({ tokens }) => tokens[TYPES[type]] < CAP);
      return place ? tokenOption(TYPES[type], faction, place.id, type) : [];
    });
  },
};

export const crossoverCommands = {
  "crossover.token": command({
    about: "Add or take one token on the map, for something that happened under another ruleset",
    args: ["faction", "region", "type"],
    input: fields({ faction: name, region: name, type: assetType, lose: flag.optional().describe("Take it away") }),
    run(play, { type, lose = false, ...input }) {
      const [faction, region] = [sideNamed(play.draft, input.faction), regionNamed(play.draft, input.region)];
      const had = holdings(play.draft, faction.id).find(({ id }) => id === region.id)?.tokens[type] ?? 0;
      const tokens = `${label(typeOf(type))} in ${region.name}`;
      if (had === (lose ? 0 : CAP))
        refuse(`${faction.name} has ${lose ? "no" : `the most allowed, ${CAP}`} ${tokens}.`);
      tellAnswer(play, faction.id, !lose, token("regions.tokenChanged", region.id, typeOf(type), lose));
      play.call({ command: "regions.place", input: { ...input, [type]: had + (lose ? -1 : 1) } });
      return { summary: `${faction.name}: 1 ${tokens} ${lose ? "lost" : "gained"}` };
    },
  }),
};
