import { command } from "../../../engine/command.ts";
import { ref } from "../../../engine/event.ts";
import { fields, name } from "../../../engine/fields.ts";
import { distinct, lookUp } from "../../../engine/text/names.ts";
import { capital, clip, count } from "../../../engine/text/words.ts";
import { type Crossovers, tellAnswer } from "../../../world/crossovers.ts";
import { option } from "../../../world/decisions.ts";
import { worded } from "../../../world/wording.ts";
import { stepAssetDown } from "./card/assets.ts";
import { NEW_ASSET_DIE, STARTER_DICE } from "./numbers.ts";
import { ASSETS, assetNamed, assetsOf, CARDS, holderNamed, isPromised } from "./records.ts";

const MOST_OFFERED = 3;
/** A card with this many assets is offered no more. */
const ROOM_ON_A_CARD = 6;

export const crossovers: Crossovers = {
  start({ call }, { name }, { size, profiles }) {
    const own = [...profiles.map(({ force }) => force), ...profiles.map(({ leader }) => leader)].flatMap(
      (each) => each || [],
    );
    const names = distinct([...own, "Loyal followers", "Informers", "War chest"]);
    const assets = (STARTER_DICE[size - 1] ?? []).map((die, at) => ({ name: names[at], die }));
    call({ command: "cards.invent", input: { name, assets } });
    return `an index card with ${count(assets.length, "asset")}`;
  },

  answers(state, { topic, faction, work }) {
    if (topic === "losses") {
      return assetsOf(state, faction)
        .slice(0, MOST_OFFERED)
        .map(({ id }, at) =>
          option(
            `asset${at + 1}`,
            "crossover.weaken",
            { faction, asset: id },
            { label: { type: "cards.weaken", roles: { asset: ref(ASSETS, id) } } },
          ),
        );
    }
    // One word keeps an article, or the gazette would take it for a proper name.
    const name = capital(clip(work?.replace(/^(?:an?|the) (?=\S+ )/i, "").replace(/^an? /i, "the ") ?? "", 200));
    if (
      !name ||
      !state.get(CARDS, faction) ||
      lookUp(assetsOf(state, faction), name) ||
      isPromised(state, faction, { name })
    )
      return [];
    if (assetsOf(state, faction).length >= ROOM_ON_A_CARD) return [];
    const label = { type: "cards.addWork", values: { name, die: NEW_ASSET_DIE } };
    return [option("asset", "cards.asset.add", { faction, name }, { label })];
  },
};

export const crossoverCommands = {
  "crossover.weaken": command({
    about: "Step an asset of a card down, for something that happened under another ruleset",
    args: ["faction", "asset"],
    input: fields({ faction: name, asset: name }),
    run(play, input) {
      const faction = holderNamed(play.draft, input.faction);
      const loss = stepAssetDown(play.draft, assetNamed(play.draft, faction, input.asset).id);
      tellAnswer(play, faction.id, false, loss);
      return { summary: `${faction.name}: ${worded(play.draft, loss).replace(/\.$/, "")}` };
    },
  }),
};
