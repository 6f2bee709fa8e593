import type { LocalHost } from "../campaign/host/local-host.ts";
import type { Cursor } from "../campaign/host/rows.ts";
import { mapPictureOf } from "../campaign/map-picture.ts";
import { type PlayerView, viewThrough } from "../campaign/views.ts";
import type { State } from "../engine/records/state.ts";
import type { Source } from "../kit/book/part.ts";
import { valueIn } from "../world/kinds/define.ts";
import { STORIES } from "../world/records.ts";
import type { Ruleset } from "../world/ruleset.ts";
import type { SavedStory, Story } from "../world/schema.ts";
import { GM, Lens } from "../world/visibility.ts";
import { spell } from "../world/wording.ts";

/** As much of a story as an export prints for the GM. */
export interface Chronicled extends Pick<Story, "id" | "day" | "visibility" | "headline" | "text" | "detail" | "harm"> {
  /** How true the rumour is that the players were told, if they were told one. */
  rumour: string | undefined;
}

/** A source with every ruleset's part of the view, and the stories. The GM's stories are in `gm`. */
export interface WholeSource extends Source {
  view: PlayerView;
  rulesets: readonly Ruleset[];
  gm: (Source["gm"] & { stories: Chronicled[] }) | null;
}

export const ownPart = ({ view }: WholeSource, { id }: Ruleset): unknown => valueIn(view, id) ?? null;

/** A whole chronicle as it is saved would take ten times the memory, and lock the file for as long as it took to read. */
const STORIES_AT_ONCE = 400;

/** Newest first. */
async function chronicleOf(host: LocalHost, state: State, most = Number.POSITIVE_INFINITY): Promise<Chronicled[]> {
  const all: Chronicled[] = [];
  for (let before: Cursor | undefined; all.length < most; ) {
    const limit = Math.min(STORIES_AT_ONCE, most - all.length);
    const page = (await host.store.rows({ kind: STORIES.name, before, limit })) as SavedStory[];
    for (const { id, day, rank, visibility, headline, text, detail, harm, rumour } of page) {
      all.push({
        id,
        day,
        visibility,
        rumour: rumour?.told?.truth,
        headline: spell(state, headline),
        text: spell(state, text),
        detail: spell(state, detail),
        harm: spell(state, harm),
      });
      before = { day, rank };
    }
    if (page.length < limit) break;
  }
  return all;
}

/** `limit` is how many of the newest stories to read. */
export async function sourceOf(host: LocalHost, viewer: string | undefined, limit?: number): Promise<WholeSource> {
  const [game, { state }] = await Promise.all([host.game(), host.snapshot()]);
  const { rulesets } = game;
  const mapPicture = () => mapPictureOf(host, viewer === undefined);
  if (viewer !== undefined) return { rulesets, mapPicture, view: await host.view({ viewer, limit }), gm: null };
  const stories = await chronicleOf(host, state, limit);
  return { rulesets, mapPicture, view: viewThrough(game, new Lens(state, GM)), gm: { state, stories } };
}
