import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { Draft } from "../../engine/draft.ts";
import { fields, listOf, name, oneOf, text, whole } from "../../engine/fields.ts";
import { refuse } from "../../engine/refusal.ts";
import { type FilePart, filledIn } from "../file-part.ts";
import { HOOKS_SHOWN, WRITTEN_HOOKS } from "../hooks.ts";
import { CONTROLS, MINDS, type Mind, mindOf, TEMPERAMENTS, usualMind } from "../minds.ts";
import { FACTIONS, factionNamed } from "../records.ts";

const controls = Object.keys(CONTROLS) as Mind["control"][];
const temperaments = Object.keys(TEMPERAMENTS) as Mind["temperament"][];

export const autopilotRecords = {
  mind: z.strictObject({
    id: z.string(),
    control: z.enum(controls),
    temperament: z.enum(temperaments),
    rivals: z.array(z.string()),
    allies: z.array(z.string()),
  }),
  hooks: z.strictObject({ id: z.string(), texts: z.array(z.string()).max(HOOKS_SHOWN) }),
};

const mindFields = {
  control: oneOf(controls).optional().describe("Who plays it"),
  temperament: oneOf(temperaments).optional().describe("How the autopilot plays it"),
  rivals: listOf(name).optional().describe("A faction that it works against; these replace the old ones"),
  allies: listOf(name).optional().describe("A faction that it leaves alone; these replace the old ones"),
};

type MindChanges = z.output<z.ZodObject<typeof mindFields>>;

function putMind(draft: Draft, mind: Mind): void {
  if (JSON.stringify(mind) === JSON.stringify(usualMind(mind.id))) draft.remove(MINDS, mind.id);
  else draft.put(MINDS, mind);
}

function changeMind(draft: Draft, id: string, changes: MindChanges): void {
  const old = mindOf(draft, id);
  const ids = (names?: string[]) => names && [...new Set(names.map((each) => factionNamed(draft, each).id))];
  const [newRivals, newAllies] = [ids(changes.rivals), ids(changes.allies)];
  // Naming an old ally as a rival ends the alliance, and the other way about.
  const rivals = newRivals ?? old.rivals.filter((other) => !newAllies?.includes(other));
  const allies = newAllies ?? old.allies.filter((other) => !newRivals?.includes(other));
  const both = rivals.find((other) => allies.includes(other));
  if (both) refuse(`${draft.must(FACTIONS, both).name} cannot be both a rival and an ally.`);
  if ([...rivals, ...allies].includes(id)) refuse("A faction cannot be its own rival or ally.");
  const { control = old.control, temperament = old.temperament } = changes;
  putMind(draft, { id, control, temperament, rivals, allies });
}

export function forgetInMinds(draft: Draft, id: string): void {
  const others = (ids: string[]) => ids.filter((other) => other !== id);
  for (const mind of draft.all(MINDS)) {
    if (mind.id === id) draft.remove(MINDS, id);
    else putMind(draft, { ...mind, rivals: others(mind.rivals), allies: others(mind.allies) });
  }
}

export const autopilotCommands = {
  autopilot: command({
    about: "Say who plays a faction, and how the autopilot would",
    args: ["faction", "control"],
    input: fields({ faction: name, ...mindFields }),
    run({ draft }, { faction, ...changes }) {
      const { id, name } = factionNamed(draft, faction);
      changeMind(draft, id, changes);
      const { control, temperament } = mindOf(draft, id);
      return { summary: `Set the autopilot of ${name} to ${control}, ${temperament}` };
    },
  }),

  hook: command({
    about: "Write one of the gazette's hooks yourself, or give it back to the app",
    args: ["number", "text"],
    input: fields({ number: whole(1, HOOKS_SHOWN), text: text.optional().describe("The app's own, if left out") }),
    run({ draft }, { number, text = "" }) {
      const hooks = draft.editOne(WRITTEN_HOOKS);
      hooks.texts = Array.from({ length: HOOKS_SHOWN }, (_, at) =>
        at === number - 1 ? text : (hooks.texts[at] ?? ""),
      );
      return { summary: `Edit hook ${number}` };
    },
  }),
};

const stateSchema = fields({ hooks: listOf(text, HOOKS_SHOWN) });

/** Under `autopilot` in a world file. */
export const autopilotFile: FilePart<MindChanges, unknown, unknown, z.output<typeof stateSchema>> = {
  schemas: { faction: fields(mindFields), state: stateSchema },
  read({ draft, at }, { factions, state }) {
    for (const { id, sheet, path } of factions) at(path, () => changeMind(draft, id, sheet));
    if (state) draft.editOne(WRITTEN_HOOKS).texts = state.hooks;
  },
  write: {
    faction(state, id) {
      const mind = state.get(MINDS, id);
      const names = (ids: string[]) => ids.map((other) => state.must(FACTIONS, other).name);
      return (
        mind &&
        filledIn({
          control: mind.control,
          temperament: mind.temperament,
          rivals: names(mind.rivals),
          allies: names(mind.allies),
        })
      );
    },
    state(state) {
      const { texts } = state.one(WRITTEN_HOOKS);
      return texts.some(Boolean) ? { hooks: texts } : undefined;
    },
  },
};
