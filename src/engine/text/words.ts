/** Groups thousands by hand, because the first use of `Intl` costs a command-line run about 15 ms. */
export function figure(value: number): string {
  const digits = String(value);
  // Most figures are small, and a forecast writes a great many.
  if (digits.length <= 3) return digits;
  if (digits.length <= 6 && value >= 1_000 && Number.isInteger(value))
    return `${digits.slice(0, -3)},${digits.slice(-3)}`;
  return digits.replace(/\B(?=(\d{3})+(?!\d))/g, ",");
}

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${figure(amount)} ${amount === 1 ? one : many}`;

export function list(items: readonly string[], joiner: "and" | "or" = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export function capital(text: string): string {
  const code = text.charCodeAt(0);
  if (code < 128) return code >= 97 ? text.charAt(0).toUpperCase() + text.slice(1) : text;
  return text.replace(/^\p{Ll}/u, (first) => first.toUpperCase());
}

/** Ends the GM's own words with a full stop, unless they have their own ending. */
export const sentence = (text: string): string => (/[.!?…。][”’"')]?$/.test(text) ? text : `${text}.`);

export const possessive = (name: string): string => (name.endsWith("s") ? `${name}’` : `${name}’s`);

/** A name as it stands inside a sentence: “the Wick Guild”, “a fast ship”. */
export const midSentence = (name: string): string => name.replace(/^(?:The|An?)(?= )/, (word) => word.toLowerCase());

const OWN_OPENING = /^(?:the|an?|his|her|its|their|our|my|some|no|every|\S+['’]s?) /i;

/**
 * A thing's name as it stands inside a sentence: “the Debt ledgers”, “the Divers”, “a fast ship”. What may be somebody's
 * name, such as “Speaker Marl” or “Silas”, takes no article.
 */
export function asThing(name: string): string {
  const plain = name.includes(" ")
    ? !/ \P{L}*\p{Lu}/u.test(name) && /^\p{L}/u.test(name)
    : /[^\P{Ll}aiosu]s$/u.test(name);
  return plain && !OWN_OPENING.test(name) ? `the ${name}` : midSentence(name);
}

export function opensSentence(before: string): boolean {
  const words = before.trimEnd();
  return words === "" || (words.length < before.length && /[.!?…][”’]?$/.test(words.slice(-2)));
}

export const sentencesIn = (text: string): string[] => text.split(/(?<=[.!?][”’]?)\s+(?!\p{Ll})/u).filter(Boolean);

export const percent = (part: number, whole: number): string => `${Number(((100 * part) / whole).toFixed(1))}%`;

export const clip = (text: string, most: number): string =>
  text.length <= most ? text : `${Array.from(text.slice(0, most)).slice(0, -1).join("")}…`;

/** "in Harrow", but "on the Tallow Coast". */
export function whereabouts(name: string): string {
  const on = /\b(coast|shore|island|isle|sea|road|river|moors?|plains?|frontier)$/i.test(name);
  return `${on ? "on" : "in"} ${midSentence(name)}`;
}
