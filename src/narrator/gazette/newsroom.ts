/** What an issue is written from. */
import type { Facts } from "../../engine/event.ts";
import type { State } from "../../engine/records/state.ts";
import type { SavedStory } from "../../world/schema.ts";
import type { Angle, NewsRules } from "../../world/threads/angle.ts";
import type { Thread } from "../../world/threads/records.ts";
import type { Press } from "./press.ts";

export interface Newsroom {
  state: State;
  press: Press;
  angleOf(event: Facts): Angle;
  news: ReadonlyMap<string, NewsRules | undefined>;
  /** All the stories since the last game night, oldest first. */
  fresh: readonly SavedStory[];
}

/** A thread that has moved. */
export interface Moved {
  thread: Thread;
  /** Its news since the last game night, oldest first. */
  stories: SavedStory[];
  /** The one that is its net result. */
  lead: SavedStory;
  /** What came before them in the thread, newest first. */
  earlier: SavedStory[];
  /** Older stories that the rules gave as the causes of these. */
  causes: SavedStory[];
}

/** The faction that had the better of a story. */
export function winnerOf(angleOf: Newsroom["angleOf"], story: SavedStory): string | undefined {
  const { won } = angleOf(story as Facts);
  return won === undefined ? undefined : (won ? story.roles.actor : story.roles.target)?.id;
}

/** The same work, the same means or the same place. */
export const isAlike = (one: SavedStory, other: SavedStory) =>
  (one.values.work !== undefined && one.values.work === other.values.work) ||
  Object.entries(one.roles).some(
    ([role, { id }]) =>
      ["means", "asset", "place"].includes(role) && Object.values(other.roles).some((each) => each.id === id),
  );
