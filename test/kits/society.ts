/** The world kit's people, ties and goals. */

import { AIMS, GOALS, TARGET_KINDS } from "../../src/world/goals/records.ts";
import { FATES, PEOPLE, SUCCESSIONS } from "../../src/world/people/records.ts";
import { FACTIONS, FORTUNES, PLACES } from "../../src/world/records.ts";
import { OMENS, UPHEAVAL_KINDS } from "../../src/world/seasons/records.ts";
import { LAST_KNOWN, PACTS, STANCES, TIES } from "../../src/world/ties/records.ts";
import { call } from "./kit.ts";

const one = (any, state, kind) => any.of(state.all(kind))?.id;
const two = (any, state) => ({ faction: one(any, state, FACTIONS), other: one(any, state, FACTIONS) });
const spot = (any, state) => ({ faction: one(any, state, FACTIONS), x: any.int(0, 1000), y: any.int(0, 1000) });
const sidesOf = (record) => ({ faction: record?.from, other: record?.to });

const person = (any, state) => ({
  role: any.maybe(any.name()),
  faction: any.maybe(one(any, state, FACTIONS)),
  leads: any.maybe(any.of([true, false]), 3),
  place: any.maybe(one(any, state, PLACES)),
  wants: any.maybe(any.text()),
  secret: any.maybe(any.text()),
  exposed: any.maybe(true, 4),
  fields: any.maybe([{ name: any.name(), value: any.text() }], 4),
  visibility: any.maybe(any.visibility()),
});

function goal(any, state) {
  const aim = any.of(Object.keys(AIMS));
  const aimed = any.maybe({ aim, target: one(any, state, TARGET_KINDS[AIMS[aim].at]) });
  // biome-ignore lint/suspicious/noThenProperty: it holds text
  return { text: any.name(), ...aimed, then: any.maybe(any.text()), visibility: any.maybe(any.visibility()) };
}

function chosen(any, state, kind) {
  const record = any.of(state.all(kind));
  return kind === GOALS ? { faction: record?.faction, goal: record?.id } : { ...sidesOf(record), pact: record?.id };
}

export const world = {
  people: [
    { name: "Old Nan", faction: "The Bystanders", leads: true, wants: "Quiet", visibility: "known" },
    { name: "Young Tom", faction: "The Bystanders", secret: "He saw it all" },
    { name: "The Stranger", faction: "The Unheard Of" },
  ],
  ties: [{ from: "The Bystanders", to: "The Unheard Of", stance: "rival", because: "A cut rope" }],
  seasons: { omens: [{ kind: "quarrel", subject: "The Bystanders", other: "The Unheard Of", day: "1 Frost 213" }] },
  pacts: [{ kind: "debt", from: "The Bystanders", to: "The Unheard Of", favour: "A night’s silence" }],
};

export const moves = {
  "person.add": (any, state) => ({ name: any.name(), ...person(any, state) }),
  "person.edit": (any, state) => ({
    person: one(any, state, PEOPLE),
    name: any.maybe(any.name()),
    ...person(any, state),
  }),
  "person.lead": (any, state) => ({ person: one(any, state, PEOPLE), faction: one(any, state, FACTIONS) }),
  "person.move": (any, state) => ({ person: one(any, state, PEOPLE), position: any.int(1, 3) }),
  "person.fate": (any, state) => ({
    person: one(any, state, PEOPLE),
    fate: any.of(FATES),
    by: any.maybe(one(any, state, FACTIONS)),
    unseen: any.maybe(true, 3),
  }),
  "person.suggest": (any, state) => ({ faction: one(any, state, FACTIONS), count: any.int(1, 3) }),
  "person.succeed": (any, state) => ({
    faction: one(any, state, SUCCESSIONS) ?? one(any, state, FACTIONS),
    person: any.maybe(any.name()),
  }),
  "person.delete": (any, state) => ({ person: one(any, state, PEOPLE) }),
  "tie.set": (any, state) => ({
    from: one(any, state, FACTIONS),
    to: one(any, state, FACTIONS),
    stance: any.of(STANCES),
    because: any.maybe(any.text()),
    mutual: any.maybe(true),
    visibility: any.maybe(any.visibility()),
  }),
  "tie.truce": (any, state) => ({ ...two(any, state), for: `${any.int(1, 60)}d` }),
  "tie.peace": (any, state) => sidesOf(any.of(state.where(TIES, "stance", "war"))),
  "tie.vassal": (any, state) => ({ faction: one(any, state, FACTIONS), liege: one(any, state, FACTIONS) }),
  "tie.debt": (any, state) => ({ ...two(any, state), amount: any.maybe(any.int(1, 900)), favour: any.maybe("A boat") }),
  "tie.terms": (any, state) => ({ ...chosen(any, state, PACTS), visibility: any.visibility() }),
  "tie.end": (any, state) => chosen(any, state, PACTS),
  "tie.arrange": (any, state) => ({ spots: [spot(any, state), spot(any, state)] }),
  "tie.lapse": () => ({}),
  "goal.set": (any, state) => ({ faction: one(any, state, FACTIONS), ...goal(any, state), next: any.maybe(true) }),
  "goal.edit": (any, state) => ({ ...chosen(any, state, GOALS), ...goal(any, state) }),
  "goal.move": (any, state) => ({ ...chosen(any, state, GOALS), position: any.int(1, 3) }),
  "goal.reach": (any, state) => ({ faction: one(any, state, FACTIONS) }),
  "goal.suggest": (any, state) => ({ faction: one(any, state, FACTIONS) }),
  "faction.fortune": (any, state) => ({
    faction: one(any, state, FACTIONS),
    fortune: any.of([...FORTUNES, "active", "active"]),
    by: any.maybe(one(any, state, FACTIONS)),
  }),
  "crossover.resize": (any, state) => ({
    faction: one(any, state, FACTIONS),
    ruleset: any.of(["cards", "domains", "regions"]),
    size: any.int(1, 5),
  }),
  "season.upheaval": (any, state) => ({
    kind: any.of(UPHEAVAL_KINDS),
    ...two(any, state),
    place: one(any, state, PLACES),
  }),
  "season.cancel": (any, state) => ({ faction: any.of(state.all(OMENS))?.subject }),
  "season.review": () => ({}),
  "goal.drop": (any, state) => chosen(any, state, GOALS),
};

export const references = (state) =>
  [PLACES, PEOPLE, SUCCESSIONS, TIES, PACTS, GOALS, OMENS].flatMap((kind) =>
    Object.entries(kind.fields).flatMap(([key, { to }]) =>
      to ? state.all(kind).flatMap((record) => [record[key] ?? []].flat().map((id) => [to, id])) : [],
    ),
  );

/** By what the GM reads on it, and not by the lens, which is under test. */
const secretOnes = ({ state, faction: own }, kind) =>
  state
    .all(kind)
    .filter(({ visibility, withFaction }) => visibility === "secret" && !withFaction)
    .filter(({ faction, leads = [], from, to }) => own === null || ![faction, from, to, ...leads].includes(own));

export function secretMoves(any, lens) {
  const { state } = lens;
  const others = state.all(FACTIONS).filter(({ id }) => id !== lens.faction);
  const [faction, other] = [any.of(others)?.id, any.of(others)?.id];
  const [hidden, aim] = [any.of(secretOnes(lens, PEOPLE))?.id, any.of(secretOnes(lens, GOALS))];
  const guarded = any.of(state.all(PEOPLE).filter(({ exposed }) => !exposed))?.id;
  const named = any.of(state.where(PEOPLE, "visibility", "known"))?.id;
  const tie = any.of(state.all(TIES).filter(({ visibility }) => visibility !== "open"));
  const untied = !state.all(TIES).some(({ from, to }) => from === faction && to === other);
  return [
    call("person.add", { name: any.name(), faction, wants: any.text() }),
    call("person.edit", { person: hidden, name: any.name(), role: any.name(), wants: any.text() }),
    call("person.edit", { person: guarded, secret: any.text(), notes: any.text(), fields: ["Eyes: Grey"] }),
    call("person.edit", { person: named, wants: any.text(), place: one(any, state, PLACES) }),
    call("tie.set", { from: untied ? faction : "", to: other, stance: any.of(["rival", "ally"]), because: any.text() }),
    call("tie.set", { from: tie?.from, to: tie?.to, stance: tie?.stance, because: any.text() }),
    call("tie.debt", { faction, other, favour: any.name() }),
    call("tie.arrange", { spots: [spot(any, state)] }),
    call("goal.edit", { faction: aim?.faction, goal: aim?.id, ...goal(any, state), visibility: "secret" }),
    call("faction.edit", { faction, tags: [any.name()], fields: ["Colours: Grey"] }),
  ].filter(({ command }) => command !== "goal.edit" || aim);
}

export function reveals(lens) {
  const known = (id) => lens.knows(lens.state.must(FACTIONS, id));
  const between = (kind) => secretOnes(lens, kind).filter(({ from, to }) => known(from) && known(to));
  return [
    ...secretOnes(lens, PEOPLE).map(({ id }) => call("person.edit", { person: id, visibility: "known" })),
    ...between(TIES)
      .filter(({ id }) => !lens.state.get(LAST_KNOWN, id))
      .map(({ from, to, stance }) => call("tie.set", { from, to, stance, visibility: "known" })),
    ...between(PACTS).map((pact) => call("tie.terms", { ...sidesOf(pact), pact: pact.id, visibility: "known" })),
    ...secretOnes(lens, GOALS)
      .filter(({ faction }) => known(faction))
      .map(({ faction, id }) => call("goal.edit", { faction, goal: id, visibility: "known" })),
  ];
}
