import { Hand } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { Outcome } from "../../campaign/host/host.ts";
import { classes } from "../ui/button.tsx";
import "./my-dice.css";

export interface WantedDie {
  /** Tells it from the others in this roll. */
  label: string;
  sides: number;
  tone?(face: number): "harm" | "neutral" | undefined;
}

interface Props {
  dice: readonly WantedDie[];
  /** Set when the GM has just asked for it, which brings it into view. */
  claimFocus?: boolean;
  onRoll(faces: number[]): void;
}

/** The faces of the GM's own dice, a row for each. It rolls as soon as every row has one. */
export function MyDice({ dice, claimFocus, onRoll }: Props) {
  const rows = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!claimFocus) return;
    rows.current?.scrollIntoView({ block: "nearest" });
    rows.current?.querySelector("button")?.focus();
  }, [claimFocus]);
  const [tapped, setTapped] = useState<Record<string, number>>({});
  const keyOf = (die: WantedDie) => `${die.label} d${die.sides}`;
  const tap = (die: WantedDie, face: number) => {
    const next = { ...tapped, [keyOf(die)]: face };
    const faces = dice.flatMap((each) => next[keyOf(each)] ?? []);
    setTapped(next);
    if (faces.length === dice.length) onRoll(faces);
  };
  return (
    <div className="my-dice" ref={rows}>
      <p className="label row">
        <Hand size={13} />
        Use my dice: tap what you rolled
      </p>
      {dice.map((die) => (
        <fieldset key={keyOf(die)}>
          <legend className={dice.length > 1 || claimFocus ? "caption" : "unseen"}>{keyOf(die)}</legend>
          <div
            className="faces"
            style={{ gridTemplateColumns: `repeat(${die.sides > 8 ? Math.min(die.sides / 2, 10) : die.sides}, 1fr)` }}
          >
            {Array.from({ length: die.sides }, (_, at) => at + 1).map((face) => (
              <button
                type="button"
                key={face}
                className={classes(die.tone?.(face))}
                aria-pressed={tapped[keyOf(die)] === face}
                onClick={() => tap(die, face)}
              >
                {face}
              </button>
            ))}
          </div>
        </fieldset>
      ))}
    </div>
  );
}

/**
 * The sides of each die that the app would roll itself, in a preview made with the GM's own dice. Only the first is
 * certain, since those after it may depend on how it falls.
 */
export const diceLacking = ({ rolls }: Outcome): number[] =>
  rolls.flatMap(({ sides, physical }) => (physical ? [] : sides));
