import type * as z from "zod";
import { command } from "../../engine/command.ts";
import { fields, listOf, name, nameOrNone, oneOf, someText, text, whole } from "../../engine/fields.ts";
import type { Draft } from "../../engine/records/draft.ts";
import { refuse } from "../../engine/refusal.ts";
import { clip, count } from "../../engine/text/words.ts";
import { longDate, today, typedDay } from "../calendar/calendar.ts";
import { isWritten, noteReveal, PLAYED, REVEALS, rowStamp, STORY_PARTS, told, WRITTEN } from "../chronicle.ts";
import { date, visibility } from "../inputs.ts";
import { VISIBILITIES } from "../kinds/fields.ts";
import { announce } from "../notices.ts";
import { FACTIONS, factionNamed, STORIES, WRITTEN_HOOKS } from "../records.ts";
import { rumourOffers, TRUTHS } from "../rumours.ts";
import type { SavedStory } from "../schema.ts";
import { threadNamed } from "../threads/records.ts";
import { typedWords } from "../wording.ts";

export const storyFields = {
  text: text.optional().describe("What happened"),
  date: date.optional().describe("When, such as “14 Reaping 212”; today if left out"),
  factions: listOf(name).optional().describe("A faction that it concerns"),
  visibility: visibility.optional().describe("known tells players the headline; open, the text too"),
  publicHeadline: text.optional().describe("The headline that players hear in its place"),
  publicText: text.optional().describe("The text that players hear in its place"),
  detail: text.optional().describe("The small print under it"),
  harm: text.optional().describe("What was lost, shown after the small print"),
  weight: whole(1, 5).optional().describe("1 for a footnote, 5 for the front page"),
};

const changeFields = { headline: someText.optional().describe("A new headline"), ...storyFields };
export type StoryChanges = z.output<z.ZodObject<typeof changeFields>>;

export function reviseStory(draft: Draft, id: string, changes: StoryChanges): SavedStory {
  const { date, factions, publicHeadline, publicText, visibility, weight } = changes;
  const old = told(draft, draft.must(STORIES, id));
  const story = draft.patch(STORIES, id, {
    visibility,
    weight,
    day: date && typedDay(draft, date),
    factions: factions && [...new Set(factions.map((each) => factionNamed(draft, each).id))],
  });
  // What the GM types stands as typed. A part that comes back unchanged keeps its references.
  for (const part of STORY_PARTS) {
    const typed = changes[part];
    if (typed === undefined || typed === old[part]) continue;
    story[part] = typedWords(typed);
    const isProse = part === "headline" || part === "text";
    if (isProse && !isWritten(story.source)) story.typed = [...new Set([...(story.typed ?? []), part])];
  }
  const { rumour } = story;
  if (rumour && isWritten(story.source)) {
    // A public text that was the GM's own follows it, so that a secret struck from one is struck from both.
    if (old.text && rumour.text.length === 1 && rumour.text[0] === old.text) rumour.text = [changes.text ?? old.text];
    // A headline that a rule worded can name secrets, so the players' never goes back to one.
    if (publicHeadline === "" && rumour.headline.every((part) => typeof part === "string")) rumour.headline = [];
  }
  if (publicHeadline || publicText !== undefined) {
    story.rumour ??= { headline: [], text: [] };
    const said = story.rumour.told ?? story.rumour;
    if (publicHeadline) said.headline = [publicHeadline];
    if (publicText !== undefined) said.text = [publicText];
  }
  return story;
}

export function writeStory(draft: Draft, changes: StoryChanges & { headline: string }, source = WRITTEN): SavedStory {
  const { id } = draft.put(STORIES, {
    ...rowStamp(draft),
    source,
    type: `${source}.story`,
    roles: {},
    values: {},
    causes: [],
    factions: [],
    headline: [],
    text: [],
    detail: [],
    harm: [],
    weight: 4,
    visibility: "secret",
    rumour: null,
  });
  return reviseStory(draft, id, changes);
}

export const gameNight = (draft: Draft, changes: StoryChanges): SavedStory =>
  writeStory(draft, { ...changes, headline: "Game night" }, PLAYED);

const story = name.describe("The story's id, as the log shows it");
const needsStory = ({ story: id }: { story: string }) => [
  { kind: STORIES, id },
  { kind: REVEALS, id },
];
const storyWithId = (draft: Draft, id: string) =>
  draft.get(STORIES, id) ?? refuse(`There is no story with the id “${id}”.`);

/** Whatever tells the players more than they had is news to them, however old it is. */
function reveal(draft: Draft, id: string, visibility: SavedStory["visibility"]): void {
  const was = storyWithId(draft, id).visibility;
  if (VISIBILITIES.indexOf(visibility) > VISIBILITIES.indexOf(was)) noteReveal(draft, id);
  draft.patch(STORIES, id, { visibility });
}

const rumourFields = {
  story,
  truth: oneOf(TRUTHS).default("true").describe("partial leaves out who did it; false blames another, or reverses it"),
  headline: someText.optional().describe("Your own headline for it"),
  text: someText.optional().describe("Your own words for it"),
};

function spreadRumour(draft: Draft, { story: id, truth, headline, text }: z.output<z.ZodObject<typeof rumourFields>>) {
  const old = storyWithId(draft, id);
  const offer = rumourOffers(draft, old).find((each) => each.truth === truth);
  if (!offer && truth !== "true" && !text) refuse(`There is no ${truth} rumour to offer of that story. Give its text.`);
  noteReveal(draft, id);
  const story = draft.patch(STORIES, id, { visibility: "open" });
  if (truth === "true") {
    if (story.rumour) story.rumour = { ...story.rumour, told: undefined };
    reviseStory(draft, id, { publicHeadline: headline, publicText: text });
    return;
  }
  // The true headline would give the game away, so one that is not given is the vaguest that there is.
  const vaguest =
    (!text && offer?.headline) ||
    old.rumour?.vaguer?.headline.at(-1) ||
    draft.narrator?.word({ type: "world.rumour" }, "headline");
  const said = { headline: headline ? [headline] : (vaguest ?? []), text: text ? [text] : (offer?.text ?? []) };
  story.rumour = { ...(story.rumour ?? { headline: [], text: story.text }), told: { ...said, truth } };
}

export const chronicleCommands = {
  "story.add": command({
    about: "Write a story in the chronicle",
    args: ["headline", "text"],
    input: fields({ headline: someText, ...storyFields }),
    run: ({ draft }, input) => ({ summary: `Write “${clip(input.headline, 60)}”`, id: writeStory(draft, input).id }),
  }),

  "story.edit": command({
    about: "Change or reveal a story",
    args: ["story"],
    input: fields({
      story,
      ...changeFields,
      thread: nameOrNone.optional().describe("The thread that it is part of; “” for none"),
    }),
    needs: needsStory,
    run({ draft }, { story, thread, ...changes }) {
      const { id } = storyWithId(draft, story);
      if (changes.visibility) reveal(draft, id, changes.visibility);
      if (thread !== undefined)
        Object.assign(draft.edit(STORIES, id), {
          thread: thread ? threadNamed(draft, thread).id : undefined,
          follows: undefined,
        });
      const { headline } = told(draft, reviseStory(draft, id, changes));
      return { summary: `Edit “${clip(headline, 60)}”` };
    },
  }),

  "story.reveal": command({
    about: "Tell the players several stories at once",
    input: fields({
      stories: listOf(story).default([]).describe("A story to open, by the id that the log shows"),
      rumours: listOf(fields(rumourFields)).optional().describe("A story to tell as `story rumour` does"),
      factions: listOf(name).optional().describe("A secret faction to make known, so that the news can name it"),
    }),
    needs: ({ stories, rumours = [] }) => [...stories.map((story) => ({ story })), ...rumours].flatMap(needsStory),
    run({ draft }, { stories, rumours = [], factions = [] }) {
      const all = new Set([...stories, ...rumours.map(({ story }) => story)]);
      if (all.size === 0) refuse("Choose at least one story to reveal.");
      for (const id of stories) reveal(draft, id, "open");
      for (const each of factions) {
        const { id, visibility } = factionNamed(draft, each);
        if (visibility === "secret") draft.patch(FACTIONS, id, { visibility: "known" });
      }
      for (const rumour of rumours) spreadRumour(draft, rumour);
      return { summary: `Reveal ${count(all.size, "story", "stories")}` };
    },
  }),

  "story.rumour": command({
    about: "Tell the players a rumour of a story: true, partial or false",
    args: ["story", "truth"],
    input: fields(rumourFields),
    needs: needsStory,
    run({ draft }, input) {
      spreadRumour(draft, input);
      return {
        summary: `Tell a ${input.truth} rumour of “${clip(told(draft, draft.must(STORIES, input.story)).headline, 60)}”`,
      };
    },
  }),

  "story.correct": command({
    about: "Put a false or partial rumour right. The players keep the old one, and hear the truth as news",
    args: ["story"],
    input: fields({ story }),
    needs: needsStory,
    run({ draft }, input) {
      const old = storyWithId(draft, input.story);
      const { told: lie, untrue: _untrue, ...truth } = old.rumour ?? { headline: [], text: [] };
      if (!lie || lie.truth === "corrected")
        return refuse("The players were told no false or partial rumour of that story.");
      const word = (part: string) => draft.narrator?.word({ type: "world.corrected" }, part) ?? [];
      const headline = truth.headline.length > 0 ? truth.headline : old.headline;
      const { id } = writeStory(draft, { headline: "", weight: 1, visibility: "open" });
      draft.patch(STORIES, id, {
        type: "gm.corrected",
        causes: [old.id],
        factions: old.factions,
        headline: [...word("headline"), " ", ...old.headline],
        rumour: { ...truth, headline, teller: [word("teller")] },
      });
      draft.patch(STORIES, old.id, { rumour: old.rumour && { ...old.rumour, told: { ...lie, truth: "corrected" } } });
      return { summary: `Put right the rumour of “${clip(told(draft, old).headline, 60)}”`, id };
    },
  }),

  "story.delete": command({
    about: "Delete a story",
    args: ["story"],
    input: fields({ story }),
    needs: needsStory,
    run({ draft }, input) {
      const { id, headline } = told(draft, storyWithId(draft, input.story));
      draft.remove(STORIES, id);
      draft.remove(REVEALS, id);
      return { summary: `Delete “${clip(headline, 60)}”` };
    },
  }),

  played: command({
    about: "Mark a game night; the gazette runs from the last one",
    args: ["notes"],
    input: fields({ notes: text.optional().describe("What the party did") }),
    run({ draft }, { notes }) {
      gameNight(draft, { text: notes });
      announce(draft, "night", {});
      draft.remove(WRITTEN_HOOKS, WRITTEN_HOOKS.initial.id);
      return { summary: `Game night on ${longDate(draft, today(draft))}` };
    },
  }),
};
