import type { Play } from "../../../../engine/command.ts";
import type { Facts } from "../../../../engine/event.ts";
import type { State } from "../../../../engine/records/state.ts";
import { profilesOf } from "../../../../world/crossovers.ts";
import { reportFall } from "../../../../world/fate/fortunes.ts";
import { breakPact } from "../../../../world/ties/pacts.ts";
import { stepAssetDown } from "../card/assets.ts";
import { announceFilled } from "../card/card.ts";
import { followThrough } from "../card/goal.ts";
import { declarationOf } from "../card/war.ts";
import { askForWords, offerCounter } from "../decisions.ts";
import { houseOf } from "../house.ts";
import type { Asset } from "../records.ts";
import { ASSETS, assetsInPlay, assetsOf, CARDS, type Clock, TURN } from "../records.ts";
import { type Action, type Stake, win } from "./plan.ts";
import { type Thrown, throwDice, type Verdict, verdictOf } from "./roll.ts";
import { actionEvent, deedOf, resultText } from "./stories.ts";

export interface Resolution {
  /** Against the world, only `attacker` (a success) or `bothFail`. */
  verdict: Verdict;
  /** Null for a counter-attack that needs no roll. */
  attack: Thrown | null;
  defence: Thrown | null;
  /** The clock that the roll filled, as it stood before. */
  finished: Clock | undefined;
  /** The ids of the stories that led to it. */
  causes: (string | null | undefined)[];
  gains: Facts[];
  losses: Facts[];
}

/** Must be asked before the stakes are paid, which changes the clocks that they hold. */
function clockFilledBy(stakes: readonly Stake[]): Clock | undefined {
  let filled: Clock | undefined;
  for (const stake of stakes) {
    if (!("clock" in stake) || stake.clock.filled + stake.segments < stake.clock.segments) continue;
    if (!filled || (stake.clock.war && !filled.war)) filled = stake.clock;
  }
  return filled && { ...filled };
}

/** Rolls an action and applies what comes of it. */
export function resolve({ draft, table }: Play, action: Action): Resolution {
  const { actor, defender } = action;
  const causes = [action.cause, action.breach && breakPact(draft, actor.faction.id, action.breach.victim)];
  const automatic = action.purpose === "counter" && houseOf(draft).counter === "automatic";
  const attack = automatic ? null : throwDice(table, actor.roll);
  const defence = defender && throwDice(table, defender.roll);
  const unopposed = !attack || attack.succeeded ? "attacker" : "bothFail";
  const verdict = attack && defence ? verdictOf(attack, defence, houseOf(draft).tie) : unopposed;

  const resolution: Resolution = { verdict, attack, defence, finished: undefined, causes, gains: [], losses: [] };
  const sides = [
    { side: actor, thrown: attack, won: verdict === "attacker" },
    { side: defender, thrown: defence, won: verdict === "defender" },
  ];
  for (const { side, thrown, won } of sides) {
    if (!side) continue;
    if (thrown && side.roll.bonuses.some(({ from }) => from === "deeds")) draft.edit(CARDS, side.faction.id).edge = 0;
    if (won) {
      resolution.finished = clockFilledBy(side.stakes);
      if (resolution.finished) resolution.causes.push(declarationOf(draft, resolution.finished));
      // The reward comes first, so that an asset can be stepped up by the roll that also wears it down.
      resolution.gains = win(draft, side);
    }
    if (won && thrown?.outcome === "costly") askForWords(draft, "cost", side.faction.id, deedOf(action));
    if (!won && side.along) askForWords(draft, "consequences", side.faction.id, deedOf(action));
    if (thrown?.stepsDown) resolution.losses.push(stepAssetDown(draft, side.asset.id));
  }
  const story = table.emit(() => actionEvent(draft, action, resolution));
  if (defender && verdict === "defender" && draft.get(ASSETS, defender.asset.id)) {
    offerCounter(draft, defender.asset, actor.faction.id, story);
  }
  if (resolution.finished) announceFilled(draft, resolution.finished, story);
  const winner = sides.find(({ won }) => won)?.side;
  if (winner) followThrough(draft, winner.faction.id, resolution.gains, story);
  for (const [side, other] of [
    [actor, defender],
    [defender, actor],
  ]) {
    // A card that is all of its faction, and is played by hand, just lies dormant.
    if (
      side &&
      assetsOf(draft, side.faction.id).length === 0 &&
      (action.unattended || profilesOf(draft, side.faction.id).length > 1)
    )
      reportFall(draft, side.faction.id, { by: other?.faction.id, story });
  }
  return resolution;
}

/** A faction's action for the turn. */
export function takeAction(play: Play, action: Action): Resolution & { result: string } {
  const { draft } = play;
  const resolution = resolve(play, action);
  const turn = draft.one(TURN).number;
  const result = resultText(draft, action, resolution);
  draft.edit(CARDS, action.actor.faction.id).acted = { turn, result };
  if (action.defender) draft.edit(CARDS, action.defender.faction.id).defended = turn;
  return Object.assign(resolution, { result });
}

/** What a faction defends with unless someone chooses otherwise. */
export function biggestAsset(state: State, faction: string): Readonly<Asset> | undefined {
  let biggest: Asset | undefined;
  for (const asset of assetsInPlay(state, faction)) if (!biggest || asset.die > biggest.die) biggest = asset;
  return biggest;
}
