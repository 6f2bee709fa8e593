/** All that players may be given. It is built field by field, and a strict schema stops anything more. */
import * as z from "zod";
import type { State } from "../engine/state.ts";
import { CALENDAR, dateOf, today } from "../world/calendar.ts";
import { heard } from "../world/chronicle.ts";
import { CAMPAIGN, FACTIONS, PLACES, STORIES } from "../world/records.ts";
import { crestSchema, type Story } from "../world/schema.ts";
import type { Lens } from "../world/visibility.ts";
import type { Game } from "./game.ts";
import type { ViewQuery } from "./host.ts";
import { lensOfViewer } from "./lens.ts";
import { saysAll, searchTerms } from "./rows.ts";
import type { RulesetId, RulesOf } from "./rulesets.ts";
import type { Store } from "./store.ts";

const date = z.strictObject({ year: z.int(), month: z.string(), day: z.int() });

const storyView = z.strictObject({ date, headline: z.string(), text: z.string().optional() });

const sharedView = z.strictObject({
  name: z.string(),
  today: date,
  /** The faction whose player this is for; null for all the players. */
  viewer: z.string().nullable(),
  factions: z.array(z.strictObject({ name: z.string(), crest: crestSchema, tagline: z.string().optional() })),
  places: z.array(z.strictObject({ name: z.string() })),
  stories: z.array(storyView),
});

export type StoryView = z.infer<typeof storyView>;
export type PlayerView = z.infer<typeof sharedView> & { [Id in RulesetId]: z.infer<RulesOf<Id>["view"]["schema"]> };

function viewStory(lens: Lens, story: Story): StoryView {
  const { headline, text } = heard(lens, story);
  return { date: dateOf(lens.state.one(CALENDAR), story.day), headline, ...(story.visibility === "open" && { text }) };
}

async function viewStories(lens: Lens, store: Pick<Store, "rows">, { search, limit }: ViewQuery): Promise<StoryView[]> {
  const terms = searchTerms(search);
  // The store would search the GM's wording, and a match there would tell players what it says.
  const rows = await store.rows({ kind: STORIES.name, revealed: true, limit: terms.length > 0 ? undefined : limit });
  const stories = (rows as Story[]).map((story) => viewStory(lens, story));
  return stories.filter(({ headline, text = "" }) => saysAll({ headline, text }, terms)).slice(0, limit);
}

export async function playerView(
  game: Game,
  state: State,
  store: Pick<Store, "rows">,
  query: ViewQuery,
): Promise<PlayerView> {
  const lens = lensOfViewer(state, query.viewer);
  const shared = sharedView.parse({
    name: state.one(CAMPAIGN).name,
    today: dateOf(state.one(CALENDAR), today(state)),
    viewer: lens.faction && state.must(FACTIONS, lens.faction).name,
    factions: state
      .all(FACTIONS)
      .filter((faction) => lens.knows(faction))
      .map((faction) => ({
        name: faction.name,
        crest: { colour: faction.crest.colour, emblem: faction.crest.emblem },
        ...(lens.sight(faction) === "open" && { tagline: faction.tagline }),
      })),
    places: state.all(PLACES).flatMap((place) => (lens.knows(place) ? { name: place.name } : [])),
    stories: await viewStories(lens, store, query),
  });
  const sheets = game.parts.map(({ ruleset, rules }) => [ruleset.id, rules.view.schema.parse(rules.view.build(lens))]);
  return { ...shared, ...Object.fromEntries(sheets) };
}
