import { sum } from "../../../../engine/arithmetic.ts";
import { command } from "../../../../engine/command.ts";
import { fields, flag, name, text, whole } from "../../../../engine/fields.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { lookUp } from "../../../../engine/text/names.ts";
import { figure, list, signed } from "../../../../engine/text/words.ts";
import { addFaction } from "../../../../world/factions.ts";
import { onlyNew } from "../../../../world/inputs.ts";
import { inputsOf } from "../../../../world/kinds/schemas.ts";
import { noteDeed } from "../../../../world/party/deeds.ts";
import { FACTIONS } from "../../../../world/records.ts";
import {
  addResources,
  type Board,
  factionName,
  factionOf,
  held,
  homeOf,
  isLiving,
  putStack,
  regionName,
  treasuryOf,
} from "../board/board.ts";
import { EXACT, keepLastSight, remember, sightOf } from "../board/knowledge.ts";
import { EMPTY, only, plus } from "../board/stack.ts";
import { tokenFields } from "../inputs.ts";
import { CAP, EACH_TYPE, HOME_INF, INF, label, MAP_LIMITS, NONE, TYPES, type Type } from "../numbers.ts";
import { SIDES, sideNamed } from "../records.ts";
import { hasLost } from "../turn/defeat.ts";
import { factionRef, regionRef } from "../turn/stories.ts";
import { factionIndex, onBoard, onMap, regionIndex } from "./act.ts";
import { joinMap, removeSide } from "./realm.ts";

function setTokens(board: Board, faction: number, region: number, wanted: (type: Type, now: number) => number): void {
  const { name } = factionOf(board, faction);
  if (board.defeated[faction]) refuse(`${name} has been defeated. Give them a home again to bring them back.`);
  const sight = sightOf(board, faction, region);
  let stack = EMPTY;
  for (const type of EACH_TYPE) {
    const now = held(board, faction, region, type);
    const next = wanted(type, now);
    if (next < 0 || next > CAP) {
      refuse(
        `${name} has ${now} ${label(type)} in ${regionName(board, region)}, so that would make ${next}. A faction holds 0 to ${CAP} of a type.`,
      );
    }
    stack = plus(stack, only(next, type));
  }
  putStack(board, faction, region, stack);
  keepLastSight(board, faction, region, sight);
}

/** A defeat takes all of a faction's tokens off the map, which putting the one token back would not undo. */
function refuseDefeat(board: Board): void {
  for (const [faction, { name }] of board.realm.factions.entries()) {
    if (!hasLost(board, faction)) continue;
    const home = homeOf(board, faction);
    const cause = held(board, faction, home, INF) === 0 ? "no INF left" : `no MGT against a rival's ${CAP}`;
    refuse(
      `That would defeat ${name}, with ${cause} in their home, ${regionName(board, home)}. Give them another home first, or have the PCs step in.`,
    );
  }
}

const change = (what: string) => whole(-CAP, CAP).default(0).describe(`${what} gained, or lost if below 0`);

export const sideCommands = {
  "regions.join": command({
    about: "Put a faction on the map, or change its home or treasury",
    args: ["faction"],
    input: fields({
      faction: name.describe("A faction of the campaign, or a new name"),
      home: name.optional().describe(`Its home, where it is given ${HOME_INF} INF in place of those in any old one`),
      ...inputsOf(SIDES),
      new: onlyNew,
    }),
    run(play, input) {
      const { draft } = play;
      const { id, name } = lookUp(draft.all(FACTIONS), input.faction) ?? addFaction(draft, { name: input.faction });
      const joins = !draft.get(SIDES, id);
      if (joins) joinMap(draft, id);
      else if (input.new) refuse(`${name} is on the map already.`);
      onBoard(play, (board) => {
        const faction = factionIndex(draft, board, id);
        if (input.resources !== undefined) board.resources[faction] = input.resources;
        if (input.home === undefined) return;
        const home = regionIndex(draft, board, input.home);
        if (home === board.homes[faction] && !board.defeated[faction]) return;
        if (isLiving(board, faction))
          setTokens(board, faction, homeOf(board, faction), (type, now) => (type === INF ? 0 : now));
        board.homes[faction] = home;
        board.defeated[faction] = 0;
        setTokens(board, faction, home, (type, now) => (type === INF ? HOME_INF : now));
        refuseDefeat(board);
      });
      return { summary: joins ? `Put ${name} on the map` : `Edit ${name} on the map`, id };
    },
  }),

  "regions.leave": command({
    about: "Take a faction and its tokens off the map; the faction stays",
    args: ["faction"],
    input: fields({ faction: name }),
    run(play, input) {
      const { id, name } = sideNamed(play.draft, input.faction);
      removeSide(play, id);
      return { summary: `Take ${name} off the map` };
    },
  }),

  "regions.place": command({
    about: "Set a faction's tokens in a region, with no story",
    args: ["faction", "region"],
    input: fields({
      faction: name,
      region: name,
      ...tokenFields,
      defeat: flag.optional().describe("Go ahead even if a faction is defeated by it"),
    }),
    run: (play, input) =>
      onMap(play, (board) => {
        const faction = factionIndex(play.draft, board, input.faction);
        const region = regionIndex(play.draft, board, input.region);
        setTokens(board, faction, region, (type, now) => input[TYPES[type]] ?? now);
        if (!input.defeat) refuseDefeat(board);
        return { summary: `Set the tokens of ${factionName(board, faction)} in ${regionName(board, region)}` };
      }),
  }),

  "regions.intervene": command({
    about: "The PCs step in: raise or lower a faction's assets or Resources, at any time",
    args: ["faction", "note"],
    input: fields({
      faction: name,
      note: text.optional().describe("What the PCs did"),
      region: name.optional().describe("Where, for a change of assets"),
      int: change("INT"),
      inf: change("INF"),
      mgt: change("MGT"),
      resources: whole(-MAP_LIMITS.resources, MAP_LIMITS.resources)
        .default(0)
        .describe("Resources gained, or lost if below 0"),
    }),
    run: (play, input) =>
      onBoard(play, (board) => {
        const faction = factionIndex(play.draft, board, input.faction);
        const { name } = factionOf(board, faction);
        const region = input.region === undefined ? NONE : regionIndex(play.draft, board, input.region);
        const changes = EACH_TYPE.flatMap((type) =>
          input[TYPES[type]] ? { amount: input[TYPES[type]], asset: label(type) } : [],
        );
        if (changes.length > 0 && region === NONE) refuse("Say in which region the assets change.");
        if (changes.length > 0) setTokens(board, faction, region, (type, now) => now + input[TYPES[type]]);
        const treasury = treasuryOf(board, faction);
        if (treasury + input.resources < 0 || treasury + input.resources > MAP_LIMITS.resources) {
          refuse(
            `The treasury of ${name} is ${figure(treasury)}, and must stay from 0 to ${figure(MAP_LIMITS.resources)}.`,
          );
        }
        addResources(board, faction, input.resources);
        if (input.resources) changes.push({ amount: input.resources, asset: "Resources" });
        if (changes.length === 0) refuse("Say what changes: INT, INF, MGT or Resources.");
        play.table.emit(() => ({
          type: "regions.intervention",
          roles: { target: factionRef(board, faction), place: region === NONE ? null : regionRef(board, region) },
          values: { note: input.note, changes: changes.map((values) => ({ type: "regions.change", values })) },
          weight: 3,
        }));
        const tokens = sum(TYPES, (type) => input[type]);
        const net = tokens || input.resources;
        if (net !== 0) {
          const deed = {
            faction: factionOf(board, faction).id,
            place: board.realm.regions[region]?.id,
            what: input.note,
          };
          noteDeed(play, { verb: net > 0 ? "helped" : "harmed", greatly: Math.abs(tokens) > 1, ...deed });
        }
        const what = list(changes.map(({ amount, asset }) => `${signed(amount)} ${asset}`));
        return { summary: `The PCs step in: ${what} for ${name}` };
      }),
  }),

  "regions.found": command({
    about: `A faction with no home makes one where it has ${HOME_INF} INF, and begins to take turns`,
    args: ["faction", "region"],
    input: fields({ faction: name, region: name }),
    run: (play, input) =>
      onBoard(play, (board) => {
        const faction = factionIndex(play.draft, board, input.faction);
        const region = regionIndex(play.draft, board, input.region);
        const [{ name }, place] = [factionOf(board, faction), regionName(board, region)];
        if (board.homes[faction] !== NONE)
          refuse(`Only a faction with no home can found one, and ${name} has had one already.`);
        const influence = held(board, faction, region, INF);
        if (influence < HOME_INF)
          refuse(`Founding a home takes ${HOME_INF} INF, and ${name} has ${influence} in ${place}.`);
        board.homes[faction] = region;
        const roles = { actor: factionRef(board, faction), place: regionRef(board, region) };
        play.table.emit(() => ({ type: "regions.founding", roles, weight: 4 }));
        return { summary: `Make ${place} the home of ${name}` };
      }),
  }),

  "regions.reveal": command({
    about: "Give the players, or one faction, a dated sighting of a region",
    args: ["region"],
    input: fields({ region: name, to: name.optional().describe("A faction, in place of the players") }),
    run: (play, input) =>
      onBoard(play, (board) => {
        const region = regionIndex(play.draft, board, input.region);
        const viewer = input.to === undefined ? board.seats : factionIndex(play.draft, board, input.to);
        remember(board, viewer, region, EXACT);
        return {
          summary: `Show ${regionName(board, region)} to ${board.realm.factions[viewer]?.name ?? "the players"}`,
        };
      }),
  }),
};
