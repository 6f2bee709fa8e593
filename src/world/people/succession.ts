import type { Play } from "../../engine/command.ts";
import { stream } from "../../engine/dice/streams.ts";
import { pick } from "../../engine/dice/table.ts";
import { ref } from "../../engine/event.ts";
import { LIMITS } from "../../engine/limits.ts";
import { autopilotOf, setAutopilot, TEMPERAMENTS, type Temperament } from "../autopilot.ts";
import { addFaction } from "../factions.ts";
import { dropGoal } from "../goals/goals.ts";
import { goalsOf } from "../goals/records.ts";
import { announce } from "../notices.ts";
import { FACTIONS } from "../records.ts";
import { markUnclaimed } from "../seasons/unclaimed.ts";
import { setStance } from "../ties/stances.ts";
import { setLeader } from "./fate.ts";
import { inventPerson, splinterName } from "./invent.ts";
import { claimantsOf, PEOPLE, type Person, SUCCESSIONS } from "./records.ts";

/** Each is the highest face of a d6 on which it happens. */
export const SUCCESSION = { upset: 2, split: 2, newTemperament: 2, newGoal: 2 } as const;

/** `person` founds a faction of their own, with a share of each of its sheets. Returns the new faction's id. */
export function breakAway(
  play: Play,
  faction: string,
  person: Person,
  causes: (string | undefined)[],
  place?: string | null,
): string {
  const { draft, table } = play;
  const { id: splinter } = addFaction(draft, { name: splinterName(play, person), newcomer: true });
  markUnclaimed(draft, splinter);
  const { control, temperament } = autopilotOf(draft, faction);
  setAutopilot(draft, { id: splinter, control: control === "player" ? "suggest" : control, temperament });
  draft.patch(PEOPLE, person.id, { faction: splinter });
  setLeader(draft, splinter, person.id);
  setStance(draft, splinter, faction, "rival");
  setStance(draft, faction, splinter, "rival");
  const roles = { actor: ref(FACTIONS, splinter), target: ref(FACTIONS, faction), person: ref(PEOPLE, person.id) };
  table.emit(() => ({ type: "person.split", roles, causes, weight: 5 }));
  announce(draft, "split", { faction, splinter, person: person.id, place });
  return splinter;
}

/** What a new leader changes. A faction that a player holds is left as its player has it. */
function changesUnderNewLeader({ draft, table }: Play, faction: string, dice: string) {
  const autopilot = autopilotOf(draft, faction);
  if (autopilot.control === "player") return {};
  const others = (Object.keys(TEMPERAMENTS) as Temperament[]).filter((each) => each !== autopilot.temperament);
  const temperament = table.roll(6, dice) <= SUCCESSION.newTemperament ? pick(table, others, dice) : undefined;
  if (temperament) setAutopilot(draft, { ...autopilot, temperament });
  const [present, next] = goalsOf(draft, faction);
  const turns = present && next && table.roll(6, dice) <= SUCCESSION.newGoal;
  if (turns) dropGoal(draft, present, "later");
  return { temperament, goal: turns ? next.text : undefined };
}

/** Gives a faction its next leader: the GM's `chosen` one, or else whoever the dice favour. */
export function succeed(play: Play, faction: string, chosen?: Person): Person {
  const { draft, table } = play;
  const dice = stream("world", faction, "succession");
  const { lost = null, story } = draft.get(SUCCESSIONS, faction) ?? {};
  const [heir, second] = chosen ? [chosen] : claimantsOf(draft, faction);
  const [winner, loser] = second && table.roll(6, dice) <= SUCCESSION.upset ? [second, heir] : [heir, second];
  const leader = winner ?? inventPerson(play, faction);
  setLeader(draft, faction, leader.id);
  const values = chosen ? {} : changesUnderNewLeader(play, faction, dice);
  const roles = {
    actor: ref(FACTIONS, faction),
    person: ref(PEOPLE, leader.id),
    lost: lost ? ref(PEOPLE, lost) : null,
    loser: loser ? ref(PEOPLE, loser.id) : null,
  };
  const told = table.emit(() => ({ type: "person.succeeded", roles, values, causes: [story], weight: 4 }));
  const mayLeave = loser?.leads.length === 0 && draft.size(FACTIONS) < LIMITS.factions;
  if (mayLeave && table.roll(6, dice) <= SUCCESSION.split) breakAway(play, faction, loser, [told]);
  return leader;
}
