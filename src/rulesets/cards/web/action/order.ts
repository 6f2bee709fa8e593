import type { State } from "../../../../engine/records/state.ts";
import { capital } from "../../../../engine/text/words.ts";
import { chooseMove, orderFor } from "../../autopilot/choose.ts";
import { biggestAsset } from "../../rules/action/act.ts";
import type { Action, Order } from "../../rules/action/plan.ts";
import type { Edges } from "../../rules/commands/act.ts";
import type { Asset } from "../../rules/records.ts";
import { ASSETS, assetsInPlay, CARDS, CLOCKS, cardHolders, clocksOf, isFull } from "../../rules/records.ts";
import type { Focus } from "../card/data.ts";
import { type RewardChoice, rewardChoice, rewardInput } from "../fields.tsx";

/** The action panel's form. */
export interface Choices {
  what: string;
  reward: RewardChoice;
  edges: Edges;
  /** A faction's id; empty against the world. */
  against: string;
  /** An asset's id; empty when the rival declines. */
  defender: string;
  defenderEdges: Edges;
}

/** Starts with the rival's biggest die defending. */
export function facing(state: State, against: string): Pick<Choices, "against" | "defender" | "defenderEdges"> {
  return { against, defender: biggestAsset(state, against)?.id ?? "", defenderEdges: {} };
}

export const firstRival = (state: State, faction: string): string =>
  clocksOf(state, faction).find(({ war }) => war)?.war ?? cardHolders(state).find(({ id }) => id !== faction)?.id ?? "";

/** The enemy whom the chosen reward sets the faction against, if it is a war clock. */
export const enemyOf = (state: State, reward: RewardChoice): string | undefined =>
  state.get(CLOCKS, rewardInput(reward).clock ?? "")?.war ?? undefined;

/** The faction's first unfinished project is the likeliest thing for it to do. */
export function firstChoices(state: State, asset: Asset, counter: boolean): Choices {
  const project = counter ? undefined : clocksOf(state, asset.faction).find((clock) => !isFull(clock) && !clock.war);
  const reward = rewardChoice(null, project && `clock ${project.id}`);
  return { what: "", reward, edges: {}, ...facing(state, "") };
}

/** The autopilot's order for this asset's faction, as the form holds it. */
export function suggestedChoices(state: State, asset: Asset): Choices | null {
  const move = chooseMove(state, asset.faction);
  if (!move) return null;
  const order = orderFor(state, move);
  const { newAsset, wealth, against } = order;
  const key = (["clock", "erase", "stepUp"] as const).find((each) => order[each]);
  const pick = key ? `${key} ${order[key]}` : newAsset ? "newAsset" : "wealth";
  const reward = { ...rewardChoice(null, pick), assetName: newAsset?.name ?? "", wealth: wealth ?? 1 };
  return {
    what: "",
    reward,
    edges: { strength: order.strength, weakness: order.weakness },
    ...facing(state, against ?? enemyOf(state, reward) ?? ""),
  };
}

/** The form without whatever has been deleted or finished since it was chosen. */
export function stillOffered(state: State, choices: Choices): Choices {
  const { against, defender, reward } = choices;
  const { clock, erase, stepUp } = rewardInput(reward);
  const aimedAt = state.get(CLOCKS, clock ?? erase ?? "");
  const isGone = clock || erase ? !aimedAt || isFull(aimedAt) : stepUp && !state.get(ASSETS, stepUp);
  const rival = state.get(CARDS, against) ? against : "";
  const faces = rival === against && (!defender || assetsInPlay(state, rival).some(({ id }) => id === defender));
  return { ...choices, ...(isGone && { reward: rewardChoice(null) }), ...(!faces && facing(state, rival)) };
}

export function orderOf(choices: Choices): Omit<Order, "faction" | "asset"> {
  const { what, reward, edges, against, defender, defenderEdges } = choices;
  const defence = Object.entries(defenderEdges).map(([edge, value]) => [`defender${capital(edge)}`, value]);
  return {
    what,
    ...rewardInput(reward),
    ...edges,
    ...(against && { against }),
    ...(against && defender && { defender, ...Object.fromEntries(defence) }),
  };
}

export function focusOf(asset: Asset, choices: Choices, action: Action | undefined): Focus {
  const side = ({ id, faction }: Asset, edges: Edges, stakes: Action["actor"]["stakes"] = []) => ({
    faction,
    asset: id,
    strength: edges.strength ?? false,
    weakness: edges.weakness ?? false,
    marks: Object.fromEntries(
      stakes.flatMap((stake) => ("clock" in stake && stake.segments > 0 ? [[stake.clock.id, stake.segments]] : [])),
    ),
  });
  const { defender } = action ?? {};
  return [
    side(asset, choices.edges, action?.actor.stakes),
    ...(defender ? [side(defender.asset, choices.defenderEdges, defender.stakes)] : []),
  ];
}
