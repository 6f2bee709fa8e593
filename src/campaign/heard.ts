/** The stories in a player's view. */
import * as z from "zod";
import { CALENDAR, dateOf } from "../world/calendar/calendar.ts";
import { heard, REVEALS } from "../world/chronicle.ts";
import { dateSchema } from "../world/kinds/schemas.ts";
import { STORIES } from "../world/records.ts";
import type { Story } from "../world/schema.ts";
import type { Lens } from "../world/visibility.ts";
import type { ViewQuery } from "./host/host.ts";
import {
  compareRows,
  isRevealed,
  lastGame,
  type RowQuery,
  type RowSource,
  readRows,
  saysAll,
  searchTerms,
} from "./host/rows.ts";

export const storyView = z.strictObject({
  date: dateSchema,
  headline: z.string(),
  text: z.string().optional(),
  /** Who says the text, where it is a rumour. */
  teller: z.string().optional(),
});
export type StoryView = z.infer<typeof storyView>;

/** A faction's player knows how its own battle went, and also whatever the others were told of it. */
export function viewsOf(lens: Lens, story: Story): StoryView[] {
  const date = dateOf(lens.state.one(CALENDAR), story.day);
  const view = (told: Story, isOpen: boolean): StoryView => {
    const { headline, text, teller } = heard(lens, told);
    return { date, headline, ...(isOpen && { text }), ...(isOpen && text && teller && { teller }) };
  };
  const { rumour, battle, factions, visibility } = story;
  const wasThere = battle && rumour && lens.faction !== null && factions.includes(lens.faction);
  const common = isRevealed(story) && (!wasThere || rumour.told) ? [view(story, visibility === "open")] : [];
  return wasThere ? [view({ ...story, rumour: { ...rumour, told: undefined } }, true), ...common] : common;
}

/** Those that a viewer has heard of, newest first. */
export async function storiesHeard(lens: Lens, store: RowSource, { fresh, limit }: Pick<ViewQuery, "fresh" | "limit">) {
  const after = fresh ? await lastGame(store) : undefined;
  const read = (more: Omit<RowQuery, "kind">) =>
    readRows(lens.state, store, { kind: STORIES.name, ...more }) as Promise<Story[]>;
  const stories = await read({ revealed: true, after, limit });
  if (lens.faction)
    stories.push(...(await read({ revealed: false, faction: lens.faction, battle: true, after, limit })));
  // What is revealed late is still news to the players.
  for (const { id } of after ? await store.rows({ kind: REVEALS.name, after }) : [])
    if (!stories.some((story) => story.id === id)) stories.push(...(await read({ id, revealed: true })));
  return stories.sort((a, b) => compareRows(b, a));
}

export async function viewStories(lens: Lens, store: RowSource, query: ViewQuery): Promise<StoryView[]> {
  const terms = searchTerms(query.search);
  // The store would search the GM's wording, and a match there would tell players what it says.
  const limit = terms.length > 0 ? undefined : query.limit;
  return (await storiesHeard(lens, store, { ...query, limit }))
    .flatMap((story) => viewsOf(lens, story))
    .filter(({ headline, text = "" }) => saysAll({ headline, text }, terms))
    .slice(0, query.limit)
    .map((story) => storyView.parse(story));
}
