/** The contract between the host and whatever keeps a campaign. */
import type { Call } from "../../engine/command.ts";
import type { Question } from "../../engine/dice/table.ts";
import type { Roll, Script } from "../../engine/dice/tables.ts";
import type { Change, Records } from "../../engine/records/state.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Letter } from "../seats/inbox.ts";
import type { Outcome } from "./host.ts";
import type { JournalPack, RowPack } from "./packs.ts";
import type { Row, RowQuery } from "./rows.ts";

/** The version of what is saved, in a campaign file, a browser and a backup. */
export const FORMAT = 2;

/** The store could not write. The last save is whole. */
export class SaveFailure extends Refusal {}

export interface Entry extends Call {
  /** Its place in the journal, from 1. */
  seq: number;
  /** The `seq` of the first entry of those that undo together. */
  group: number;
  /** What Undo and Redo call the group. */
  label: string;
  summary: string;
  day: number;
  answers: string[];
  rolls: Roll[];
  /** It took the entry before it back, and ran that command again with fresh dice. */
  reroll: boolean;
  changes: Change[];
}

/** A command that is waiting for an answer, with all that is needed to run it again from the start. */
export interface Paused extends Call {
  question: Question;
  answers: string[];
  /** The dice rolled before the question. */
  rolled: Script;
  /** Physical dice not used yet. */
  spare: Script;
  reroll: boolean;
  /** The advance that it is a step of. `group` is null when no earlier step was saved. */
  advance: { target: number; byHand: string | null; group: number | null } | null;
}

export interface Head {
  /** Rises with every commit, an undo included. */
  revision: number;
  /** The id of the last request. Two copies of a file can reach the same revision through different changes. */
  stamp: string;
  /** The last entry that is not undone. */
  seq: number;
  undo: string | null;
  redo: string | null;
  paused: Paused | null;
  inbox: Letter[];
}

export const FIRST_HEAD: Head = { revision: 0, stamp: "", seq: 0, undo: null, redo: null, paused: null, inbox: [] };

export const sameHead = (a: Pick<Head, "revision" | "stamp">, b: Pick<Head, "revision" | "stamp">): boolean =>
  a.revision === b.revision && a.stamp === b.stamp;

export interface Unsaved {
  /** They replace whatever had been undone. */
  entries: Entry[];
  /** At most one for each record. */
  changes: Change[];
  /** Kept under the new head's stamp for a while, so that a retry gets the same reply. */
  receipt: Outcome;
}

export interface Commit extends Unsaved {
  expect: Head;
  head: Head;
}

export const RECEIPTS_KEPT = 200;

/** All of a campaign. */
export interface Contents<Rows = Row[], Journal = Entry[]> {
  head: Head;
  records: Records;
  rows: Record<string, Rows>;
  journal: Journal;
}

/** For a new campaign. Each list can be taken only once, and may throw a `Refusal` partway. */
export interface Incoming extends Contents<Iterable<Row>, Iterable<Entry>> {
  /** Some of those lists again, as packs in base 64. A store that keeps packs may take these instead. */
  packs?: { rows: Record<string, RowPack<string>[]>; journal?: JournalPack<string>[] | undefined } | undefined;
}

/** A campaign as an older format saved it. The journal can be taken more than once. */
export interface Outdated extends Contents<Iterable<Row>, () => Iterable<Entry>> {
  format: number;
}

/** A list as a store keeps it. Loose entries come after the packed ones. */
export interface Packed<Item, Pack> {
  /** In base 64. */
  packs: Pack[];
  /** How many bytes the packs hold. */
  size: number;
  loose: Item[];
}

export type PackedContents = Contents<Packed<Row, RowPack<string>>, Packed<Entry, JournalPack<string>>>;

export interface Store {
  head(): Promise<Head>;
  /** Reads no paged record and no journal entry. A newer format than `FORMAT` is refused. */
  load(): Promise<{ format: number; head: Head; records: Records }>;
  /** Replaces what an older format saved, all or nothing. Another writer may get in first, so load again after it. */
  upgrade(migrate: (old: Outdated) => Incoming): Promise<void>;
  /** Newest first. */
  rows(query: RowQuery): Promise<Row[]>;
  /** Both ends included, oldest first. */
  journal(from: number, to: number): Promise<Entry[]>;
  /** The last entry of the group that starts at `first`. */
  groupEnd(first: number): Promise<Entry | undefined>;
  receipt(stamp: string): Promise<Outcome | undefined>;
  /** Does the slow part of a coming commit ahead of it, a step each time that it is asked for one. It saves nothing. */
  prepare?(unsaved: Unsaved): Iterable<void>;
  /** All or nothing. False when the head is no longer the expected one. */
  commit(commit: Commit): Promise<boolean>;
  contents(): Promise<Contents>;
  /** As `contents`, for a store that keeps packs. They are checked, and left packed. */
  packed?(): Promise<PackedContents>;
  /** Calls back when another writer may have committed. Returns the way to stop. */
  watch(listener: () => void): () => void;
  close(): Promise<void>;
}
