/** An Idle faction's next order. It changes nothing, and sets no test of the Save: those are the GM's to judge. */
import { nameKey } from "../../../engine/names.ts";
import type { State } from "../../../engine/state.ts";
import { hash, SEED } from "../../../engine/streams.ts";
import { figure } from "../../../engine/words.ts";
import { today } from "../../../world/calendar.ts";
import { mindOf, type Temperament } from "../../../world/minds.ts";
import { TABLES } from "../content.ts";
import { dollars, familiesText, MAKE, MONTH, type OrderKind, PLUNDER } from "../numbers.ts";
import { canBeOrdered, DOMAINS, isIdle, nameOf, placeName, SETTLEMENTS } from "../records.ts";
import type { Domain } from "../schema.ts";
import { type Neighbour, neighboursOf } from "./knowledge.ts";

export interface Idea {
  kind: OrderKind;
  /** For the command of its kind. */
  input: { faction: string } & Record<string, string | number | string[]>;
  line: string;
  reason: string;
}

interface Outlook {
  state: State;
  actor: Domain;
  temperament: Temperament;
  others: Neighbour[];
  /** From 0 up to 1, and the same all day, so that asking again is no reroll. It is apart from every stream of dice. */
  whim(topic: string): number;
  /** One that is not on its timeline, while there are any. */
  fresh(list: "means" | "appeals" | "deals" | "agendas" | "works"): string;
}

/** `urge` scales the temperament's taste for it. */
type Aim = (outlook: Outlook) => (Omit<Idea, "input"> & { terms: object; urge?: number }) | undefined;

const oneOf = <T>(items: readonly T[], whim: number) => items[Math.floor(whim * items.length)];

const strike: Aim = ({ actor, temperament, others, whim, fresh }) => {
  const standing = others.filter(({ sheet }) => sheet?.families !== 0);
  const foes = standing.filter(({ stance }) => stance === "rival" || stance === "hostile");
  const prey = standing.filter(({ stance, sheet }) => stance === "neutral" && sheet && sheet.families < actor.families);
  const preys = foes.length === 0 && (temperament === "warlike" || temperament === "scheming");
  const target = preys
    ? prey.sort((a, b) => (a.sheet?.families ?? 0) - (b.sheet?.families ?? 0))[0]
    : oneOf([...foes, ...foes.filter(({ stance }) => stance === "rival")], whim("foe"));
  if (!target) return undefined;
  const why = { rival: `${target.name} and they are rivals.`, hostile: `They are Hostile to ${target.name}.` };
  return {
    kind: "sabotage",
    terms: { target: target.id, means: fresh("means") },
    line: `Sabotage ${target.name}`,
    reason: preys
      ? `They are ${temperament}, and know of nobody weaker than ${target.name} who is not a friend.`
      : why[target.stance as keyof typeof why],
    urge: preys ? 0.3 : 1,
  };
};

/** Competitors that it cannot see are left out of its reckoning, and may cap the gain. */
const grow: Aim = ({ state, actor, others, fresh }) => {
  const town = state.get(SETTLEMENTS, actor.capital ?? "");
  if (!town || actor.families === 0) return undefined;
  const niche = nameKey(actor.niche);
  const room = others.reduce(
    (left, { sheet }) =>
      niche && sheet?.capital === town.id && nameKey(sheet.niche) === niche ? left - sheet.families : left,
    town.families - actor.families,
  );
  if (room < actor.families / 10) return undefined;
  const where = placeName(state, town.id);
  return {
    kind: "grow",
    terms: { how: fresh("appeals"), switching: "low" },
    line: `Grow Followers in ${where}`,
    reason: `As far as they know, ${familiesText(room)} in ${where} could still be won.`,
    urge: Math.min(1.5, 0.5 + room / actor.families),
  };
};

const build: Aim = ({ actor, whim, fresh }) => {
  if (actor.families === 0) return undefined;
  const days = MONTH + 10 * Math.floor(4 * whim("size"));
  const value = Number(Math.min((actor.families * days) / MAKE.labour, days * MAKE.mostADay).toPrecision(2));
  const what = fresh("works");
  return {
    kind: "make",
    terms: { what, value: Math.ceil(value) },
    line: `Make ${what}`,
    reason: `With ${familiesText(actor.families)} they can do ${dollars(Math.ceil(value))} of work in about ${days} days.`,
  };
};

const court: Aim = ({ others, whim, fresh }) => {
  const open = others.filter(({ stance }) => stance === "neutral" || stance === "friend");
  const other = oneOf(open, whim("friend"));
  if (!other) return undefined;
  const threatened = open.length < others.length;
  return {
    kind: "activity",
    terms: { what: fresh("deals"), days: MONTH, aids: [other.id] },
    line: `Court ${other.name}`,
    reason: threatened
      ? `They have enemies, and want ${other.name} on their side.`
      : `They have no quarrel with ${other.name}, and a deal would keep it so.`,
    urge: threatened ? 1 : 0.6,
  };
};

/** Never its own seat or a friend's, and only when the least that it could take is more than it has. */
const plunder: Aim = ({ state, actor, others }) => {
  const [army] = actor.armies.filter(({ troops }) => troops > 0).sort((a, b) => b.br - a.br);
  if (!army) return undefined;
  const spared = [actor.capital, ...others.map(({ stance, sheet }) => stance === "friend" && sheet?.capital)];
  const town = state
    .where(SETTLEMENTS, "controller", actor.id)
    .filter(({ id, families }) => !spared.includes(id) && families <= army.br)
    .filter(({ families }) => Math.max(army.troops / families, families / army.troops) <= MONTH)
    .sort((a, b) => b.families - a.families)[0];
  if (!town || town.families * PLUNDER.dollars * PLUNDER.dice <= actor.treasury) return undefined;
  const where = placeName(state, town.id);
  return {
    kind: "plunder",
    terms: { settlement: town.id, army: army.name },
    line: `Plunder ${where}`,
    reason: `They have only ${dollars(actor.treasury)}, and a BR of ${figure(army.br)} is enough for ${where}.`,
  };
};

const agenda: Aim = ({ actor, whim, fresh }) => {
  const what = fresh("agendas");
  return {
    kind: "activity",
    terms: { what, days: MONTH + 15 * Math.floor(3 * whim("span")) },
    line: what,
    reason: `${actor.leader} has wanted this for some time.`,
  };
};

const AIMS = [strike, grow, build, court, plunder, agenda];

/** For each of the aims, in that order. */
const TASTES: Record<Temperament, number[]> = {
  steady: [2, 3, 3, 1.5, 0, 2],
  cautious: [0.4, 4, 2, 3, 0, 2],
  builder: [0.3, 4, 7, 1, 0, 1],
  warlike: [7, 2, 1, 0.5, 6, 1],
  scheming: [6, 2, 1, 3, 0, 1],
};

/** Undefined unless it is Idle and has a Leader who is free. */
export function chooseOrder(state: State, faction: string): Idea | undefined {
  const actor = state.get(DOMAINS, faction);
  if (!actor || !isIdle(state, actor) || !canBeOrdered(state, actor)) return undefined;
  const { temperament } = mindOf(state, faction);
  // Not the day's number, which differs between a campaign and its export.
  const since = actor.past.map(({ from, to, note }) => `${to - from}${note}`).join();
  const rest = today(state) - (actor.past.at(-1)?.to ?? today(state));
  const mood = hash(`${state.one(SEED).text}\nautopilot\n${nameOf(state, faction)}\n${since}\n${rest}`);
  const whim = (topic: string) => hash(topic, mood) / 2 ** 32;
  const fresh: Outlook["fresh"] = (list) => {
    const unused = TABLES[list].filter((each) => !actor.past.some(({ title }) => title.endsWith(each)));
    return oneOf(unused.length > 0 ? unused : TABLES[list], whim(list)) as string;
  };
  const outlook = { state, actor, temperament, others: neighboursOf(state, actor), whim, fresh };
  const ideas = AIMS.flatMap((aim, at) => {
    const taste = TASTES[temperament][at] as number;
    const idea = taste > 0 && aim(outlook);
    if (!idea) return [];
    const again = actor.past.at(-1)?.title === idea.line ? 0.4 : 1;
    return { idea, weight: taste * (idea.urge ?? 1) * again };
  });
  let left = whim("aim") * ideas.reduce((sum, { weight }) => sum + weight, 0);
  const chosen = ideas.find(({ weight }) => {
    left -= weight;
    return left < 0;
  });
  const { kind, terms, line, reason } = (chosen ?? (ideas.at(-1) as (typeof ideas)[number])).idea;
  return { kind, input: { faction, ...terms }, line, reason };
}
