/** Workers are kept between forecasts, because one whose code is warm plays several times as fast as a new one. */

import { clamp } from "../../engine/arithmetic.ts";

/** One core is left for the page. */
const THREADS = clamp(navigator.hardwareConcurrency - 1, 1, 6);
const KEPT_MS = 120_000;

const idle = new Map<Worker, ReturnType<typeof setTimeout>>();

function newWorker(): Worker {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  // One that could not load would never answer.
  worker.addEventListener("error", () => idle.delete(worker));
  return worker;
}

export function takeWorkers(): Worker[] {
  const kept = [...idle.keys()];
  return Array.from({ length: THREADS }, (_, at) => {
    const worker = kept[at] ?? newWorker();
    clearTimeout(idle.get(worker));
    idle.delete(worker);
    return worker;
  });
}

export function keepWorker(worker: Worker): void {
  const end = () => {
    idle.delete(worker);
    worker.terminate();
  };
  idle.set(worker, setTimeout(end, KEPT_MS));
}

/** For when a forecast is likely to be asked for in a moment. */
export function startWorkers(): void {
  for (const worker of takeWorkers()) keepWorker(worker);
}
