/** The clock and the timer that the host itself may not touch. They only pace long work, and never change its outcome. */
export interface Pacing {
  now(): number;
  /** Lets whatever else is waiting on this thread run. */
  rest(): Promise<void>;
}

const REST_EVERY_MS = 80;

/** Returns what to await between the steps of one request. Now and then it reports the day reached, and rests. */
export function pacer(
  { now, rest }: Pacing,
  report: (day: number) => void,
): (day: number) => Promise<void> | undefined {
  let last = now();
  return (day) => {
    if (now() - last < REST_EVERY_MS) return undefined;
    report(day);
    return rest().then(() => {
      last = now();
    });
  };
}
