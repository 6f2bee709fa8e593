import kalam from "@fontsource/kalam/files/kalam-latin-700-normal.woff2?inline";
import kalamExtended from "@fontsource/kalam/files/kalam-latin-ext-700-normal.woff2?inline";
import sans from "@fontsource-variable/instrument-sans/files/instrument-sans-latin-wght-normal.woff2?inline";

/** The fonts that pictures use, as data URLs. All are under the Open Font License. */
export const FONTS = [
  { family: "Kalam", url: kalam, weight: "700", range: "U+0-FF,U+2000-206F" },
  { family: "Kalam", url: kalamExtended, weight: "700", range: "U+100-2FF,U+1E00-1EFF" },
  { family: "Instrument Sans", url: sans, weight: "400 700", range: "U+0-FF,U+2000-206F" },
];
