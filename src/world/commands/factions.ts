import { command, type Play } from "../../engine/command.ts";
import { fields, name, text, whole } from "../../engine/fields.ts";
import { LIMITS } from "../../engine/limits.ts";
import { requireFreeName } from "../../engine/names.ts";
import { addFaction, addPlace, FACTION_TAKEN, PLACE_TAKEN } from "../factions.ts";
import { colour, emblem, visibility } from "../inputs.ts";
import { FACTIONS, factionNamed, PLACES, placeNamed } from "../records.ts";

const placeFields = {
  notes: text.optional().describe("For the GM alone, always"),
  visibility: visibility.optional().describe("What the players know of it"),
};

export const factionFields = {
  tagline: text.optional().describe("A line under the name"),
  colour: colour.optional().describe("The colour of its crest"),
  emblem: emblem.optional().describe("The emblem on its crest"),
  ...placeFields,
};

const newName = name.optional().describe("A new name");

/** `forget` lets every ruleset clear its sheets before a faction or place goes. */
export const factionCommands = (forget: (play: Play, id: string) => void) => ({
  "faction.add": command({
    about: "Add a faction with no sheet yet",
    args: ["name"],
    input: fields({ name, ...factionFields }),
    run: ({ draft }, input) => ({ summary: `Add ${input.name}`, id: addFaction(draft, input).id }),
  }),

  "faction.edit": command({
    about: "Change a faction's name, crest, notes or visibility",
    args: ["faction"],
    input: fields({ faction: name, name: newName, ...factionFields }),
    run({ draft }, { faction, colour, emblem, ...changes }) {
      const { id, crest } = factionNamed(draft, faction);
      if (changes.name) requireFreeName(draft.all(FACTIONS), changes.name, FACTION_TAKEN, id);
      const newCrest = { colour: colour ?? crest.colour, emblem: emblem ?? crest.emblem };
      return { summary: `Edit ${draft.patch(FACTIONS, id, { ...changes, crest: newCrest }).name}` };
    },
  }),

  "faction.move": command({
    about: "Move a faction to another place in the list",
    args: ["faction", "position"],
    input: fields({ faction: name, position: whole(1, LIMITS.factions).describe("1 for first") }),
    run({ draft }, input) {
      const moved = factionNamed(draft, input.faction);
      const ranks = draft.all(FACTIONS).map(({ rank }) => rank);
      const order = draft.all(FACTIONS).filter(({ id }) => id !== moved.id);
      order.splice(input.position - 1, 0, moved);
      for (const [at, { id }] of order.entries()) draft.patch(FACTIONS, id, { rank: ranks[at] });
      return { summary: `Move ${moved.name}` };
    },
  }),

  "faction.delete": command({
    about: "Delete a faction and all its sheets (its stories stay)",
    args: ["faction"],
    input: fields({ faction: name }),
    run(play, input) {
      const faction = factionNamed(play.draft, input.faction);
      forget(play, faction.id);
      play.draft.remove(FACTIONS, faction.id);
      return { summary: `Delete ${faction.name}` };
    },
  }),

  "place.add": command({
    about: "Add a place",
    args: ["name"],
    input: fields({ name, ...placeFields }),
    run: ({ draft }, input) => ({ summary: `Add ${input.name}`, id: addPlace(draft, input).id }),
  }),

  "place.edit": command({
    about: "Change a place's name, notes or visibility",
    args: ["place"],
    input: fields({ place: name, name: newName, ...placeFields }),
    run({ draft }, { place, ...changes }) {
      const { id } = placeNamed(draft, place);
      if (changes.name) requireFreeName(draft.all(PLACES), changes.name, PLACE_TAKEN, id);
      return { summary: `Edit ${draft.patch(PLACES, id, changes).name}` };
    },
  }),

  "place.delete": command({
    about: "Delete a place",
    args: ["place"],
    input: fields({ place: name }),
    run(play, input) {
      const place = placeNamed(play.draft, input.place);
      forget(play, place.id);
      play.draft.remove(PLACES, place.id);
      return { summary: `Delete ${place.name}` };
    },
  }),
});
