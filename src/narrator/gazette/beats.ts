/** Chooses which of a thread's stories its item tells. */
import type { Facts } from "../../engine/event.ts";
import { groupBy } from "../../engine/group-by.ts";
import type { SavedStory } from "../../world/schema.ts";
import { isAlike, type Moved, type Newsroom } from "./newsroom.ts";

export const MOST_TOLD = 3;

/** The few that matter most, in order of time. Those with the same `gist` go together, as one beat. */
export function beatsOf(
  { angleOf }: Newsroom,
  { lead, thread }: Moved,
  stories: readonly SavedStory[],
  gist: (story: SavedStory) => string,
): SavedStory[][] {
  // A faction's own affairs need have nothing to do with each other, so the slight ones are left out.
  const isAside = (story: SavedStory) =>
    thread.kind === "work" && !isAlike(story, lead) && story.weight + (angleOf(story as Facts).interest ?? 0) < 3;
  const isReplaced = (story: SavedStory, at: number) =>
    angleOf(story as Facts).replaces && stories.slice(at + 1).some(({ type }) => type === story.type);
  const kept = stories.filter((each, at) => each === lead || each.typed || !(isAside(each) || isReplaced(each, at)));
  const at = (group: SavedStory[]) => stories.indexOf(group.at(-1) as SavedStory);
  const worth = (group: SavedStory[]) =>
    group.includes(lead) || group[0]?.typed ? 9 : (group[0]?.weight ?? 0) + group.length / 4;
  return [...groupBy(kept, gist).values()]
    .sort((a, b) => worth(b) - worth(a) || at(b) - at(a))
    .filter((group, nth) => nth < MOST_TOLD - 1 || (nth < MOST_TOLD && worth(group) > 3) || group[0]?.typed)
    .sort((a, b) => at(a) - at(b));
}
