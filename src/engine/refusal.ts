/** A "no" meant for the user: its message names the cause, and nothing was changed. */
export class Refusal extends Error {
  override name = "Refusal";
}

export function refuse(message: string): never {
  throw new Refusal(message);
}

/** Runs a check for a screen, which shows the refusal in place instead of failing. */
export function attempt<T>(check: () => T): { value: T; refusal?: never } | { value?: never; refusal: string } {
  try {
    return { value: check() };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
