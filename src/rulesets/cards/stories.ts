/** How an action reads in the chronicle. Verbs are in the past tense, which fits a name of either number. */
import type { State } from "../../engine/state.ts";
import type { Note } from "../../engine/table.ts";
import { capital, sentence, signed } from "../../engine/words.ts";
import { mention, rumour, someone } from "../../world/chronicle.ts";
import type { Resolution } from "./act.ts";
import type { Action } from "./plan.ts";
import { ASSETS, CLOCKS, isFull } from "./records.ts";
import type { Thrown } from "./roll.ts";
import type { Side } from "./sides.ts";

/** "Lamplighters d8 rolled 7 and 3, kept the higher, +1 PCs prepared = 8" */
function arithmetic({ asset, roll }: Side, { faces, total }: Thrown): string {
  const parts = [`${asset.name} d${roll.die} rolled ${faces.join(" and ")}`];
  if (roll.keep !== "one") parts.push(`kept the ${roll.keep}`);
  parts.push(...roll.bonuses.map(({ label, amount }) => `${signed(amount)} ${label}`));
  return `${parts.join(", ")}${parts.length > 1 ? ` = ${total}` : ""}.`;
}

/** For the tab on a card that has acted. */
export function resultText({ verdict, attack, defence }: Resolution): string {
  const world = { success: "succeeded", costly: "succeeded at a cost", hold: "held", stepDown: "stepped down" };
  const opposed = { attacker: "won", defender: "blocked", stalemate: "stalemate", bothFail: "both failed" };
  if (!attack) return world.success;
  if (defence) return `rolled ${attack.total} against ${defence.total}, ${opposed[verdict]}`;
  return `rolled ${attack.total}, ${world[attack.outcome]}`;
}

/** The GM's wording and the players' side by side. The players' never repeats the GM's own words. */
interface Telling {
  headline: string;
  text: string;
  weight: number;
  rumour: NonNullable<Note["rumour"]>;
}

function opposedTelling({ actor }: Action, defender: Side, verdict: Resolution["verdict"]): Telling {
  const [winner, loser] = verdict === "defender" ? [defender, actor] : [actor, defender];
  const [first, second] = [someone(winner.faction.id), someone(loser.faction.id, "a rival")];
  const [a, b] = [winner.faction.name, loser.faction.name];
  if (verdict === "attacker" || verdict === "defender") {
    const attacked = verdict === "attacker";
    return {
      headline: attacked ? `${a} got the better of ${b}` : `${a} held off ${b}`,
      text: `${winner.asset.name} ${attacked ? "overcame" : "stopped"} ${loser.asset.name}.`,
      weight: 3,
      rumour: {
        headline: attacked ? rumour`${first} got the better of ${second}` : rumour`${first} held off ${second}`,
        text: rumour`It came to an open struggle, and ${second} came off worse.`,
      },
    };
  }
  return {
    headline: `Deadlock between ${a} and ${b}`,
    text: `${actor.asset.name} and ${defender.asset.name} ${verdict === "stalemate" ? "proved an even match" : "both fell short"}.`,
    weight: 2,
    rumour: { headline: rumour`Trouble between ${first} and ${second}`, text: rumour`Neither gave ground.` },
  };
}

function worldTelling(state: State, { actor }: Action, { verdict, attack }: Resolution): Telling {
  const { faction, asset, stakes } = actor;
  const who = someone(faction.id);
  const means = mention(ASSETS, asset.id, "their people");
  if (verdict === "attacker") {
    const slow = stakes.some((stake) => "clock" in stake && stake.segments > 0);
    return {
      headline: slow ? `${faction.name} made headway` : `A win for ${faction.name}`,
      text: `${asset.name} ${slow ? "moved the work on" : "pulled it off"}.`,
      weight: slow ? 2 : 3,
      rumour: {
        headline: rumour`${who} gained ground`,
        text: rumour`Word is that ${means} did good work.`,
      },
    };
  }
  const defeated = !state.get(ASSETS, asset.id);
  const hurt = attack?.stepsDown ?? false;
  return {
    headline: defeated ? `The end of ${asset.name}` : `${hurt ? "A setback" : "No gain"} for ${faction.name}`,
    text: `${asset.name} ${hurt ? "tried, and paid for it" : "got nowhere, but lost nothing"}.`,
    weight: hurt ? 2 : 1,
    rumour: {
      headline: hurt ? rumour`A setback for ${who}` : rumour`No luck for ${who}`,
      text: rumour`Whatever ${means} set out to do, nothing came of it.`,
    },
  };
}

export function actionNote(state: State, action: Action, resolution: Resolution): Note {
  const { actor, defender, rival, what } = action;
  const { attack, defence, gains, losses } = resolution;
  const telling = defender
    ? opposedTelling(action, defender, resolution.verdict)
    : worldTelling(state, action, resolution);

  const stakes = [...actor.stakes, ...(defender?.stakes ?? [])];
  const clocks = stakes.flatMap((stake) => ("clock" in stake ? (state.get(CLOCKS, stake.clock.id) ?? []) : []));
  const finished = clocks.find(isFull);
  const defeat = [actor, defender].some((side) => side && !state.get(ASSETS, side.asset.id));
  const unresisted =
    action.purpose === "counter" ? `It was a counter-attack on ${rival?.name}.` : `${rival?.name} did not resist.`;
  const unopposed = rival && !defender ? unresisted : "";
  const dice = [attack && arithmetic(actor, attack), defender && defence && arithmetic(defender, defence)];
  return {
    headline: finished ? `${finished.name}: done` : telling.headline,
    text: [what && sentence(capital(what)), unopposed, telling.text, ...gains].filter(Boolean).join(" "),
    detail: dice.filter(Boolean).join(" ") || "No roll was needed.",
    harm: losses.join(" "),
    weight: finished ? 5 : defeat ? 4 : telling.weight,
    factions: rival ? [actor.faction.id, rival.id] : [actor.faction.id],
    rumour: telling.rumour,
  };
}
