import type { Crest } from "../world/crests.ts";

/** The page's own colours where there is a page, and the light theme's in a file that stands alone. */
export const INK = "var(--ink, #211D18)";
export const PAPER = "var(--paper, #FFFDF7)";
export const ACCENT = "var(--accent, #B5371B)";
export const WASH = "var(--wash, #FAE8DF)";

const DARK = "#211D18";
const LIGHT = "#FFFDF7";

/** The same in both themes, and told apart under each kind of colour blindness. Never for text. */
export const FACTION_COLOURS: Record<Crest["colour"], { fill: string; mark: string }> = {
  indigo: { fill: "#3F3784", mark: LIGHT },
  beeswax: { fill: "#D5AD2F", mark: DARK },
  teal: { fill: "#409EA7", mark: DARK },
  wine: { fill: "#862452", mark: LIGHT },
  heather: { fill: "#9876CF", mark: DARK },
  moss: { fill: "#266B2A", mark: LIGHT },
  sky: { fill: "#B0D6F9", mark: DARK },
  coral: { fill: "#E18275", mark: DARK },
};
