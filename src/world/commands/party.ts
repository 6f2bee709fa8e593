import { command } from "../../engine/command.ts";
import { fields, flag, name, text } from "../../engine/fields.ts";
import type { Draft } from "../../engine/records/draft.ts";
import type { State } from "../../engine/records/state.ts";
import { refuse } from "../../engine/refusal.ts";
import { count } from "../../engine/text/words.ts";
import { today } from "../calendar/calendar.ts";
import { option, raise, settle } from "../decisions.ts";
import { JOBS } from "../jobs/records.ts";
import { editRecord } from "../kinds/edit.ts";
import { inputsOf } from "../kinds/schemas.ts";
import { applyChanges, expectScenes, UNSEEN_DAYS } from "../party/deeds.ts";
import { Effects } from "../party/effects.ts";
import { standingInput } from "../party/file.ts";
import { DEBTS, hasParty, PARTY, REASONS, SCENES, STANDINGS, UNSEEN, type Unseen } from "../party/records.ts";
import { bringScene, castOfScene, endScene, SCENE_TEXTS, sceneOf } from "../party/scenes.ts";
import { refTo, THE_PARTY, typedWithSlots } from "../party/slots.ts";
import { changeStanding, editStanding, standingText } from "../party/standing.ts";
import { nameIn } from "../party/verbs.ts";
import { PEOPLE } from "../people/records.ts";
import { DECISIONS, FACTIONS, factionNamed, PLACES } from "../records.ts";

const factsOf = (type: string, { target, person, place, verb, words }: Unseen) => ({
  type,
  roles: {
    party: THE_PARTY,
    target: refTo(FACTIONS, target),
    person: refTo(PEOPLE, person),
    place: refTo(PLACES, place),
  },
  values: { verb, words },
});

function askIfFoundOut(draft: Draft, deed: Unseen): void {
  const { id, changes } = deed;
  const answer = (key: string, more = {}) => option(key, "party.found", { deed: id, ...more });
  draft.patch(UNSEEN, id, { asks: null });
  raise(draft, {
    source: "party",
    topic: "found",
    about: [id],
    suggested: null,
    factions: draft.all(FACTIONS).flatMap((each) => (Object.hasOwn(changes, each.id) ? each.id : [])),
    facts: factsOf("party.suspected", deed),
    options: [answer("found"), answer("later", { later: true }), answer("never", { never: true })],
  });
}

function unseenCalled(state: State, typed: string): Readonly<Unseen> {
  const all = state.all(UNSEEN);
  return (
    state.get(UNSEEN, typed) ??
    all[Number(typed) - 1] ??
    refuse(`There is no unseen deed “${typed}”: the party has ${count(all.length, "unseen deed")}.`)
  );
}

export const partyCommands = {
  "party.set": command({
    about: "Start the party, or change its name or members",
    args: ["name"],
    input: fields(inputsOf(PARTY)),
    run({ draft }, input) {
      const verb = hasParty(draft) ? "Edit" : "Start";
      draft.editOne(PARTY);
      return { summary: `${verb} ${editRecord(draft, PARTY, PARTY.initial.id, input).name.replace(/^The /, "the ")}` };
    },
  }),

  "party.delete": command({
    about: "Take the party out of the campaign, with its standing, debts and jobs; its stories stay",
    input: fields({}),
    run({ draft }) {
      if (!hasParty(draft)) refuse("There is no party.");
      for (const kind of [JOBS, SCENES, DEBTS, UNSEEN, REASONS, STANDINGS, PARTY])
        for (const { id } of draft.all<{ id: string }>(kind)) draft.remove(kind, id);
      return { summary: "Delete the party" };
    },
  }),

  "party.stand": command({
    about: "Set the party’s standing with a faction, and touch nothing else",
    args: ["faction", "standing", "because"],
    input: fields({
      faction: name,
      standing: standingInput,
      because: text.optional().describe("Why, in your words"),
      secret: flag.optional().describe("The players go on thinking that it is as it was"),
    }),
    run({ draft }, { faction, standing, because = "", secret }) {
      const { id } = factionNamed(draft, faction);
      draft.editOne(PARTY);
      const change = standing - editStanding(draft, id).value;
      const why = { verb: null, greatly: false, target: id, person: null, place: null, words: because, story: null };
      if (change !== 0 || because) changeStanding(draft, id, change, why, false);
      if (!secret) editStanding(draft, id).known = standing;
      return { summary: `The party stands at ${standingText(standing)} with ${nameIn(draft, id)}` };
    },
  }),

  "party.scene": command({
    about: "Change a faction’s move or offer, or drop it",
    args: ["faction"],
    input: fields({
      faction: name,
      ...inputsOf(SCENES),
      drop: flag.optional().describe("It does not happen; another may follow"),
    }),
    run({ draft }, { faction, drop, ...changes }) {
      const { id } = factionNamed(draft, faction);
      const old = sceneOf(draft, id) ?? refuse(`There is no move or offer from ${nameIn(draft, id)}.`);
      const which = `the ${old.kind} from ${nameIn(draft, id)}`;
      if (drop) {
        endScene(draft, old);
        return { summary: `Drop ${which}` };
      }
      const scene = editRecord(draft, SCENES, old.id, changes);
      for (const part of SCENE_TEXTS)
        if (changes[part] !== undefined) scene[part] = typedWithSlots(draft, scene[part], castOfScene(scene));
      return { summary: `Edit ${which}` };
    },
  }),

  "party.found": command({
    about: "Have an unseen deed found out, with the change of standing that it was spared",
    args: ["deed"],
    input: fields({
      deed: name.describe("Its number among the unseen deeds, or its id"),
      later: flag.optional().describe(`Not yet: ask again in ${UNSEEN_DAYS} days`),
      never: flag.optional().describe("It never comes out"),
    }),
    run({ draft, table }, input) {
      const deed = unseenCalled(draft, input.deed);
      const key = input.later ? "later" : input.never ? "never" : "found";
      for (const open of draft.where(DECISIONS, "topic", "found"))
        if (open.about[0] === deed.id) settle(draft, open, { option: key });
      const effects = new Effects(draft, 0, []);
      if (input.later) draft.patch(UNSEEN, deed.id, { asks: today(draft) + UNSEEN_DAYS });
      else draft.remove(UNSEEN, deed.id);
      if (key !== "found")
        return { summary: `An unseen deed stays hidden${input.later ? " for now" : ""}`, effects: effects.all };
      const { verb, greatly, target, person, place, words } = deed;
      const story = table.emit(() => ({ ...factsOf("party.found", deed), causes: [deed.story], weight: 4 })) ?? null;
      const changes = draft
        .all(FACTIONS)
        .flatMap(({ id }): [string, number][] =>
          Object.hasOwn(deed.changes, id) ? [[id, deed.changes[id] as number]] : [],
        );
      applyChanges(draft, effects, changes, { verb, greatly, target, person, place, words, story });
      expectScenes(draft, [effects]);
      return { summary: "An unseen deed is found out", effects: effects.all };
    },
  }),

  "party.review": command({
    about: "Bring the moves and offers that are due; Advance does this",
    input: fields({}),
    run({ draft }) {
      for (const scene of draft.all(SCENES)) if (!scene.came && scene.day <= today(draft)) bringScene(draft, scene);
      for (const deed of draft.all(UNSEEN))
        if (deed.asks !== null && deed.asks <= today(draft)) askIfFoundOut(draft, deed);
      return { summary: "Word of the party gets round" };
    },
  }),
};
