import { tally } from "../../../campaign/forecast/tally.ts";
import { clamp } from "../../../engine/arithmetic.ts";
import type { Play } from "../../../engine/command.ts";
import type { State } from "../../../engine/records/state.ts";
import type { QuickSteps, Simulation } from "../../../world/autopilot-parts.ts";
import { rulesetsInPlay } from "../../../world/ruleset.ts";
import { type Board, copyBoard, sizeOf } from "../rules/board/board.ts";
import { KEPT, livingOn } from "../rules/board/kept.ts";
import { pack, unpack } from "../rules/board/unpack.ts";
import { due, roundDay } from "../rules/due.ts";
import { keepFortunes } from "../rules/fortunes.ts";
import { keepHolders } from "../rules/holders.ts";
import { NONE } from "../rules/numbers.ts";
import { TURN } from "../rules/records.ts";
import { incomeOf, payee } from "../rules/turn/income.ts";
import { keptPilots } from "./kept-pilots.ts";
import { autoplay } from "./planner.ts";

const POLICIES = { quick: "the quick policy", planner: "the planner" };

/** The world's own steps reach the map only by its profile and its followers, and these use the kept board. */
const KEPT_THROUGH = new Set([
  "season.review",
  "season.upheaval",
  "goal.suggest",
  "faction.fortune",
  "person.fate",
  "person.succeed",
  "tie.lapse",
  "crossover.resize",
  "crossover.token",
  "regions.place",
  "regions.spend",
]);

/** One turn a step, on a board that is unpacked once and not at every turn. */
function onOneBoard(play: Play, start: Board, alone: boolean): QuickSteps<Board> {
  const { draft, table } = play;
  const board = copyBoard(start);
  board.shuffle = table.roll(2 ** 32, "") - 1;
  const kept = { board, living: livingOn(board), changes: 0 };
  KEPT.set(draft, kept);
  const pilotNow = keptPilots(draft, kept, alone);
  let { began } = draft.one(TURN);
  return {
    held: board,
    nextDay(today) {
      board.day = today;
      if (board.actor === NONE) return Number.POSITIVE_INFINITY;
      return board.begun || began === null ? board.day : Math.max(board.day, began + board.realm.house.roundDays);
    },
    step() {
      if (!board.begun) began = board.day;
      autoplay(board, table, pilotNow());
      // Other rulesets read the holders and fortunes, so these cannot wait for `writeBack`.
      keepHolders(play, board);
      kept.changes += keepFortunes(draft, board, kept.living);
      return 1;
    },
    writeBack() {
      KEPT.delete(draft);
      pack(draft, start, board);
      if (began !== null) draft.editOne(TURN).began = began;
    },
  };
}

export function simulation(state: State): Simulation<Board> {
  const start = unpack(state);
  const { factions, regions, house } = start.realm;
  const alone = rulesetsInPlay(state).every(({ id }) => id === "regions");
  // A command may add to the map or take from it, and then each has to be found by its id.
  const seatOf = ({ realm }: Board, id: string, was: number) =>
    realm === start.realm ? was : (realm.factionAt.get(id) ?? NONE);
  return {
    policy: `Regions: the autopilot uses ${POLICIES[house.autopilot]}, under fog. A faction survives until it is defeated, and holds a region that would pay it on the last day.`,
    chances: [
      ...factions.map(({ id }, seat) => ({
        topic: "survives",
        faction: id,
        holds: (board: Board) => board.defeated[seatOf(board, id, seat)] === 0,
      })),
      ...regions.flatMap(({ id, name }, was) =>
        factions.map((faction) => ({
          topic: "holds",
          faction: faction.id,
          subject: { id, name },
          holds(board: Board) {
            const region = board.realm === start.realm ? was : board.realm.regionAt.get(id);
            return region !== undefined && board.realm.factions[payee(board, region)]?.id === faction.id;
          },
        })),
      ),
    ],
    series: factions.map(({ id }, seat) => ({
      topic: "income",
      faction: id,
      value: (board) => incomeOf(board, seatOf(board, id, seat)),
    })),
    harshness: 3,
    keptThrough: KEPT_THROUGH,
    quick: (play, untouched) => onOneBoard(play, untouched ? start : unpack(play.draft), alone),
  };
}

const GLANCE = { rounds: 6, trials: 500, fewest: 4, cells: 48 * 2_000 };

/**
 * Each faction's mean income now and after each of the next few rounds. A large map gets fewer trials. There is no
 * answer under the planner, whose trials would hold up the next suggestion for many seconds.
 */
export function incomeAhead(state: State): { trials: number; incomes: number[][] } | undefined {
  const board = unpack(state);
  const { realm } = board;
  if (realm.house.autopilot === "planner") return undefined;
  const trials = clamp(Math.floor(GLANCE.cells / sizeOf(board)), GLANCE.fewest, GLANCE.trials);
  const days = Array.from({ length: GLANCE.rounds }, (_, nth) => roundDay(state) + nth * realm.house.roundDays);
  const marks = [roundDay(state), ...days];
  const parts = [{ ruleset: { id: "regions", inPlay: () => true, due }, simulation: simulation(state) }];
  // With no commands, nothing on the Desk changes the map.
  const sums =
    tally({ start: state, parts, followers: [], commands: new Map() }, marks, 0, trials).parts[0]?.sums ?? [];
  const incomes = realm.factions.map((_, faction) =>
    marks.map((_, mark) => (sums[faction * marks.length + mark] ?? 0) / trials),
  );
  return { trials, incomes };
}
