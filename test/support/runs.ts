/** Random runs of every command. A run is a list of seeds, one a step, so that a failing one shrinks. */

import fc from "fast-check";
import { Refusal } from "../../src/engine/refusal.ts";
import { LocalCampaign } from "../../src/library/open.ts";
import { MemoryStore } from "../../src/store/memory.ts";
import { crossoversKit } from "../kits/crossovers.ts";
import { KITS } from "../kits/index.ts";
import { Chooser } from "../kits/kit.ts";
import { mapKit } from "../kits/map.ts";
import { partyKit } from "../kits/party.ts";
import { worldKit } from "../kits/world.ts";
import { contentsOf, scene, stateOf } from "./scene.ts";

function join(a, b) {
  if (Array.isArray(a)) return [...a, ...b];
  if (typeof a !== "object") return b;
  return { ...a, ...Object.fromEntries(Object.entries(b).map(([key, value]) => [key, join(a[key], value)])) };
}

const HOST_ACTIONS = ["advance", "reroll", "undo", "redo", "answer", "cancel"];

export const runs = fc.array(fc.noShrink(fc.noBias(fc.integer())), { maxLength: 80, size: "max" });

/** `RUNS=2000 npx vitest run test/properties` searches longer. */
export const check = (property, numRuns: number, seed = 2027) =>
  fc.assert(property, { seed, numRuns: Number(process.env.RUNS ?? numRuns) });

/** The outcome, or the refusal's message. Any other error fails the test. */
export const tryTo = (campaign, request) =>
  campaign.send(request, { id: request.id }).catch((error) => {
    if (error instanceof Refusal) return error.message;
    throw error;
  });

/** Random play in the shared world and some rulesets. `proves` lists what its runs must be seen to do. */
function gameOf(kits, proves: string[]) {
  const moves = Object.assign({}, ...kits.map((kit) => kit.moves));
  const favourites = kits.flatMap((kit) => kit.favourites ?? []).flatMap((name) => [name, name, name, name]);
  const deck = [...Object.keys(moves), ...favourites, "advance", "advance", "reroll", "reroll", "undo", "undo"];
  /** The contents of the campaign after each run that has been played. */
  const saved = new Map();
  const open = (run: number[]) => new LocalCampaign(new MemoryStore(saved.get(String(run))));

  async function startingWorld() {
    if (!saved.has("")) saved.set("", await contentsOf(await scene(kits.map(({ world }) => world).reduce(join))));
    return open([]);
  }

  /** The request that a seed stands for in the campaign as it is now. */
  async function requestFor(campaign, seed: number) {
    const any = new Chooser(seed);
    const { state, question, redo } = await campaign.snapshot();
    const options = { auto: any.maybe(true, 4), dice: any.maybe([any.int(1, 6)], 12) };
    if (question && any.int(0, 3) > 0) {
      return any.maybe({ kind: "cancel" }, 3) ?? { kind: "answer", value: any.of(question.options).value };
    }
    if (redo && any.maybe(true)) return { kind: "redo" };
    const name = any.of(deck);
    if (name === "advance") return { kind: name, span: any.maybe(`${any.int(0, 70)}d`), ...options };
    if (!moves[name]) return { kind: name, ...options };
    // Spelling out the chronicle takes longer than most commands, so it is done only for a move that takes it.
    const stories = moves[name].length > 2 ? await campaign.chronicle() : undefined;
    return { kind: "command", command: name, input: moves[name](any, state, stories), ...options };
  }

  async function played(run: number[]) {
    const campaign = await startingWorld();
    for (const seed of run) await tryTo(campaign, await requestFor(campaign, seed));
    saved.set(String(run), await contentsOf(campaign));
    return campaign;
  }

  /** As `played`, then closed and opened again. The properties share a seed, so most of their runs are played once. */
  async function reopened(run: number[]) {
    if (!saved.has(String(run))) await played(run);
    return open(run);
  }

  async function danglingIn(campaign) {
    const state = await stateOf(campaign);
    return kits.flatMap((kit) => kit.references(state)).filter(([kind, id]) => !state.get(kind, id));
  }

  return { kits, moves, proves, startingWorld, requestFor, played, reopened, danglingIn };
}

/** An advance has always reviewed the party already. */
const typedOnly = (names: string[]) => names.filter((name) => name !== "party.review");

/** A short run seldom tells a false rumour and then puts it right. */
const isCommon = (name: string) => name !== "story.correct";

export const WHOLE_GAME = gameOf([worldKit, ...Object.values(KITS), crossoversKit, partyKit, mapKit], ["refused"]);

/** Each ruleset alone, where its rarer commands come up often enough, and then all of them in one world. */
export const GAMES = [
  ...Object.entries(KITS).map(([id, kit]) => {
    const shared = id === "cards" ? [...Object.keys(worldKit.moves).filter(isCommon), ...HOST_ACTIONS] : [];
    return [id, gameOf([worldKit, kit], ["refused", ...Object.keys(kit.moves), ...shared])];
  }),
  ["party", gameOf([worldKit, partyKit], ["refused", ...typedOnly(Object.keys(partyKit.moves))])],
  ["everything", WHOLE_GAME],
];
