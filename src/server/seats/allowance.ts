/** Lets each key make `burst` requests at once, and `perSecond` from then on. */
export class Allowance {
  private readonly spent = new Map<string, { amount: number; at: number }>();

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {}

  take(key: string, now = performance.now()): boolean {
    const last = this.spent.get(key);
    const amount = last ? Math.max(0, last.amount - ((now - last.at) / 1000) * this.perSecond) : 0;
    if (amount + 1 > this.burst) return false;
    this.spent.set(key, { amount: amount + 1, at: now });
    return true;
  }
}
