/** Imported before any schema. Zod would otherwise try `eval`, which the page's security policy refuses and reports. */
import * as z from "zod";

z.config({ jitless: true });
