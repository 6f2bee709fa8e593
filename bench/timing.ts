/** By nearest rank, so it is always a time that was really measured. */
export function percentile(samples: readonly number[], rank: number): number {
  const value = samples.toSorted((a, b) => a - b)[Math.ceil((rank / 100) * samples.length) - 1];
  if (value === undefined) throw new Error("Nothing was measured");
  return value;
}

const WARM_UPS = 3;

/**
 * A percentile of each task's time, in milliseconds. The tasks take turns, so that a busy moment on the machine
 * falls on all of them and leaves their ratios alone.
 */
export async function timeInTurns<K extends string>(
  tasks: Record<K, (round: number) => unknown>,
  { rounds, rank }: { rounds: number; rank: number },
): Promise<Record<K, number>> {
  const timed = (Object.keys(tasks) as K[]).map((key) => ({ key, samples: [] as number[] }));
  for (let round = 0; round < WARM_UPS + rounds; round++) {
    for (const { key, samples } of timed) {
      const start = performance.now();
      await tasks[key](round);
      if (round >= WARM_UPS) samples.push(performance.now() - start);
    }
  }
  return Object.fromEntries(timed.map(({ key, samples }) => [key, percentile(samples, rank)])) as Record<K, number>;
}
