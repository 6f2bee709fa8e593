import type { Game } from "boardgame.io";
import { CreateGameReducer, InitializeGame } from "boardgame.io/internal";
import { figure } from "../../src/engine/words.ts";
import { forecast, memoryCampaign } from "../../src/index.ts";
import { ROUNDS, SEATS, slowBurn } from "../planner/games.ts";
import { type Group, type Row, underMs } from "../row.ts";
import { percentile } from "../timing.ts";

const HEATS = 5;
/** A few seconds’ worth, for each heat starts new threads, whose code is cold while the peer’s is warm. */
const TRIALS = 18_000;
const PEER_GAMES = 100;

/** Turns a second through boardgame.io's reducer: production mode, no undo, and one move a turn that does nothing. */
function peerRate(war: unknown): number {
  const game: Game = { setup: () => war, moves: { pass: ({ events }) => events.endTurn() }, disableUndo: true };
  const reducer = CreateGameReducer({ game });
  let [turns, spent] = [0, 0];
  for (let played = 0; played < PEER_GAMES; played++) {
    let state = InitializeGame({ game, numPlayers: SEATS });
    const began = performance.now();
    for (let turn = 0; turn < SEATS * ROUNDS; turn++) {
      const payload = { type: "pass", args: [], playerID: state.ctx.currentPlayer, credentials: undefined };
      state = reducer(state, { type: "MAKE_MOVE", payload });
    }
    spent += performance.now() - began;
    turns += state.ctx.turn - 1;
  }
  return (1000 * turns) / spent;
}

const atLeastTimes = (work: string, rate: number, base: number, least: number): Row => ({
  work,
  figure: `${figure(Math.round(rate))} turns/s, ${(rate / base).toFixed(1)}x`,
  target: { text: `at least ${least}x`, met: rate >= base * least },
});

async function demoYear(autopilot: string): Promise<number> {
  const times: number[] = [];
  while (times.length < 3) {
    const campaign = await memoryCampaign({ example: "tallow-coast", seed: `year ${times.length}` });
    await campaign.dispatch("rules.set", { ruleset: "regions", rule: "autopilot", value: autopilot });
    const began = performance.now();
    await campaign.advance("1y", { auto: true });
    times.push(performance.now() - began);
  }
  return percentile(times, 50);
}

export const forecasts: Group = async () => {
  const state = await slowBurn("benchmark");
  const rate = async (threads: number) => {
    const { factionTurns, seconds } = await forecast(state, { months: ROUNDS, trials: TRIALS * threads, threads });
    return factionTurns / seconds;
  };
  const rates = { peer: [] as number[], one: [] as number[], two: [] as number[] };
  for (let heat = 0; heat < HEATS; heat++) {
    rates.peer.push(peerRate(structuredClone(state.toRecords())));
    rates.one.push(await rate(1));
    rates.two.push(await rate(2));
  }
  const [peer, one, two] = [percentile(rates.peer, 50), percentile(rates.one, 50), percentile(rates.two, 50)];
  return [
    { work: "boardgame.io's bare reducer", figure: `${figure(Math.round(peer))} turns/s` },
    atLeastTimes("A regions forecast under fog, one thread", one, peer, 40),
    atLeastTimes("The same on two threads, against one", two, one, 1.6),
    underMs("The demo's year with the quick policy", await demoYear("quick"), 1_000),
    underMs("The demo's year with the planner", await demoYear("planner"), 8_000),
  ];
};
