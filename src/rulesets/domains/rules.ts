import type { Rules } from "../../world/ruleset.ts";
import { aftermathCommands } from "./commands/aftermath.ts";
import { autoplayCommands } from "./commands/autoplay.ts";
import { combineCommands } from "./commands/combine.ts";
import { debtCommands } from "./commands/debts.ts";
import { orderCommands } from "./commands/orders.ts";
import { sheetCommands } from "./commands/sheets.ts";
import { domainsFile } from "./file.ts";
import { domainsRecords } from "./schema.ts";
import { seatOrders } from "./seat.ts";
import { forget } from "./sheets.ts";
import { domainsViewSchema, viewDomains } from "./view.ts";

export const rules = {
  commands: {
    ...orderCommands,
    ...combineCommands,
    ...aftermathCommands,
    ...sheetCommands,
    ...debtCommands,
    ...autoplayCommands,
  },
  records: domainsRecords,
  file: domainsFile,
  view: { schema: domainsViewSchema, build: viewDomains },
  orders: seatOrders,
  forget: ({ draft }, id) => forget(draft, id),
} satisfies Rules;
