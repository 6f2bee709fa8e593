/** Random runs of every command. A run is a list of seeds, one a step, so that a failing one shrinks. */
import fc from "fast-check";
import { Refusal } from "../../src/engine/refusal.ts";
import { KITS } from "../kits/index.ts";
import { Chooser } from "../kits/kit.ts";
import { scene, stateOf } from "./scene.ts";

function join(a, b) {
  if (Array.isArray(a)) return [...a, ...b];
  if (typeof a !== "object") return b;
  return { ...a, ...Object.fromEntries(Object.entries(b).map(([key, value]) => [key, join(a[key], value)])) };
}

export const startingWorld = () => scene(KITS.map(({ world }) => world).reduce(join));

export const MOVES = Object.assign({}, ...KITS.map(({ moves }) => moves));
export const HOST_ACTIONS = ["advance", "reroll", "undo", "redo", "answer", "cancel"];

const favourites = KITS.flatMap((kit) => kit.favourites ?? []).flatMap((name) => [name, name, name, name]);
const DECK = [...Object.keys(MOVES), ...favourites, "advance", "advance", "reroll", "reroll", "undo", "undo"];

export const runs = fc.array(fc.noShrink(fc.noBias(fc.integer())), { maxLength: 80, size: "max" });

/** `RUNS=2000 npx vitest run test/properties` searches longer. */
export const check = (property, numRuns: number) =>
  fc.assert(property, { seed: 2027, numRuns: Number(process.env.RUNS ?? numRuns) });

/** The request that a seed stands for in the campaign as it is now. */
export async function requestFor(campaign, seed: number) {
  const any = new Chooser(seed);
  const { state, question, redo } = await campaign.snapshot();
  const options = { auto: any.maybe(true, 4), dice: any.maybe([any.int(1, 6)], 12) };
  if (question && any.int(0, 3) > 0) {
    return any.maybe({ kind: "cancel" }, 4) ?? { kind: "answer", value: any.of(question.options).value };
  }
  if (redo && any.maybe(true)) return { kind: "redo" };
  const name = any.of(DECK);
  if (name === "advance") return { kind: name, span: any.maybe(`${any.int(0, 70)}d`), ...options };
  if (!MOVES[name]) return { kind: name, ...options };
  return { kind: "command", command: name, input: MOVES[name](any, state, await campaign.chronicle()), ...options };
}

/** The outcome, or the refusal's message. Any other error fails the test. */
export const tryTo = (campaign, request) =>
  campaign.send(request, { id: request.id }).catch((error) => {
    if (error instanceof Refusal) return error.message;
    throw error;
  });

export async function played(run: number[]) {
  const campaign = await startingWorld();
  for (const seed of run) await tryTo(campaign, await requestFor(campaign, seed));
  return campaign;
}

export async function danglingIn(campaign) {
  const state = await stateOf(campaign);
  return KITS.flatMap((kit) => kit.references(state)).filter(([kind, id]) => !state.get(kind, id));
}
