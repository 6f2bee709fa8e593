/** From nothing, an example, a world file or a backup to the contents of a new campaign. */
import type { Game } from "../campaign/game.ts";
import type { Row } from "../campaign/host/rows.ts";
import { type Contents, FIRST_HEAD, type Incoming } from "../campaign/host/store.ts";
import { checked, fields, name, text as prose } from "../engine/fields.ts";
import type { Draft } from "../engine/records/draft.ts";
import { State } from "../engine/records/state.ts";
import { refuse } from "../engine/refusal.ts";
import { setPicture } from "../world/commands/campaign.ts";
import { CAMPAIGN } from "../world/records.ts";
import { isBackup } from "./backup/mark.ts";
import { readBackup } from "./backup/read.ts";
import { isSealed } from "./backup/seal.ts";
import { exampleNamed } from "./examples.ts";
import { readWorld } from "./world-file/read.ts";

export interface Start {
  /** The text of a world file or a backup. */
  text?: string | undefined;
  /** What to call that text in a message, such as its file's name. */
  label?: string | undefined;
  /** An example world, such as `tallow-coast`. */
  example?: string | undefined;
  /** The campaign's name, where the world gives none. */
  name?: string | undefined;
  /** The same seed and the same commands give the same dice. Random if left out. */
  seed?: string | undefined;
}

/** `stamp` tells this campaign from any other that has not been played yet, should one replace the other's file. */
function contentsOf(draft: Draft, stamp: string): Contents {
  const changes = draft.changes();
  const rows: Contents["rows"] = {};
  for (const { kind, after, paged } of changes) {
    if (!paged) continue;
    rows[kind] ??= [];
    rows[kind].push(after as Row);
  }
  return { head: { ...FIRST_HEAD, stamp }, records: new State().apply(changes).toRecords(), rows, journal: [] };
}

const originSchema = fields({ name: name.default(CAMPAIGN.initial.name), seed: prose.optional() });

export async function startContents(game: Game, start: Start, spareSeed: string): Promise<Incoming> {
  const { text = "{}", label = "The world file", seed } = start;
  if (start.example !== undefined && start.text !== undefined) refuse("Start from a file or an example, not both.");
  if (isBackup(text)) {
    if (seed !== undefined) refuse("A backup keeps its own dice, so it cannot be given a seed.");
    return readBackup(game, text, label, await isSealed(text));
  }
  const given = checked(originSchema, { name: start.name, seed });
  const origin = { label, name: given.name, seed: given.seed, spareSeed };
  if (start.example === undefined) return contentsOf(readWorld(game, text, origin), spareSeed);

  const example = await exampleNamed(start.example).load();
  const draft = readWorld(game, example.textFor(game.rulesets), origin);
  if (example.picture) setPicture(draft, `data:image/svg+xml;base64,${btoa(example.picture)}`);
  return contentsOf(draft, spareSeed);
}
