/** Format 1 kept history as finished English. Its stories become events that keep their words. */
import type { Mention, Wording } from "../../engine/event.ts";
import type { Migration } from "../../engine/records/migration.ts";
import type { State } from "../../engine/records/state.ts";

interface OldStory {
  id: string;
  source: string;
  factions: string[];
  headline: string;
  text: string;
  detail: string;
  harm: string;
  rumour: Record<"headline" | "text", (string | Mention)[]> | null;
}

interface OldDecision {
  id: string;
  factions: string[];
  headline: string;
  text: string;
  options: { key: string; label: string }[];
}

/** A shorter name is too likely to be an ordinary word. */
const SHORTEST = 3;

/** Makes a reference of each name of one of `factions`, so that the words read as before and follow a rename. */
function linked(words: string, factions: string[], now: State): Wording {
  const spellings = new Map<string, Mention>();
  for (const id of factions) {
    const name = now.get<{ id: string; name: string }>({ name: "faction" }, id)?.name ?? "";
    if (name.length < SHORTEST) continue;
    spellings.set(name.replace(/^The /, "the "), { kind: "faction", id, name });
    spellings.set(name, { kind: "faction", id, name, form: "exact" });
  }
  if (spellings.size === 0) return words ? [words] : [];
  const names = [...spellings.keys()].sort((a, b) => b.length - a.length);
  const anyName = names.map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|");
  const pieces = words.split(new RegExp(`(?<![\\p{L}\\p{N}])(${anyName})(?![\\p{L}\\p{N}])`, "u"));
  return pieces.flatMap((piece, at): Wording => {
    const mention = at % 2 ? spellings.get(piece) : undefined;
    // In these places a reference would be spelt with its capital.
    const staysLower = !mention?.form && /(^|: |“|[.!?…][”’]? )$/.test(pieces[at - 1] ?? "");
    return mention && !staysLower ? [mention] : piece ? [piece] : [];
  });
}

/** A faction's asset or clock used to be told as a thing, wherever it was named. */
const asThings = (wording: (string | Mention)[]): Wording =>
  wording.map((part) => (typeof part !== "string" && part.kind.includes(".") ? { ...part, form: "thing" } : part));

function decision(old: OldDecision, now: State) {
  const { headline, text, options, factions } = old;
  const parts = { headline, text, ...Object.fromEntries(options.map(({ key, label }) => [`options.${key}`, label])) };
  const wording = Object.entries(parts)
    .map(([part, words]) => [part, linked(words, factions, now)] as const)
    .filter(([, pieces]) => pieces.some((piece) => typeof piece !== "string"));
  return wording.length > 0 ? { wording: Object.fromEntries(wording), ...old } : old;
}

export const storiesAreEvents: Migration = {
  name: "Stories are events",
  format: 2,
  records: {
    story(old: OldStory, now) {
      const { source, rumour } = old;
      // What the GM typed stands as typed.
      const words = (text: string) => linked(text, source === "gm" || source === "played" ? [] : old.factions, now);
      return {
        ...old,
        type: `${source}.story`,
        roles: {},
        values: {},
        causes: [],
        headline: words(old.headline),
        text: words(old.text),
        detail: words(old.detail),
        harm: words(old.harm),
        rumour: rumour && { headline: asThings(rumour.headline), text: asThings(rumour.text) },
      };
    },
    decision,
    settled: decision,
  },
};
