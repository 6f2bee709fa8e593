import { named } from "../engine/names.ts";
import { kind, pagedKind, type State, single } from "../engine/state.ts";
import type { CampaignInfo, Decision, Faction, Picture, Place, Reminder, Settled, Story } from "./schema.ts";

export const CAMPAIGN = single<CampaignInfo>("campaign", {
  id: "campaign",
  name: "A new campaign",
  notes: "",
  picture: null,
});
export const FACTIONS = kind<Faction>("faction");
export const PLACES = kind<Place>("place");
export const REMINDERS = kind<Reminder>("reminder");
export const DECISIONS = kind<Decision>("decision");

export const STORIES = pagedKind<Story>("story");
export const SETTLED = pagedKind<Settled>("settled");
export const PICTURES = pagedKind<Picture>("picture");

export const factionNamed = (state: State, name: string): Readonly<Faction> =>
  state.get(FACTIONS, name) ?? named(state.all(FACTIONS), name, "There is no faction");

export const placeNamed = (state: State, name: string): Readonly<Place> =>
  named(state.all(PLACES), name, "There is no place");
