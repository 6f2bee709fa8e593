import type { Rulebook } from "../../world/ruleset.ts";

export const rulebook: Rulebook = { pitch: "", credit: { title: "Regions", authors: "" }, sections: [] };
