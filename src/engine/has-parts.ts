/** An object or a list. */
export const hasParts = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;
