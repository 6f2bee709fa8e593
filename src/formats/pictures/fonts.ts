import kalam from "@fontsource/kalam/files/kalam-latin-700-normal.woff2?inline";
import kalamExtended from "@fontsource/kalam/files/kalam-latin-ext-700-normal.woff2?inline";
import sans from "@fontsource-variable/instrument-sans/files/instrument-sans-latin-wght-normal.woff2?inline";
import serifExtended from "@fontsource-variable/newsreader/files/newsreader-latin-ext-wght-normal.woff2?inline";
import serif from "@fontsource-variable/newsreader/files/newsreader-latin-wght-normal.woff2?inline";

/** The fonts that pictures use, as data URLs. All are under the Open Font License. */
export const FONTS = [
  { family: "Kalam", url: kalam, weight: "700", range: "U+0-FF,U+2000-206F" },
  { family: "Kalam", url: kalamExtended, weight: "700", range: "U+100-2FF,U+1E00-1EFF" },
  { family: "Instrument Sans", url: sans, weight: "400 700", range: "U+0-FF,U+2000-206F" },
  { family: "Newsreader", url: serif, weight: "200 800", range: "U+0-FF,U+2000-206F" },
  { family: "Newsreader", url: serifExtended, weight: "200 800", range: "U+100-2FF,U+1E00-1EFF" },
];

/** CSS for those of the fonts that some markup names. */
export function fontFaces(markup: string): string {
  const extended = /[\u0100-\u02ff\u1e00-\u1eff]/.test(markup);
  return FONTS.filter(({ family, range }) => (extended || range.startsWith("U+0")) && markup.includes(family))
    .map(
      ({ family, url, weight, range }) =>
        `@font-face{font-family:"${family}";font-weight:${weight};unicode-range:${range};src:url(${url})}`,
    )
    .join("");
}
