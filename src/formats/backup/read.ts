import * as z from "zod";
import type { Game } from "../../campaign/game.ts";
import { migrated } from "../../campaign/host/migrate.ts";
import type { Line } from "../../campaign/host/packs.ts";
import type { Row } from "../../campaign/host/rows.ts";
import { type Entry, FORMAT, type Head, type Incoming, type Outdated } from "../../campaign/host/store.ts";
import { isPrintable, problemText } from "../../engine/fields.ts";
import { eachKind, State, type Stored } from "../../engine/records/state.ts";
import { Refusal, refuse } from "../../engine/refusal.ts";
import { requireRulesets } from "../../world/ruleset.ts";
import { firstFault } from "../problems.ts";
import { worldOf } from "../world-file/write.ts";
import { unpacked } from "./packs.ts";
import { backupSchema, entrySchema, headSchema, labelsSchema, rowSchema, storedSchema } from "./schema.ts";

/** Compiling a schema pays for itself after about this many records. */
const COMPILE_AFTER = 500;

/** Whatever could stand for a control character in JSON. */
const SUSPECT = /\\[ubfr]|[\x7f-\x9f]/;

class Damaged extends Refusal {}

/** Each list gives its items one at a time, once they are checked, so that no more than a pack is ever in memory. */
class Checker {
  private readonly uses = new Map<z.ZodType, { count: number; quickest: z.ZodType }>();

  constructor(
    private readonly game: Game,
    private readonly damaged: (where: string) => never,
  ) {}

  *records<T extends Stored>(kind: string, items: Iterable<T>): Iterable<T> {
    const ids = new Set<string>();
    for (const item of this.taken(items)) {
      const schema = this.game.records.get(kind);
      if (!this.fits(schema, item)) {
        const fault = schema && firstFault(schema, item);
        this.damaged(`the ${kind} record ${item.id}${fault ? `: ${problemText(fault)}` : ""}`);
      }
      if (ids.has(item.id)) this.damaged(`two ${kind} records share an id`);
      ids.add(item.id);
      yield item;
    }
  }

  *journal(entries: Iterable<Entry>, done: number): Iterable<Entry> {
    const fits = (kind: string, record: Stored | null) => !record || this.fits(this.game.records.get(kind), record);
    let last = { seq: 0, group: 1 };
    for (const entry of this.taken(entries)) {
      const { seq, group, changes } = entry;
      const inPlace = seq === last.seq + 1 && (group === seq || group === last.group);
      const whole = changes.every(({ kind, before, after }) => fits(kind, before) && fits(kind, after));
      if (!inPlace || !whole) this.damaged(`journal entry ${last.seq + 1}`);
      last = entry;
      yield entry;
    }
    if (done > last.seq) this.damaged("the journal is cut short");
  }

  requirePrintable(value: unknown): void {
    if (!this.unlessTooDeep(() => isPrintable(value))) this.damaged("it holds a control character");
  }

  /** Runs what may trip over a damaged record, as a migration may. */
  unlessBroken<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw this.asDamage(error);
    }
  }

  /** Unpacked, and each checked against the `frame` that it has in every format. */
  *items<T>(name: string, list: unknown[], frame: z.ZodType): Iterable<T> {
    let at = 0;
    for (const part of list) {
      for (const { item, json } of typeof part === "string"
        ? this.unpack(part, `${name}.${at}`)
        : [{ item: part, json: "" }]) {
        const fault = this.fits(frame, item) ? undefined : firstFault(frame, item);
        if (fault) this.damaged(`${[name, at, ...fault.path].join(".")}: ${fault.message}`);
        if (item === part || SUSPECT.test(json)) this.requirePrintable(item);
        at++;
        yield item as T;
      }
    }
  }

  private *taken<T>(items: Iterable<T>): Iterable<T> {
    try {
      yield* items;
    } catch (error) {
      throw this.asDamage(error);
    }
  }

  private asDamage(error: unknown): Refusal {
    return error instanceof Damaged ? error : this.damaged((error as Error).message);
  }

  private unpack(pack: string, where: string): Line<unknown>[] {
    try {
      return unpacked(pack).map((json) => ({ json, item: JSON.parse(json) }));
    } catch {
      return this.damaged(`${where}: it cannot be unpacked`);
    }
  }

  private fits(schema: z.ZodType | undefined, value: unknown): boolean {
    if (!schema) return false;
    const use = this.uses.get(schema) ?? { count: 0, quickest: schema };
    if (use.count++ === 0) this.uses.set(schema, use);
    if (use.count === COMPILE_AFTER) use.quickest = z.compile(schema);
    return this.unlessTooDeep(() => z.validate(use.quickest, value));
  }

  private unlessTooDeep(check: () => boolean): boolean {
    try {
      return check();
    } catch (error) {
      if (error instanceof RangeError) this.damaged("it is nested too deeply");
      throw error;
    }
  }
}

function parse(text: string, label: string): { format?: unknown; labels?: unknown } {
  try {
    return JSON.parse(text.trimStart());
  } catch (error) {
    return refuse(`${label} is a backup that is cut short or damaged: ${(error as Error).message}.`);
  }
}

/** The lists that have labels, as packs. */
function packsIn(saved: { rows: Record<string, unknown[]>; journal: unknown[] }, labels: unknown): Incoming["packs"] {
  const { rows, journal } = labelsSchema.parse(labels);
  const withItems = <Label>(list: Label[], packs: unknown[] = []) =>
    list.map((label, at) => ({ ...label, items: z.string().parse(packs[at]) }));
  return {
    rows: eachKind(rows, (list, kind) => withItems(list, saved.rows[kind])),
    journal: journal && withItems(journal, saved.journal),
  };
}

/** Damage in the rows or the journal is refused as they are taken. The packs of a `sealed` one need no unpacking. */
export function readBackup(game: Game, text: string, label: string, sealed = false): Incoming {
  const data = parse(text, label);
  if (typeof data.format === "number" && data.format > FORMAT) {
    refuse(
      `${label} is a backup in a newer format (${data.format}) than this Meanwhile reads (${FORMAT}). Update Meanwhile to open it.`,
    );
  }
  const damaged = (where: string) => {
    throw new Damaged(`${label} is a damaged backup (${where}).`);
  };
  const requireFit = (schema: z.ZodType, value: unknown, ...path: string[]) => {
    const fault = firstFault(schema, value);
    if (fault) damaged(`${[...path, ...fault.path].join(".")}: ${fault.message}`);
  };
  requireFit(backupSchema, data);
  const { format, ...saved } = backupSchema.parse(data);
  requireRulesets(saved.records, game.rulesets);
  const checker = new Checker(game, damaged);
  const framed: Outdated = {
    format,
    head: saved.head as unknown as Head,
    records: eachKind(saved.records, (list, kind) => [...checker.items<Stored>(kind, list, storedSchema)]),
    rows: eachKind(saved.rows, (list, kind) => checker.items<Row>(kind, list, rowSchema)),
    journal: () => checker.items<Entry>("journal", saved.journal, entrySchema),
  };
  const current =
    format < FORMAT
      ? checker.unlessBroken(() => migrated(framed, game.migrations))
      : { ...framed, journal: framed.journal() };
  const { head } = current;
  requireFit(headSchema, head, "head");
  checker.requirePrintable([head.undo, head.redo, head.paused, head.inbox]);
  const records = eachKind(current.records, (list, kind) => [...checker.records(kind, list)]);
  // Writing the world follows the references between records.
  checker.unlessBroken(() => worldOf(game, State.of(records, game.rulesets)));
  const rows = eachKind(current.rows, (list, kind) => checker.records(kind, list));
  const packs = sealed && format === FORMAT ? checker.unlessBroken(() => packsIn(saved, data.labels)) : undefined;
  return { head, records, rows, journal: checker.journal(current.journal, head.seq), packs };
}
