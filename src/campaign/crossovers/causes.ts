/** What has happened under one ruleset that another might answer, found by comparing the world before and after a command. */
import { searchKey } from "../../engine/names.ts";
import type { State } from "../../engine/state.ts";
import { figure } from "../../engine/words.ts";
import { CLOCKS, isFull } from "../../rulesets/cards/records.ts";
import { LAIRS, titleOf } from "../../rulesets/lairs/records.ts";
import type { Lair } from "../../rulesets/lairs/schema.ts";
import { totals } from "../../rulesets/lairs/sheet.ts";
import { SIDES } from "../../rulesets/regions/records.ts";
import { FACTIONS, PLACES } from "../../world/records.ts";
import type { Story } from "../../world/schema.ts";
import { saysAll } from "../rows.ts";

export interface Cause {
  topic: "losses" | "made" | "filled" | "homeless";
  /** The ruleset under which it happened. */
  source: string;
  faction: string;
  /** The lair, the work, the clock or the home. */
  subject: string;
  /** What happened, in a sentence. */
  text: string;
  story: Story | undefined;
}

/** A story of the command, with what its note said had been built. */
export type Told = Story & { made?: string | undefined };

export interface Happening {
  before: State;
  after: State;
  stories: readonly Told[];
}

/** Losses are heavy each time that another third of a lair's strength has fallen. */
function thirdsFallen(lair: Lair): number {
  const { all, fallen } = totals(lair);
  return all.xp > 0 ? Math.floor((3 * fallen.xp) / all.xp) : 0;
}

export function causesOf({ before, after, stories }: Happening): Cause[] {
  const who = (faction: string) => after.must(FACTIONS, faction).name;
  const storyOf = (source: string, faction: string, words = "") =>
    stories
      .filter((story) => story.source === source && story.factions.includes(faction))
      .map((story) => ({ story, score: story.weight + (saysAll(story, [searchKey(words)]) ? 10 : 0) }))
      .sort((a, b) => b.score - a.score)[0]?.story;

  const losses = after.all(LAIRS).flatMap((lair): Cause | [] => {
    const old = before.get(LAIRS, lair.id);
    if (!old || old === lair || thirdsFallen(lair) <= thirdsFallen(old)) return [];
    const { all, fallen } = totals(lair);
    if (fallen.formations <= totals(old).fallen.formations) return [];
    const subject = titleOf(after, lair);
    const text = `${figure(fallen.creatures)} of the ${figure(all.creatures)} in ${subject} have fallen.`;
    return { topic: "losses", source: "lairs", faction: lair.id, subject, text, story: storyOf("lairs", lair.id) };
  });
  const works = stories.flatMap((story): Cause | [] => {
    const [subject, [faction]] = [story.made, story.factions];
    if (!subject || !faction) return [];
    return {
      topic: "made",
      source: story.source,
      faction,
      subject,
      text: `${who(faction)} finished ${subject}.`,
      story,
    };
  });
  const clocks = after.all(CLOCKS).flatMap((clock): Cause | [] => {
    const { id, faction, name } = clock;
    const old = before.get(CLOCKS, id);
    if (!old || isFull(old) || !isFull(clock)) return [];
    const text = `${who(faction)} filled the clock “${name}”.`;
    return { topic: "filled", source: "cards", faction, subject: name, text, story: storyOf("cards", faction, name) };
  });
  const homes = after.all(SIDES).flatMap(({ id, defeated }): Cause | [] => {
    const old = before.get(SIDES, id);
    if (!defeated || !old || old.defeated) return [];
    const subject = after.get(PLACES, old.home ?? "")?.name ?? "the land";
    const text = `${who(id)} lost their home, ${subject}.`;
    return {
      topic: "homeless",
      source: "regions",
      faction: id,
      subject,
      text,
      story: storyOf("regions", id, "Defeated"),
    };
  });
  return [...losses, ...works, ...clocks, ...homes];
}
