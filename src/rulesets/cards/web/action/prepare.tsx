import { ChevronDown, Dices, Hand } from "lucide-react";
import { useEffect, useState } from "react";
import type { ResultOf } from "../../../../campaign/game.ts";
import type { Outcome } from "../../../../campaign/host/host.ts";
import { attempt, refuse } from "../../../../engine/refusal.ts";
import { isPlural } from "../../../../engine/text/grammar.ts";
import { Die } from "../../../../kit/drawing/die.tsx";
import { Problem, useAttempt } from "../../../../kit/forms/form.tsx";
import { PanelFace, useRestFocus } from "../../../../kit/pages/panel.tsx";
import { MyDice, type WantedDie } from "../../../../kit/play/my-dice.tsx";
import { usePhone } from "../../../../kit/session/device.ts";
import { useKey } from "../../../../kit/session/keys.ts";
import { useSession, useWorld } from "../../../../kit/session/session.ts";
import { Button } from "../../../../kit/ui/button.tsx";
import { FACTIONS } from "../../../../world/records.ts";
import type { Decision } from "../../../../world/schema.ts";
import { breachText } from "../../rules/action/breach.ts";
import { type Action, planAction, planCounter } from "../../rules/action/plan.ts";
import type { Side } from "../../rules/action/roll.ts";
import { readFaces } from "../../rules/action/roll.ts";
import { houseOf } from "../../rules/house.ts";
import type { Asset } from "../../rules/records.ts";
import type { Focus } from "../card/data.ts";
import { Chances } from "./chances.tsx";
import { EdgeFields } from "./edges.tsx";
import { type Choices, focusOf, orderOf } from "./order.ts";
import { Defence, Stakes, Target } from "./stakes.tsx";
import { WayOn } from "./way-on.tsx";

export type Rolled = { action: Action; outcome: Outcome<ResultOf<"cards.act">> };

function diceOf({ asset, roll }: Side, role = ""): WantedDie[] {
  const tone = (face: number) =>
    (({ stepDown: "harm", hold: "neutral" }) as const)[readFaces(roll, [face]).outcome as "hold"];
  const name = role + asset.name;
  const labels = roll.keep === "one" ? [name] : [`${name}: first`, `${name}: second`];
  return labels.map((label) => ({ label, sides: roll.die, tone }));
}

function aimText({ actor, rival, purpose }: Action): string {
  const [stake] = actor.stakes;
  const target = purpose === "counter" ? "A counter-attack" : `Against ${rival?.name ?? "the world"}`;
  if (!stake || !("clock" in stake)) return target;
  const fills = stake.clock.filled + stake.segments >= stake.clock.segments;
  return `${target}, to ${stake.segments < 0 ? "set back a" : fills ? "fill the" : "mark the"} clock`;
}

interface Props {
  asset: Asset;
  offer: Decision | undefined;
  choices: Choices;
  set(changes: Partial<Choices>): void;
  onFocus(focus: Focus | null): void;
  onRolled(rolled: Rolled): void;
  onClose(): void;
}

/** Before the roll: the stakes, what applies, and the exact odds. */
export function Prepare({ asset, offer, choices, set, onFocus, onRolled, onClose }: Props) {
  const session = useSession();
  const state = useWorld();
  const phone = usePhone();
  const [unfolded, setUnfolded] = useState(false);
  const [byHand, setByHand] = useState(false);
  const { problem, run } = useAttempt();
  const restFocus = useRestFocus();
  const order = { ...orderOf(choices), faction: asset.faction, asset: asset.id };
  const { value: action, refusal } = attempt(() => {
    if (order.newAsset?.name?.trim() === "") refuse("Name the new asset before the roll.");
    return offer ? planCounter(state, offer, order) : planAction(state, order);
  });
  const automatic = offer && houseOf(state).counter === "automatic";
  const roll = (dice?: number[]) =>
    run(async () => {
      if (!action) return;
      const sent = offer
        ? session.dispatch("cards.counter", { ...order, decision: offer.id }, { dice })
        : session.dispatch("cards.act", { ...order, declined: !order.defender }, { dice });
      restFocus();
      onRolled({ action, outcome: await sent });
    });
  useKey("r", () => roll());
  const focus = JSON.stringify(focusOf(asset, choices, action));
  useEffect(() => {
    onFocus(JSON.parse(focus));
    return () => onFocus(null);
  }, [focus, onFocus]);

  const form = { asset, choices, set };
  const showStakes = !phone || unfolded || !action;
  const subtitle = phone && (
    <button
      type="button"
      className="row caption unfold"
      aria-expanded={showStakes}
      onClick={() => setUnfolded(!unfolded)}
    >
      {action ? aimText(action) : "The stakes"} <ChevronDown size={14} />
    </button>
  );
  const dice = action && [...diceOf(action.actor), ...(action.defender ? diceOf(action.defender, "Defending: ") : [])];
  const myDice = dice && !automatic && (byHand || (phone && dice.length === 1));
  const footer = (
    <>
      <Problem>{refusal ?? problem}</Problem>
      {refusal && <WayOn order={order} />}
      {action?.breach && (
        <p className="caption harm-text card-breach" role="status">
          {breachText(state, action.breach)}
        </p>
      )}
      <Button look="primary" size="large" icon={Dices} disabled={!action} aria-keyshortcuts="R" onClick={() => roll()}>
        {automatic ? "Take the reward" : myDice ? "Roll for me" : "Roll"}
        {!phone && (
          <span aria-hidden="true">
            <kbd>R</kbd>
          </span>
        )}
      </Button>
      {!automatic && !myDice && (
        <Button size="large" icon={Hand} disabled={!action} onClick={() => setByHand(true)}>
          Use my dice
        </Button>
      )}
    </>
  );
  const { name } = state.must(FACTIONS, asset.faction);
  const ending = isPlural(name) ? "" : "s";
  const eyebrow = offer ? `${name} strike${ending} back with` : `${name} act${ending} with`;
  return (
    <PanelFace
      figure={<Die sides={asset.die} size={58} look="chosen" />}
      title={`${asset.name} d${asset.die}`}
      {...{ eyebrow, subtitle, footer, onClose }}
    >
      {showStakes && !offer && <Target {...form} />}
      {showStakes && <Stakes {...form} counterOn={offer?.factions[1]} />}
      {!automatic && (
        <EdgeFields
          asset={asset}
          compact={choices.against !== "" || byHand}
          value={choices.edges}
          onChange={(edges) => set({ edges })}
        />
      )}
      {choices.against && <Defence {...form} />}
      {action && !automatic && <Chances action={action} />}
      {myDice && <MyDice dice={dice} claimFocus={byHand} onRoll={roll} />}
    </PanelFace>
  );
}
