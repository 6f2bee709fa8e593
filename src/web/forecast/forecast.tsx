import { useState } from "react";
import { USUAL_TRIALS } from "../../campaign/forecast/run.ts";
import { looksAhead } from "../../campaign/suggestions.ts";
import { count, figure, percent } from "../../engine/text/words.ts";
import { Select } from "../../kit/forms/fields.tsx";
import { Problem, useFields } from "../../kit/forms/form.tsx";
import { useRead } from "../../kit/session/reads.ts";
import { type Session, useWorld } from "../../kit/session/session.ts";
import { Button } from "../../kit/ui/button.tsx";
import { longDate } from "../../world/calendar/calendar.ts";
import { Findings } from "./findings.tsx";
import { useForecast } from "./use-forecast.ts";
import { WhatIfField } from "./what-if.tsx";
import "./forecast.css";

const MONTHS = [1, 3, 6, 12, 24, 60].map((months) => [months, count(months, "month")] as const);
const TRIALS = [USUAL_TRIALS.lookingAhead, 200, USUAL_TRIALS.quick, 10_000, 100_000, 1_000_000].map(
  (trials) => [trials, figure(trials)] as const,
);

/** So few trials are shown, with their own wide error, while the rest are played. */
const FIRST_LOOK = 5;

export default function ForecastPage() {
  const state = useWorld();
  const { values, bind } = useFields({ months: 6, trials: 0, whatIf: "" });
  const [cancelled, setCancelled] = useState<typeof values>();
  const running = cancelled !== values;
  const preview = (session: Session) => session.preview(JSON.parse(values.whatIf), { auto: true });
  const changed = useRead(["what-if", values.whatIf], values.whatIf ? preview : undefined).data?.state;
  // A what-if may itself turn the planner on, and the two are compared over the same number of trials.
  const slow = looksAhead(state) || Boolean(changed && looksAhead(changed));
  const { months } = values;
  const trials = values.trials || USUAL_TRIALS[slow ? "lookingAhead" : "quick"];
  const plain = useForecast(running ? state : undefined, months, trials, FIRST_LOOK);
  const whatIf = useForecast(running ? changed : undefined, months, trials, FIRST_LOOK);
  const progress = plain.progress ?? whatIf.progress;
  const { forecast } = plain;
  const compared =
    changed &&
    progress === undefined &&
    whatIf.forecast?.trials === forecast?.trials &&
    whatIf.forecast?.months === forecast?.months;
  const otherPolicies = ((compared && whatIf.forecast?.policies) || [])
    .filter((policy) => !forecast?.policies.includes(policy))
    .map((policy) => `With the what-if. ${policy}`);
  return (
    <div className="page">
      <div className="forecast stack">
        <div className="page-head">
          <h1>Forecast</h1>
          <p>What Advance is likely to bring if the PCs stay out of it. It plays on a copy, with dice of its own.</p>
        </div>
        <div className="row wrap forecast-choices">
          <Select label="For" choices={MONTHS} {...bind("months")} />
          <Select label="Trials" choices={TRIALS} {...bind("trials")} value={trials} />
          <WhatIfField {...bind("whatIf")} />
        </div>
        <div className="row wrap forecast-status">
          {progress !== undefined && (
            <>
              <progress aria-label="Playing futures" value={progress} />
              <Button size="compact" onClick={() => setCancelled(values)}>
                Cancel
              </Button>
            </>
          )}
          {!running && (
            <Button size="compact" onClick={() => setCancelled(undefined)}>
              Run it again
            </Button>
          )}
          {forecast && (
            <p className="caption">
              {forecast.trials < trials ? "A first look to" : "To"} {longDate(state, forecast.until)}, from{" "}
              {count(forecast.trials, "trial")}: each chance is good to ±{percent(forecast.error, 1)}.{" "}
              {compared && <span className="harm-text">The second figure is with the what-if.</span>}
            </p>
          )}
        </div>
        {slow && (
          <p className="caption">
            The planner looks ahead at every turn on the map, so each trial is slow and fewer are played unless you ask.
          </p>
        )}
        <Problem>{plain.problem ?? whatIf.problem}</Problem>
        {forecast && (
          <Findings
            state={state}
            forecast={forecast}
            other={compared && whatIf.forecast ? { state: changed, forecast: whatIf.forecast } : undefined}
          />
        )}
        {[...(forecast?.policies ?? []), ...otherPolicies].map((policy) => (
          <p key={policy} className="caption">
            {policy}
          </p>
        ))}
      </div>
    </div>
  );
}
