import { sum } from "../../../../engine/arithmetic.ts";
import { stream } from "../../../../engine/dice/streams.ts";
import type { Draft } from "../../../../engine/records/draft.ts";
import type { State } from "../../../../engine/records/state.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { called } from "../../../../engine/text/names.ts";
import { figure } from "../../../../engine/text/words.ts";
import { offer, option } from "../decisions.ts";
import { facts, placeRef } from "../facts.ts";
import { houseOf } from "../house.ts";
import { dollars, familiesText, PLUNDER, share } from "../numbers.ts";
import type { OrderInput } from "../orders/inputs.ts";
import { anger } from "../reactions/attitudes.ts";
import { controls, DOMAINS, type Domain, placeName, SETTLEMENTS, type Settlement, seatedIn } from "../records.ts";
import { earn } from "../sheets/changes.ts";
import { armyNamed, controlledNamed } from "../sheets/look-up.ts";
import type { Action, Estimate, Terms } from "./action.ts";

export function estimatePlunder(state: State, actor: Domain, input: OrderInput<"plunder">): Estimate {
  const main = controlledNamed(state, actor, input.settlement);
  const army = armyNamed(state, actor, input.army);
  const where = placeName(state, main.id);
  if (main.families === 0) refuse(`${where} has no Families to plunder.`);
  if (army.troops === 0) refuse(`${army.name} has no troops.`);
  if (army.br < main.families)
    refuse(
      `${army.name} has a BR of ${figure(army.br)}, too little for the ${familiesText(main.families)} of ${where}.`,
    );
  const others = [...new Set(input.also?.map((name) => controlledNamed(state, actor, name)))];
  const large = others.find(({ families }) => families >= main.families);
  if (large) refuse(`${placeName(state, large.id)} must be smaller than ${where} to be plundered with it.`);

  const families = familiesIn([main, ...others]);
  const { plunderDays } = houseOf(state);
  const base = Math.ceil(plunderDays === "inverted" ? families / army.troops : army.troops / families);
  const obliterate = input.obliterate ?? false;
  return {
    terms: { place: main.id, also: others.map(({ id }) => id), armies: [army.name], obliterate },
    days: (base + others.length) * (obliterate ? PLUNDER.obliterate : 1),
    steps: [
      facts("working.enough", { br: army.br, families: main.families }),
      facts(`working.${plunderDays}`, { troops: army.troops, families, days: base }),
      ...(others.length > 0 ? [facts("working.added", { days: others.length })] : []),
      ...(obliterate ? [facts("working.obliterate", { times: PLUNDER.obliterate })] : []),
    ],
  };
}

/** An added settlement that has changed hands since is spared. */
const victims = (state: State, { faction, place, also }: Terms) =>
  [place as string, ...also].filter((id) => controls(state, faction, id)).map((id) => state.must(SETTLEMENTS, id));

const familiesIn = (places: readonly Settlement[]) => sum(places, ({ families }) => families);

/** Returns the factions seated there. */
function sack(draft: Draft, order: Terms, id: string): string[] {
  const town = draft.edit(SETTLEMENTS, id);
  const had = town.families;
  town.families = order.obliterate ? 0 : Math.floor(had / 2);
  const seated = seatedIn(draft, id).map((each) => each.id);
  for (const faction of had > 0 ? seated : []) {
    const domain = draft.edit(DOMAINS, faction);
    domain.best = Math.max(domain.best, domain.families);
    domain.families = Number((BigInt(domain.families) * BigInt(town.families)) / BigInt(had));
  }
  if (order.obliterate)
    Object.assign(town, { ruined: true, landmarks: [], shp: town.shp && share(town.shp, PLUNDER.ruinShp) });
  const { landmarks } = town;
  if (landmarks.length > 0) {
    const raze = (landmark: string, at: number) =>
      option(
        `raze${at + 1}`,
        "settlement",
        { place: id, destroy: [landmark] },
        { label: facts("destroy", { landmark }) },
      );
    const all = landmarks.length > 1 ? [option("all", "settlement", { place: id, landmarks: [] })] : [];
    offer(draft, "landmarks", {
      factions: [order.faction],
      about: [id],
      values: { place: placeRef(id), landmarks },
      options: [{ key: "spare" }, ...landmarks.slice(0, 4).map(raze), ...all],
    });
  }
  return seated;
}

export const plunder: Action = {
  obstacle(state, { faction, place, armies }) {
    if (!controls(state, faction, place)) return facts("obstacle.settlement");
    return called(state.must(DOMAINS, faction).armies, armies[0] ?? "") ? undefined : facts("obstacle.army");
  },

  means(state, order) {
    const places = victims(state, order);
    const pip = PLUNDER.dollars * familiesIn(places);
    const left = order.obliterate
      ? "Only ruins are left"
      : `${figure(sum(places, ({ families }) => Math.floor(families / 2)))} are left`;
    return `${dollars(PLUNDER.dollars)} × ${PLUNDER.dice}d6 × ${familiesText(familiesIn(places))}: ${dollars(pip * PLUNDER.dice)} to ${dollars(pip * PLUNDER.dice * 6)}. ${left}`;
  },

  resolve(play, order) {
    const { draft, table } = play;
    const places = victims(draft, order);
    const families = familiesIn(places);
    const faces = Array.from({ length: PLUNDER.dice }, () =>
      table.roll(6, stream("domains", order.faction, "plunder")),
    );
    const take = PLUNDER.dollars * sum(faces, (face) => face) * families;
    earn(draft, order.faction, take);
    const harmed = places.flatMap(({ id }) => sack(draft, order, id)).filter((id) => id !== order.faction);
    for (const faction of harmed) anger(play, faction, order.faction);
    return () => ({
      key: order.obliterate ? "plunder.ruin" : "plunder.sack",
      weight: 5,
      others: harmed,
      values: {
        places: places.map(({ id }) => placeRef(id)),
        take,
        army: order.armies[0],
        lost: families - familiesIn(victims(draft, order)),
      },
      smallPrint: { rate: PLUNDER.dollars, faces, families },
    });
  },
};
