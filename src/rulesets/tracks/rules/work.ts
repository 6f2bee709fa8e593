/** Rolling for a clock, and what a finished one brings. */
import { clamp, type Draft, FACTIONS, type Facts, goalOf, type Play, ref } from "../../../authoring/records.ts";
import { breakPact, noteGain, option, raise, reachGoal, stream, turnOn } from "../../../authoring/rules.ts";
import { CLOCKS, type Clock, isFull, RESOURCES, resourcesOf, SHEETS, systemOf } from "./records.ts";
import { gainResource, setLevel } from "./sheet.ts";
import { type Pool, poolText, type Result, readFaces, resultsOf } from "./system/dice.ts";
import { statCalled } from "./system/stats.ts";
import { isResources } from "./system/system.ts";

const MOST_OFFERED = 6;

const rolesOf = (clock: Clock) => ({
  actor: ref(FACTIONS, clock.faction),
  target: clock.against ? ref(FACTIONS, clock.against) : null,
  clock: ref(CLOCKS, clock),
});

function askWhatIsLost(draft: Draft, clock: Clock, story: string | undefined): void {
  const faction = clock.against ?? "";
  const atRisk = resourcesOf(draft, faction).toReversed();
  const relevant = atRisk.filter(({ id }) => !clock.without.includes(id));
  const offered = (relevant.length > 0 ? relevant : atRisk).slice(0, MOST_OFFERED);
  const [first] = offered;
  if (!first) return;
  const label = (type: string, id: string) => ({ type, roles: { resource: ref(RESOURCES, id) } });
  raise(draft, {
    source: "tracks",
    topic: "loss",
    factions: [clock.faction, faction],
    story,
    automatic: true,
    about: offered.map(({ id }) => id),
    facts: { type: "tracks.loss", roles: rolesOf(clock) },
    options: [
      ...offered.map(({ id }, at) => ({
        ...option(`remove${at + 1}`, "tracks.resource.delete", { faction, resource: id }),
        label: label("tracks.remove", id),
      })),
      {
        ...option("change", "tracks.resource.edit", { faction, resource: first.id }),
        label: label("tracks.change", first.id),
        asks: "name",
      },
      { key: "pass" },
    ],
    suggested: "remove1",
  });
}

/** `dice` is the roll that filled it, if one did. */
export function finish({ draft, table }: Play, id: string, dice: Facts | null, causes: (string | undefined)[] = []) {
  const clock = { ...draft.must(CLOCKS, id) };
  const { faction, against, paid } = clock;
  const system = systemOf(draft);
  const { gains, rivalLoses } = (!paid && system.finished) || {};
  const step = (whose: string | null, name: string | undefined, by: number) => {
    const stat = statCalled(system, name);
    return stat && whose && draft.get(SHEETS, whose) ? setLevel(draft, whose, stat, (level) => level + by) : undefined;
  };
  const gain = isResources(gains) ? gainResource(draft, faction, clock.gain || clock.name) : step(faction, gains, 1);
  const values = { reward: clock.reward, gain: gain ?? null, loss: step(against, rivalLoses, -1) ?? null };
  const story = table.emit(() => ({
    type: "tracks.finished",
    roles: rolesOf(clock),
    values,
    smallPrint: { dice },
    causes,
    weight: clock.goal ? 4 : 5,
  }));
  if (paid) return;
  draft.patch(CLOCKS, id, { paid: true });
  if (against) {
    turnOn(draft, against, faction);
    noteGain(draft, faction, against);
    if (isResources(rivalLoses)) askWhatIsLost(draft, clock, story);
  }
  if (clock.goal) reachGoal(draft, faction, [story]);
}

function stageOf({ filled, segments }: Clock): string {
  if (3 * filled >= 2 * segments) return "late";
  return 3 * filled > segments ? "middle" : "early";
}

export function rollFor(play: Play, { id, faction, against, goal, filled: was }: Clock, pool: Pool) {
  const { draft, table } = play;
  const system = systemOf(draft);
  const causes = [against ? breakPact(draft, faction, against) : undefined];
  if (goal) causes.push(goalOf(draft, faction)?.story ?? undefined);
  const faces = Array.from({ length: pool.dice }, () => table.roll(pool.die, stream("tracks", faction, "roll")));
  const { total, at, segments } = readFaces(system, pool, faces);
  const result = (resultsOf(system)[at] as Result).name;

  const sheet = draft.edit(SHEETS, faction);
  Object.assign(sheet, { owed: Math.max(0, sheet.owed - 1), result, edge: 0 });
  const clock = draft.edit(CLOCKS, id);
  const filled = clamp(was + segments, 0, clock.segments);
  clock.filled = filled;
  const dice = {
    type: "tracks.rolled",
    values: { pool: poolText(pool), faces, total, result, by: segments, filled, segments: clock.segments },
  };
  if (isFull(clock)) finish(play, id, dice, causes);
  else
    table.emit(() => {
      const values = { stage: stageOf(clock), leap: 3 * (filled - was) > clock.segments };
      const type = filled > was ? "tracks.progress" : filled < was ? "tracks.setback" : "tracks.stalled";
      const weight = filled === was ? 1 : values.stage === "late" || values.leap ? 3 : 2;
      return { type, roles: rolesOf(clock), values, smallPrint: { dice }, causes, weight };
    });
  return { faces, total, result, segments, filled };
}
