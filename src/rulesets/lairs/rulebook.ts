import type { Rulebook } from "../../world/ruleset.ts";

export const rulebook: Rulebook = { pitch: "", credit: { title: "Lairs", authors: "" }, sections: [] };
