import * as z from "zod";

// The order form checks its input here, and zod would otherwise probe for `eval`, which the page's policy forbids.
z.config({ jitless: true });
