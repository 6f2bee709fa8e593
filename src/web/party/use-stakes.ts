import { proxy, wrap } from "comlink";
import { useEffect, useState } from "react";
import type { Stakes } from "../../campaign/prep/outlook.ts";
import type { State } from "../../engine/records/state.ts";
import type { StakesWork } from "./stakes-worker.ts";

/** So that the page is drawn first, and a run of changes starts one worker. */
const AFTER_MS = 200;

const finished = new WeakMap<State, Stakes>();

/** Works out the jobs' stakes in the background. The last stay on screen while the next are worked out. */
export function useStakes(state: State, pageIsReady = true): { stakes: Stakes | undefined; waiting: boolean } {
  const [now, setNow] = useState({ stakes: finished.get(state), waiting: !finished.has(state) });
  useEffect(() => {
    const known = finished.get(state);
    setNow(({ stakes }) => ({ stakes: known ?? stakes, waiting: !known }));
    if (known || !pageIsReady) return;
    let worker: Worker | undefined;
    const giveUp = () => setNow({ stakes: undefined, waiting: false });
    const onProgress = (some: Stakes) =>
      setNow(({ stakes }) => ({ stakes: { ...some, jobs: [...some.jobs, ...(stakes?.jobs ?? [])] }, waiting: true }));
    const timer = setTimeout(() => {
      worker = new Worker(new URL("./stakes-worker.ts", import.meta.url), { type: "module" });
      worker.onerror = giveUp;
      wrap<StakesWork>(worker)(state.toRecords(), proxy(onProgress))
        .then((stakes) => {
          finished.set(state, stakes);
          setNow({ stakes, waiting: false });
        }, giveUp)
        .finally(() => worker?.terminate());
    }, AFTER_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [state, pageIsReady]);
  return now;
}
