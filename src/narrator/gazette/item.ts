/** Tells one thread's news: why, what happened, how things stand now, and what comes next. */

import type { Facts, Wording } from "../../engine/event.ts";
import { CALENDAR, dateOf, today } from "../../world/calendar/calendar.ts";
import { isWritten } from "../../world/chronicle.ts";
import type { SavedStory } from "../../world/schema.ts";
import { mentionsIn } from "../../world/wording.ts";
import { factsOf, withLeaders } from "../facts.ts";
import { beatsOf, MOST_TOLD } from "./beats.ts";
import { groundsOf, wantOf, withAim } from "./ground.ts";
import { isAlike, type Moved, type Newsroom } from "./newsroom.ts";
import { comingIn } from "./next.ts";
import { ISSUES_REMEMBERED, type Wish } from "./press.ts";
import { asClause, sentencesOf, takesADate } from "./sentences.ts";
import { runOf, turnFrom } from "./turns.ts";

const BACKGROUND_RESTS = 4;
const NEARLY_A_YEAR = 300;

/** What a story changed, which a later one may have changed again. */
const subjectOf = ({ roles, source }: SavedStory) =>
  `${source} ${(roles.place ?? roles.clock ?? roles.target ?? roles.actor)?.id}`;

/** A deed of the party has no actor, unlike the move that quotes it. */
const isDeedWith = ({ roles, values }: SavedStory, words: unknown) => !roles.actor && values.words === words;

export class ItemWriter {
  /** The ids of the stories that it tells or cites, oldest first. */
  readonly events: string[] = [];
  /** Its last sentence was about an earlier time. */
  private isInThePast = false;
  /** The order that its first story carried out, which dates that story's aim. */
  private order: SavedStory | undefined;
  /** The day that its last sentence opened with. */
  private dayGiven: number | undefined;
  private readonly said: Wording[] = [];

  constructor(
    private readonly room: Newsroom,
    private readonly moved: Moved,
  ) {}

  headline(needed: boolean): Wording | undefined {
    const { lead } = this.moved;
    const first = lead.headline;
    if (lead.typed?.includes("headline") || isWritten(lead.source)) return this.keep(this.room.press.print(first));
    if (!this.canRetell(lead))
      return this.again(first, "gazette.dateline", lead) ?? (needed ? this.keep(first) : undefined);
    const facts = this.factsOf(lead);
    return (
      this.say(facts, "headline", (facts.values?.clock ?? facts.values?.goal) instanceof Object ? {} : { first }) ??
      this.say(facts, "recap") ??
      this.say({ type: "gazette.again", values: { clause: this.recap(lead), day: lead.day } }, "text") ??
      (needed ? this.keep(first) : undefined)
    );
  }

  /** `stories` is what is left to tell after words that the GM typed. */
  text(stories?: readonly SavedStory[]): Wording {
    const start = this.said.length;
    const told = beatsOf(this.room, this.moved, stories ?? this.moved.stories, (story) => this.gistOf(story));
    if (!stories) this.why(told[0]?.[0] as SavedStory, told.length);
    for (const [at, alike] of told.entries()) this.what(alike, told[at - 1]?.at(-1), told.length);
    // A count of wins would seem to contradict any story but the latest, and would repeat a beat that has its own count.
    const endsAlone = told.at(-1)?.length === 1 && this.events.at(-1) === this.moved.stories.at(-1)?.id;
    const run = !stories && endsAlone && runOf(this.room, this.moved);
    if (run) this.say(run, "text");
    if (!stories && this.moved.thread.kind === "goal" && this.said.length - start < MOST_TOLD) this.want();
    return this.said.slice(start).flatMap((each, at) => (at > 0 ? [" ", ...each] : each));
  }

  next(): { wording: Wording; day: number | null } {
    const { state, news, press } = this.room;
    for (const coming of comingIn(state, news, this.moved.thread, this.moved.stories)) {
      const facts = withAim(state, factsOf({ ...coming, roles: withLeaders(state, coming.roles) }), []);
      const say = () => this.say(facts, "text");
      // Every faction has a next turn, which is not worth saying under every item.
      const topic = JSON.stringify([coming.type, coming.values]);
      const wording = press.once(topic, 0, say) ?? press.once(`${topic} again`, 0, say);
      if (wording) return { wording, day: typeof coming.values?.day === "number" ? coming.values.day : null };
    }
    return { wording: [], day: null };
  }

  /** The more that there is to tell, the less room there is for its background. */
  private why(first: SavedStory, beats: number): void {
    const { state, press } = this.room;
    const { lead, earlier, causes, thread } = this.moved;
    const { stories } = this.moved;
    const grounds = groundsOf(state, lead, !stories.some(({ type }) => type.startsWith("goal."))).filter(
      // A deed that is in this item gives the GM's words itself.
      ({ facts }) => facts.type !== "ground.deed" || !stories.some((each) => isDeedWith(each, facts.values?.words)),
    );
    const hasGround = grounds.some(({ topic, facts }) =>
      press.once(topic, BACKGROUND_RESTS, () => this.say(facts, "text")),
    );
    if (beats + Number(hasGround) >= MOST_TOLD) return;

    const other = thread.factions.find((id) => id !== first.roles.actor?.id);
    const bears = (past: SavedStory) =>
      other
        ? thread.factions.every((id) => past.factions.includes(id))
        : first.causes.includes(past.id) || thread.kind !== "work" || isAlike(past, first);
    const news = [...causes.filter(({ weight }) => weight > 1), ...earlier.slice(0, 1)].filter(bears);
    const orders = causes.filter(({ id, weight }) => weight <= 1 && first.causes.includes(id));
    for (const past of [...news, ...orders]) {
      const turn = turnFrom(this.room, this.moved, past, first);
      // It would only say the next sentence twice.
      if (turn === "earlier" && past.type === first.type && isAlike(past, first)) continue;
      if (turn === "ordered" && this.factsOf(first).values?.deed && !first.values.goal) {
        this.order = past;
        return;
      }
      const since = {
        type: this.isLongAgo(thread.began) ? "gazette.year" : "gazette.month",
        values: { day: thread.began },
      };
      const aside = lead.roles.actor?.id !== first.roles.actor?.id;
      const values = { clause: this.recap(past), since, aside, ...this.when(past.day) };
      const facts = withAim(
        state,
        factsOf({ type: `gazette.${turn}`, roles: first.roles, values }),
        this.moved.stories,
      );
      if (!this.canRetell(past) || !press.once(past.id, 2, () => this.say(facts, "text"))) continue;
      this.events.push(past.id);
      this.isInThePast = !["continued", "ordered", "repeat"].includes(turn) && past.day < first.day;
      return;
    }
  }

  private what(alike: SavedStory[], before: SavedStory | undefined, beats: number): void {
    const story = alike.at(-1) as SavedStory;
    const isLead = alike.includes(this.moved.lead);
    this.events.push(...alike.map(({ id }) => id));
    if (!this.canRetell(story) || !this.scopeOf(story).parts.told) {
      for (const each of alike) this.asSaved(each);
      return;
    }
    const facts = this.factsOf(story);
    // The clock that filled has said what the goal was.
    if (story.type === "goal.reached" && before?.roles.clock?.name === story.values.goal && before?.day === story.day) {
      this.say(facts, "now");
      return;
    }
    const { day } = alike[0] as SavedStory;
    const dated = { clause: this.recap(story), day, times: alike.length };
    const sayDated = (wish?: Partial<Wish>) => {
      const values = { ...dated, sameDay: day === this.dayGiven };
      this.say({ type: "gazette.dated", values }, "text", wish);
      this.dayGiven = day;
    };
    const object = String(facts.values?.feat ?? "").replace(/^\S+/, "");
    // The story in which a goal is reached names it, and by then it is nobody's aim.
    const isSameGoal =
      facts.values?.goal !== undefined &&
      [before, ...this.moved.stories.filter(({ type }) => type === "goal.reached")].some(
        (each) => each?.values.goal === story.values.goal,
      );
    const isKnown =
      isSameGoal || (object !== "" && this.said[0]?.some((part) => typeof part === "string" && part.includes(object)));
    const isNewDay = before ? before.day < story.day : this.isInThePast;
    const opening = isNewDay ? this.opening(before ? "gazette.then" : "gazette.now", story) : undefined;
    const rest = this.room.fresh.slice(this.room.fresh.indexOf(story) + 1);
    const { brews } = this.room.angleOf(story as Facts);
    const isSuperseded =
      !isLead &&
      rest.some((each) => each.thread === story.thread && each.day > story.day && (brews || isAlike(story, each)));
    if (isSuperseded && alike.length === 1) sayDated();
    else if (alike.length === 1 || !this.say({ type: "gazette.repeated", values: dated }, "text")) {
      const order = before ? undefined : this.order;
      const aside = !isLead && !this.isTitled(story);
      const aim =
        (isLead || beats < MOST_TOLD) &&
        !isKnown &&
        this.say({ ...facts, values: { ...facts.values, aside, ...(order && this.when(order.day)) } }, "aim", {
          opening: facts.values?.said ? undefined : opening,
        });
      if (aim && order) this.events.unshift(order.id);
      // Without its aim, what came of an order would hang in the air.
      const hangs = !aim && !isKnown && (facts.values?.deed || facts.values?.said) && !story.roles.means;
      const told = !hangs && this.say(facts, "told", { opening: aim ? undefined : opening });
      if (!told) sayDated({ needed: true });
    } else if (beats === 1 && story.roles.clock) {
      // “Twice they made headway” is too thin for a whole item.
      this.say(facts, "told");
    }
    const isOvertaken = rest.some(
      (each) => each.weight > 1 && (subjectOf(each) === subjectOf(story) || each.causes.includes(story.id)),
    );
    // How a place or a clock stood is stale once a later story has touched it.
    const lasts = isLead && !story.roles.place && !story.roles.clock;
    if ((isLead || beats < MOST_TOLD) && (!isOvertaken || lasts)) this.say(facts, "now");
  }

  /** For a story that the GM has typed over, or whose words cannot be chosen afresh. */
  private asSaved(story: SavedStory): void {
    const { press } = this.room;
    const isLead = story === this.moved.lead;
    if (story.typed?.includes("text") || isWritten(story.source)) {
      if (!isLead && story.text.length === 0) this.keep(press.print([...story.headline, "."]));
      if (story.text.length > 0) this.keep(press.print(story.text));
      return;
    }
    if (!isLead || story.text.length === 0) {
      const dated = { type: "gazette.dated", values: { clause: this.recap(story), day: story.day } };
      if (this.canRetell(story)) this.say(dated, "text");
      else if (!isLead) this.again([...story.headline, "."], "gazette.onceMore", story);
    }
    for (const sentence of sentencesOf(story.text)) this.again(sentence, "gazette.onceMore", story);
  }

  /** Saved words as they are, or if those have been printed, after an opening that says so. */
  private again(saved: Wording, type: string, { day }: SavedStory): Wording | undefined {
    const opening = (words: Wording) => (words === saved ? saved : [...words, " ", ...asClause(saved)]);
    return this.say({ type, values: { day } }, "text", { first: saved, opening, prefersFirst: true });
  }

  /** A date suits a sentence in the past tense that has no opening of its own. */
  private opening(type: string, { id, day }: SavedStory): Wish["opening"] {
    const composer = this.room.press.composer(id);
    const words = composer.part(composer.scopeOf({ type, values: { day } }), "text");
    return (wording) => (takesADate(wording) ? [...words, " ", ...asClause(wording)] : wording);
  }

  private want(): void {
    const { state, press } = this.room;
    const want = wantOf(state, this.moved.lead);
    const isNamed = this.said.some((each) =>
      mentionsIn(each).some(({ id }) => id === this.moved.lead.roles.leader?.id),
    );
    if (want && isNamed)
      press.once("a want", 0, () => press.once(want.topic, ISSUES_REMEMBERED, () => this.say(want.facts, "text")));
  }

  /** A month alone will do within the year, unless it is this one. */
  private when(day: number) {
    const { state } = this.room;
    const [then, now] = [day, this.moved.stories[0]?.day ?? today(state)].map((each) =>
      dateOf(state.one(CALENDAR), each),
    );
    const type = this.isLongAgo(day)
      ? "gazette.inYear"
      : then?.month === now?.month
        ? "gazette.onDay"
        : "gazette.inMonth";
    return { when: { type, values: { day } } };
  }

  private isLongAgo(day: number): boolean {
    return today(this.room.state) - day > NEARLY_A_YEAR;
  }

  private factsOf(story: SavedStory): Facts {
    const { state, angleOf } = this.room;
    return withAim(state, factsOf(story as Facts, angleOf(story as Facts)), this.moved.stories);
  }

  private scopeOf(story: SavedStory) {
    return this.room.press.composer("").scopeOf(this.factsOf(story));
  }

  private recap(story: SavedStory): Facts {
    const facts = this.factsOf(story);
    return { ...facts, values: { ...facts.values, titled: this.isTitled(story) }, part: "recap" };
  }

  /** The headline has said which clock it is about. */
  private isTitled({ roles: { clock } }: SavedStory): boolean {
    return clock !== undefined && clock.id === this.moved.lead.roles.clock?.id;
  }

  /** The same for stories that would be summed up in the same words. */
  private gistOf(story: SavedStory): string {
    const recap = !story.typed && this.room.press.composer("").part(this.scopeOf(story), "recap");
    return recap && recap.length > 0 ? JSON.stringify([story.type, recap]) : story.id;
  }

  private canRetell(story: SavedStory): boolean {
    return (
      mentionsIn(this.room.press.composer("").part(this.scopeOf(story), "recap")).length > 0 &&
      !story.typed?.includes("text")
    );
  }

  private say(facts: Facts, part: string, wish: Partial<Wish> = {}): Wording | undefined {
    const seed = `${this.moved.lead.id} ${this.said.length}`;
    return this.keep(this.room.press.word(facts, part, { seed, after: this.said, ...wish }));
  }

  private keep<W extends Wording | undefined>(wording: W): W {
    if (wording) this.said.push(wording);
    return wording;
  }
}
