import type { Play } from "../engine/command.ts";
import { newId } from "../engine/dice/streams.ts";
import type { Facts, Narrating, Wording } from "../engine/event.ts";
import type { Draft } from "../engine/records/draft.ts";
import type { Change, State } from "../engine/records/state.ts";
import { refuse } from "../engine/refusal.ts";
import { autoplays } from "./autopilot.ts";
import { today } from "./calendar/calendar.ts";
import { rowStamp } from "./chronicle.ts";
import { DECISIONS, SETTLED } from "./records.ts";
import type { Decision, DecisionOption, SavedStory } from "./schema.ts";
import { spell } from "./wording.ts";

export type OptionInput = NonNullable<DecisionOption["call"]>["input"];

/** Its label is under `options` in its decision's words, unless it has facts of its own. */
export interface NewOption extends Pick<DecisionOption, "key" | "call"> {
  label?: Facts | undefined;
  /** The input that takes the GM's words. How to ask for them is under `prompts` in the decision's words. */
  asks?: string | undefined;
}

export interface NewDecision
  extends Pick<
    Decision,
    "source" | "topic" | "factions" | "about" | "suggested" | "story" | "forPlayer" | "automatic"
  > {
  /** Their words have a `headline` and a `text`, and a `rumour` and any `story` if the GM may write one. */
  facts: Facts;
  options: NewOption[];
}

/** An option that runs a command. */
export const option = (
  key: string,
  command: string,
  input: OptionInput,
  more?: Pick<NewOption, "label" | "asks">,
): NewOption => ({
  key,
  call: { command, input },
  label: more?.label,
  asks: more?.asks,
});

const firstFaction = ({ factions }: Decision) => factions[0];

/** The open decisions of one topic whose first faction this is. */
export const decisionsOn = (state: State, source: string, topic: string, faction: string): Readonly<Decision>[] =>
  state.filed(DECISIONS, firstFaction, faction).filter((open) => open.source === source && open.topic === topic);

/** The same decision, with today's names and dates. */
export function reworded<D extends Decision>(state: State, decision: D): D {
  const { wording = {} } = decision;
  const now = (part: string, old: string) => (wording[part] ? spell(state, wording[part]) : old);
  return {
    ...decision,
    headline: now("headline", decision.headline),
    text: now("text", decision.text),
    options: decision.options.map((each) => ({ ...each, label: now(`options.${each.key}`, each.label) })),
    ...("choice" in decision && { choice: now("choice", decision.choice as string) }),
  };
}

/** Spells each wording, and keeps those that hold a reference. */
function speller(state: State, kept: NonNullable<Decision["wording"]>) {
  return (part: string, wording: Wording = []) => {
    if (wording.some((piece) => typeof piece !== "string")) kept[part] = wording;
    return wording.length > 0 ? spell(state, wording) : "";
  };
}

function putIntoWords(draft: Draft, narrator: Narrating, raised: Decision, { facts, options }: NewDecision): void {
  const wording = {};
  const spelt = speller(draft, wording);
  const word = (part: string) => spelt(part, narrator.word(facts, part));
  raised.headline = word("headline");
  raised.text = word("text");
  word("story");
  for (const [at, made] of raised.options.entries()) {
    const [part, label] = [`options.${made.key}`, options[at]?.label];
    made.label = label ? spelt(part, narrator.word(label)) : word(part);
    if (made.asks) made.asks.prompt = word(`prompts.${made.key}`);
  }
  const rumour = narrator.word(facts, "rumour");
  if (rumour.length > 0) raised.rumour = rumour;
  if (Object.keys(wording).length > 0) raised.wording = wording;
}

function unworded({ key, call, asks }: NewOption): DecisionOption {
  const made: DecisionOption = call ? { key, label: "", call } : { key, label: "" };
  if (asks) made.asks = { field: asks, prompt: "" };
  return made;
}

/** Puts a decision on the Desk. It blocks nothing. Give `id` when one of its options has to name it. */
export function raise(draft: Draft, given: NewDecision, id = newId(draft)): Readonly<Decision> {
  const { source, topic, factions, about, suggested, story, forPlayer, automatic } = given;
  const raised: Decision = {
    id,
    rank: draft.nextRank(DECISIONS),
    day: today(draft),
    source,
    topic,
    factions,
    about,
    headline: "",
    text: "",
    options: given.options.map(unworded),
    suggested,
  };
  if (story) raised.story = story;
  if (forPlayer) raised.forPlayer = true;
  if (automatic) raised.automatic = true;
  // A forecast has no narrator, and raises a great many.
  if (draft.narrator) putIntoWords(draft, draft.narrator, raised, given);
  return draft.adopt(DECISIONS, raised);
}

/** How a decision ended: by one of its options, with any words of the GM's; in the GM's words alone; or as facts say. */
export type Choice = { option: string; words?: string | undefined } | { words: string } | Facts;

function choiceWording(draft: Draft, decision: Decision, choice: Choice): Wording | undefined {
  if ("type" in choice) return draft.narrator?.word(choice);
  if (!("option" in choice)) return [choice.words];
  const label = decision.options.find(({ key }) => key === choice.option)?.label ?? "";
  return [
    ...(decision.wording?.[`options.${choice.option}`] ?? [label]),
    ...(choice.words ? [`: ${choice.words}`] : []),
  ];
}

export function settle(draft: Draft, decision: Decision, how: Choice): void {
  draft.remove(DECISIONS, decision.id);
  if (draft.throwaway) return;
  const wording = { ...decision.wording };
  const choice = speller(draft, wording)("choice", choiceWording(draft, decision, how));
  const kept = Object.keys(wording).length > 0 && { wording };
  draft.put(SETTLED, { ...decision, ...rowStamp(draft), id: decision.id, choice, ...kept });
}

/** After each command: open decisions follow renames and the calendar, and a new one cites the story that led to it. */
export function refreshDecisions(before: State, draft: Draft, stories: readonly SavedStory[]): void {
  for (const open of draft.all(DECISIONS)) {
    const led = before.get(DECISIONS, open.id)
      ? undefined
      : stories.findLast(({ factions }) => factions.includes(open.factions[0] ?? ""));
    if (!open.wording && !led) continue;
    // An option that has been taken away may have named what is gone.
    const isLive = ([part]: [string, unknown]) =>
      !/^(options|prompts)\./.test(part) || open.options.some(({ key }) => part.endsWith(`.${key}`));
    const wording = open.wording && { wording: Object.fromEntries(Object.entries(open.wording).filter(isLive)) };
    draft.adopt(DECISIONS, { ...(led && { story: led.id }), ...reworded(draft, open), ...wording });
  }
}

const isPlayers = (state: State, { forPlayer, factions }: Decision): boolean =>
  forPlayer === true && !autoplays(state, factions[0] ?? "", true);

const isTaken = (state: State, open: Decision, auto: boolean): boolean =>
  auto ? !isPlayers(state, open) : open.automatic === true && autoplays(state, open.factions[0] ?? "", false);

/** The next decision whose suggestion an advance takes. `tried` keeps a refused one from coming again. */
export const nextSuggested = (
  state: State,
  tried: ReadonlySet<string>,
  auto: boolean,
): Readonly<Decision> | undefined =>
  state.all(DECISIONS).find((open) => open.suggested !== null && !tried.has(open.id) && isTaken(state, open, auto));

/** Runs an option's command, with any words of the GM's that it asks for, and settles the decision. */
export function takeOption(play: Play, decision: Decision, { key, call, asks }: DecisionOption, words?: string) {
  const { draft } = play;
  if (asks && !words) refuse(`That option needs your words. ${asks.prompt}`);
  const chosen = call && asks ? { ...call, input: { ...call.input, [asks.field]: words } } : call;
  const run = () => chosen && play.call(chosen);
  const result = draft.narrator ? draft.narrator.because(decision.story, run) : run();
  // The option's own command may have settled it already.
  if (draft.get(DECISIONS, decision.id)) settle(draft, decision, { option: key, words });
  return result;
}

/** Withdraws the decisions that depend on a record which the command has deleted. */
export function withdrawOrphans(draft: Draft): void {
  const removed = draft.removed().filter(({ kind, paged }) => !paged && kind !== DECISIONS.name);
  if (removed.length === 0) return;
  for (const decision of draft.all(DECISIONS)) {
    const { source, factions, about } = decision;
    // A sheet has its faction's id, and taking away one ruleset's must not withdraw another's decisions.
    const orphans = ({ kind, id }: Change) =>
      about.includes(id) ? kind.startsWith(`${source}.`) || !draft.has(id) : factions.includes(id) && !draft.has(id);
    if (removed.some(orphans)) settle(draft, decision, { type: "decision.withdrawn" });
  }
}
