import { wrap } from "comlink";
import { useEffect, useState } from "react";
import type { Forecast } from "../../campaign/forecast/report.ts";
import { type Lane, runForecast } from "../../campaign/forecast/run.ts";
import { looksAhead } from "../../campaign/suggestions.ts";
import type { State } from "../../engine/records/state.ts";
import { keepWorker, takeWorkers } from "./workers.ts";

/** The last that was played to the end. Each faction's page asks for the same one. */
const finished = new WeakMap<State, Forecast>();

export interface Forecasting {
  /** The latest answer, which stays on screen while the next is worked out. */
  forecast?: Forecast | undefined;
  /** From 0 to 1 while it runs. */
  progress?: number | undefined;
  problem?: string | undefined;
}

/**
 * Forecasts a state in workers, and starts again whenever it changes. With no state it stops. It answers once it has the
 * `fewest` trials, and again as more come in.
 */
export function useForecast(state: State | undefined, months: number, trials: number, fewest: number): Forecasting {
  const [now, setNow] = useState<Forecasting>({});
  useEffect(() => {
    const known = state && finished.get(state);
    if (known?.months === months && known.trials === trials) return setNow({ forecast: known });
    setNow(({ forecast }) => ({ forecast, progress: state && 0 }));
    if (!state) return;
    const workers = takeWorkers();
    const running = new AbortController();
    const { signal } = running;
    const stop = (keep: boolean, last?: Forecasting) => {
      if (signal.aborted) return;
      running.abort();
      for (const worker of workers) {
        if (keep) keepWorker(worker);
        else worker.terminate();
      }
      if (last) setNow(last);
    };
    for (const worker of workers)
      worker.onerror = () => stop(false, { problem: "The forecast could not start. Reload the page." });
    const onProgress = (progress: number) => setNow(({ forecast }) => ({ forecast, progress }));
    const show = (forecast: Forecast) => setNow(({ progress }) => ({ forecast, progress }));
    const options = { months, trials, onProgress, signal, early: { fewest, show } };
    const lanes = workers.map((worker) => wrap<Lane>(worker));
    runForecast(state, options, lanes, () => performance.now()).then(
      (forecast) => {
        finished.set(state, forecast);
        stop(true, { forecast });
      },
      (error: Error) => stop(false, { problem: error.message }),
    );
    // The next forecast would wait seconds for the end of one of the planner's trials.
    return () => stop(!looksAhead(state));
  }, [state, months, trials, fewest]);
  return now;
}
