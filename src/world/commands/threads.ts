import { command } from "../../engine/command.ts";
import { fields, flag, name, nameOrNone, oneOf, text } from "../../engine/fields.ts";
import { refuse } from "../../engine/refusal.ts";
import { THREAD_STATES, THREADS, threadNamed, threadTitle } from "../threads/records.ts";

const thread = name.describe("The thread's title or id");
const over = (what: string) => text.optional().describe(`${what}, until the next game night; “” for the narrator's`);

export const threadCommands = {
  "thread.edit": command({
    about: "Pin, mute, rename or end a thread, or type over its item in the gazette",
    args: ["thread"],
    input: fields({
      thread,
      title: nameOrNone.optional().describe("A new title; “” for the narrator's"),
      state: oneOf(THREAD_STATES).optional().describe("Once it has ended, the next such event begins another"),
      pinned: flag.optional().describe("It leads the gazette whenever it moves"),
      muted: flag.optional().describe("It stays out of the gazette"),
      headline: over("Its headline"),
      text: over("Its text"),
      next: over("What comes next"),
    }),
    run({ draft }, { thread, ...changes }) {
      const { id, story } = threadNamed(draft, thread);
      const edited = draft.patch(THREADS, id, { ...changes, ...(changes.text !== undefined && { typedAfter: story }) });
      return { summary: `Edit the thread “${threadTitle(draft, edited)}”` };
    },
  }),

  "thread.merge": command({
    about: "Make one thread part of another, with all its stories past and to come",
    args: ["thread", "into"],
    input: fields({ thread, into: name.describe("The thread that goes on") }),
    run({ draft }, input) {
      const [gone, kept] = [threadNamed(draft, input.thread), threadNamed(draft, input.into)];
      if (gone.id === kept.id) refuse("Name two different threads.");
      const summary = `Merge “${threadTitle(draft, gone)}” into “${threadTitle(draft, kept)}”`;
      const both = (part: "text" | "next") => [kept[part], gone[part]].filter(Boolean).join(" ");
      draft.remove(THREADS, gone.id);
      draft.patch(THREADS, kept.id, {
        stakes: [...new Set([...kept.stakes, ...gone.stakes])],
        merged: [...kept.merged, gone.id, ...gone.merged],
        began: Math.min(kept.began, gone.began),
        moved: Math.max(kept.moved, gone.moved),
        headline: kept.headline || gone.headline,
        text: both("text"),
        next: both("next"),
        story: gone.moved > kept.moved ? gone.story : kept.story,
        typedAfter: kept.typedAfter ?? gone.typedAfter,
        state: kept.state === "ended" ? gone.state : kept.state,
      });
      return { summary };
    },
  }),
};
