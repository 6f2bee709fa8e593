// biome-ignore format: a table reads better than a column
const ENTITIES = new Map(Object.entries({
  amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " ", hellip: "…", ndash: "–", mdash: "—",
  lsquo: "‘", rsquo: "’", ldquo: "“", rdquo: "”",
}));

function character(entity: string, name: string): string {
  const code = Number(name.replace(/^#/, "0"));
  return ENTITIES.get(name) ?? (code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : entity);
}

export const unescaped = (html: string): string => html.replace(/&(#\d+|#x[\da-f]+|[a-z]+);/gi, character);

/** The words of a rich-text field, a line to each paragraph. */
export const htmlText = (html: string): string =>
  unescaped(html.replace(/<(br|\/p|\/div|\/li|\/h\d|\/tr)\b[^<>]*>/gi, "\n").replace(/<\/?[a-z][^<>]*>/gi, ""))
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
