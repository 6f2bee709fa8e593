import type { Game } from "../campaign/game.ts";
import { forgetUndone } from "../campaign/inbox.ts";
import { type Contents, FORMAT, type Store } from "../campaign/store.ts";
import { isPrintable, problemText } from "../engine/fields.ts";
import { LIMITS } from "../engine/limits.ts";
import { refuse } from "../engine/refusal.ts";
import { State } from "../engine/state.ts";
import { backupSchema } from "./backup-schema.ts";
import { worldOf } from "./world-file/write.ts";

const KIND = "meanwhile-backup";

/** The mark is sought anywhere, for a JSON tool may have put the keys in another order. */
export const isBackup = (text: string): boolean =>
  /^\s*\{/.test(text) && new RegExp(`"kind"\\s*:\\s*"${KIND}"`).test(text);

const textOf = ({ head, records, rows, journal }: Contents): string =>
  `${JSON.stringify({ kind: KIND, format: FORMAT, head, records, rows, journal })}\n`;

/** The campaign as it stands, with nothing left that points into the journal. */
function withoutHistory({ head, records, rows }: Contents): Contents {
  const inbox = forgetUndone(head.inbox, head.seq).filter(({ accepted }) => accepted === null);
  const advance = head.paused?.advance ? { ...head.paused.advance, group: null } : null;
  const paused = head.paused && !head.paused.reroll ? { ...head.paused, advance } : null;
  return { head: { ...head, seq: 0, undo: null, redo: null, paused, inbox }, records, rows, journal: [] };
}

/** Never more than `most` bytes, so that it can be restored. The undo history, most of an old campaign, goes first. */
export async function writeBackup(
  store: Store,
  most: number = LIMITS.importBytes,
): Promise<{ text: string; note?: string }> {
  const fits = (text: string) => text.length * 3 <= most || new Blob([text]).size <= most;
  const limit = `the limit of ${most / 1e6} MB`;
  // A journal that is too large by itself is never loaded.
  const tooLong = ((await store.journalSize?.()) ?? 0) > most;
  const contents = await store.contents({ journal: !tooLong });
  const whole = tooLong ? undefined : textOf(contents);
  if (whole && fits(whole)) return { text: whole };
  const text = textOf(withoutHistory(contents));
  if (!fits(text)) refuse(`A backup would be past ${limit}, even with no undo history. Copy the campaign instead.`);
  return {
    text,
    note: `This backup leaves out the undo history, which would take it past ${limit}. All else is in it.`,
  };
}

/** Says where a backup is damaged, or nothing when it is sound. */
function damageIn(game: Game, data: unknown): string | undefined {
  const [issue] = backupSchema.safeParse(data).error?.issues ?? [];
  if (issue) return `${issue.path.join(".")}: ${issue.message}`;
  const { head, records, rows, journal } = data as Contents;
  if (!isPrintable([records, rows, journal, head.undo, head.redo, head.paused, head.inbox]))
    return "it holds a control character";
  const fits = (kind: string, record: unknown) => record === null || game.records.get(kind)?.safeParse(record).success;
  for (const [kind, items] of [...Object.entries(records), ...Object.entries(rows)]) {
    const bad = items.find((item) => !fits(kind, item));
    if (bad) {
      const [fault] = game.records.get(kind)?.safeParse(bad).error?.issues ?? [];
      return `the ${kind} record ${bad.id}${fault ? `: ${problemText(fault)}` : ""}`;
    }
    if (new Set(items.map(({ id }) => id)).size < items.length) return `two ${kind} records share an id`;
  }
  for (const [at, { seq, group, changes }] of journal.entries()) {
    const inPlace = seq === at + 1 && (group === seq || group === journal[at - 1]?.group);
    const whole = changes.every(({ kind, before, after }) => fits(kind, before) && fits(kind, after));
    if (!inPlace || !whole) return `journal entry ${at + 1}`;
  }
  if (head.seq > journal.length) return "the journal is cut short";
  try {
    // Writing the world follows the references between records.
    worldOf(game, State.of(records));
  } catch (error) {
    return (error as Error).message;
  }
  return undefined;
}

export function readBackup(game: Game, text: string, label: string): Contents {
  let data: { format?: unknown };
  try {
    data = JSON.parse(text.trimStart());
  } catch (error) {
    return refuse(`${label} is a backup that is cut short or damaged: ${(error as Error).message}.`);
  }
  if (typeof data.format === "number" && data.format > FORMAT) {
    refuse(
      `${label} is a backup in a newer format (${data.format}) than this Meanwhile reads (${FORMAT}). Update Meanwhile to open it.`,
    );
  }
  const damage = damageIn(game, data);
  if (damage) refuse(`${label} is a damaged backup (${damage}).`);
  const { head, records, rows, journal } = data as Contents;
  return { head, records, rows, journal };
}
