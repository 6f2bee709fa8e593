import type { Pacing } from "../campaign/pacing.ts";

export const REAL_TIME: Pacing = {
  now: () => performance.now(),
  rest: () => new Promise((resolve) => setTimeout(resolve)),
};
