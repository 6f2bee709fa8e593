/** All that players may be given. It is built field by field, and a strict schema stops anything more. */

import * as z from "zod";
import type { State } from "../engine/records/state.ts";
import { commonSight } from "../world/common-sight.ts";
import { GOALS } from "../world/goals/records.ts";
import type { PlainView } from "../world/kinds/plain-parts.ts";
import { dateSchema as date, viewSchema } from "../world/kinds/schemas.ts";
import { PEOPLE } from "../world/people/records.ts";
import { FACTIONS, PLACES } from "../world/records.ts";
import type { Part, Ruleset } from "../world/ruleset.ts";
import { sharedThrough } from "../world/shared-view.ts";
import { PACTS, TIES } from "../world/ties/records.ts";
import type { Lens } from "../world/visibility.ts";
import { lensOfViewer } from "../world/visibility.ts";
import type { Game, RulesOf, ShippedRuleset } from "./game.ts";
import { type StoryView, storyView, viewStories } from "./heard.ts";
import type { ViewQuery } from "./host/host.ts";
import type { Store } from "./host/store.ts";

const partyView = z.strictObject({
  name: z.string(),
  members: z.array(z.string()),
  standing: z.array(z.strictObject({ faction: z.string(), standing: z.int() })),
  debts: z.array(
    z.strictObject({
      faction: z.string().nullable(),
      debtor: z.enum(["party", "faction"]),
      amount: z.int(),
      favour: z.string(),
    }),
  ),
  jobs: z.array(
    z.strictObject({
      title: z.string(),
      task: z.string(),
      patron: z.string(),
      faction: z.string(),
      place: z.string().nullable(),
      pay: z.string(),
      deadline: date,
      taken: z.boolean(),
    }),
  ),
});

const mapView = z.strictObject({
  picture: z.string().nullable(),
  box: z.tuple([z.int(), z.int(), z.int(), z.int()]),
  pins: z.array(z.strictObject({ place: z.string(), x: z.int(), y: z.int(), outline: z.string() })),
  borders: z.array(z.string()),
});

const sharedView = z.strictObject({
  name: z.string(),
  today: date,
  /** The faction whose player this is for; null for all the players. */
  viewer: z.string().nullable(),
  factions: z.array(viewSchema(FACTIONS)),
  places: z.array(viewSchema(PLACES)),
  people: z.array(viewSchema(PEOPLE, { secret: z.string().optional() })),
  ties: z.array(viewSchema(TIES)),
  pacts: z.array(viewSchema(PACTS)),
  /** Faction by faction. `next` marks one that is not yet in hand. */
  goals: z.array(viewSchema(GOALS, { next: z.boolean() })),
  /** Left out for a campaign with no party. */
  party: partyView.exactOptional(),
  /** The GM's own map, once it is shared. `picture` is a digest of it. */
  map: mapView.optional(),
  stories: z.array(storyView),
});

export type { StoryView };

type PartOf<R extends Ruleset> = RulesOf<R> extends { view: { schema: infer S } } ? z.infer<S> : PlainView;

/** Each ruleset's part is under its id. */
export type PlayerView<Extra extends Ruleset = never> = z.infer<typeof sharedView> & {
  [R in ShippedRuleset | Extra as R["id"]]: PartOf<R>;
};

const compiled = new WeakMap<z.ZodType, z.ZodType | null>();

/** A schema is compiled for its second use, so that a command which builds one view does not wait for that. */
function quickest(schema: z.ZodType): z.ZodType {
  const known = compiled.get(schema);
  compiled.set(schema, known === undefined ? null : (known ?? z.compile(schema)));
  return compiled.get(schema) ?? schema;
}

const checked = (lens: Lens, schema: z.ZodType, part: unknown) => (lens.isGm ? part : quickest(schema).parse(part));

const partThrough = commonSight((lens, view: Part["rules"]["view"]) => checked(lens, view.schema, view.build(lens)));

/** All but the stories. Through the GM's lens it has every field, and nothing is left out. Views share their parts. */
export function viewThrough(game: Game, lens: Lens): PlayerView {
  const shared: z.infer<typeof sharedView> = { ...sharedThrough(lens), stories: [] };
  const parts = game.parts.map(({ ruleset, rules }) => [ruleset.id, partThrough(lens, rules.view)]);
  return Object.assign(checked(lens, sharedView, shared) as typeof shared, Object.fromEntries(parts));
}

export async function playerView(
  game: Game,
  state: State,
  store: Pick<Store, "rows">,
  query: ViewQuery,
): Promise<PlayerView> {
  const lens = lensOfViewer(state, query.viewer);
  return { ...viewThrough(game, lens), stories: await viewStories(lens, store, query) };
}
