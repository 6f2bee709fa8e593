import { Check } from "lucide-react";
import { count } from "../../engine/words.ts";
import { INCOME } from "../../rulesets/regions/numbers.ts";
import type { War } from "./war.ts";
import "./step-bar.css";

export const STEP_TITLES = ["Income", "Rolls", "Buy", "Move", "Attack"] as const;

export function StepBar({
  war: { board, ready },
  step,
  onStep,
}: {
  war: War;
  step: number;
  onStep(step: number): void;
}) {
  const hints = [
    `${board.step === INCOME ? "Collect" : "Collected"} ${ready.collected}`,
    "Brief, allocate, plunder",
    `${count(ready.resources[board.actor] as number, "Resource")} in hand`,
    "One border each",
    "INT, INF, then MGT",
  ];
  return (
    <ol className="sheet regions-steps" aria-label="The steps of the turn">
      {STEP_TITLES.map((title, at) => (
        <li key={title}>
          <button
            type="button"
            aria-label={`Step ${at + 1}: ${title}`}
            aria-current={at === step ? "step" : undefined}
            disabled={at < board.step}
            title={at < board.step ? "A step may be skipped but not returned to" : undefined}
            onClick={() => onStep(at)}
          >
            <span className="regions-step-mark">{at < board.step ? <Check size={14} /> : at + 1}</span>
            <span>
              <b>{title}</b>
              <small>{hints[at]}</small>
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
