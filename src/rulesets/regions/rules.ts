import * as z from "zod";
import type { Rules } from "../../world/ruleset.ts";

export const rules = {
  commands: {},
  records: {},
  file: { schemas: {}, read() {}, write: {} },
  view: { schema: z.object({}).nullable(), build: () => null },
  forget() {},
} satisfies Rules;
