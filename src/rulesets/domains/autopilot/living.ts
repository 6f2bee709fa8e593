import type { Living } from "../../../world/living.ts";
import { hooks, whatIfs } from "./openings.ts";
import { nextOrder } from "./suggest.ts";

export const living: Living = {
  suggest(state, faction) {
    const idea = nextOrder(state, faction);
    return idea ? [{ command: `domains.${idea.kind}`, input: idea.input, line: idea.line, reason: idea.reason }] : [];
  },
  hooks,
  whatIfs,
  // It runs the commands themselves, which the Desk should not have to load for its hooks.
  simulation: async (state, marks) => (await import("./simulation.ts")).simulation(state, marks),
};
