import type { Draft } from "../engine/draft.ts";
import { LIMITS } from "../engine/limits.ts";
import { requireFreeName } from "../engine/names.ts";
import { refuse } from "../engine/refusal.ts";
import { newId } from "../engine/streams.ts";
import { figure } from "../engine/words.ts";
import { type Crest, freshCrest, inTheOpen } from "./crests.ts";
import { FACTIONS, PLACES } from "./records.ts";
import type { Faction, Place } from "./schema.ts";
import type { Visibility } from "./visibility.ts";

interface NewPlace {
  name: string;
  notes?: string | undefined;
  visibility?: Visibility | undefined;
}

export interface NewFaction extends NewPlace {
  tagline?: string | undefined;
  colour?: Crest["colour"] | undefined;
  emblem?: Crest["emblem"] | undefined;
}

export const FACTION_TAKEN = "There is already a faction";
export const PLACE_TAKEN = "There is already a place";

export function addFaction(draft: Draft, given: NewFaction): Faction {
  const others = draft.all(FACTIONS);
  if (others.length >= LIMITS.factions) refuse(`A campaign is limited to ${figure(LIMITS.factions)} factions.`);
  requireFreeName(others, given.name, FACTION_TAKEN);
  const { name, tagline = "", notes = "", visibility = "secret" } = given;
  const fresh = freshCrest(name, inTheOpen(others));
  const crest = { colour: given.colour ?? fresh.colour, emblem: given.emblem ?? fresh.emblem };
  return draft.append(FACTIONS, { id: newId(draft), name, tagline, crest, notes, visibility });
}

export function addPlace(draft: Draft, { name, notes = "", visibility = "secret" }: NewPlace): Place {
  if (draft.size(PLACES) >= LIMITS.places) refuse(`A campaign is limited to ${figure(LIMITS.places)} places.`);
  requireFreeName(draft.all(PLACES), name, PLACE_TAKEN);
  return draft.append(PLACES, { id: newId(draft), name, notes, visibility });
}
