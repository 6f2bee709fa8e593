/** A voice as a file to share: the voice that it builds on, and the GM's own wordings and bans. */
import { fields } from "../engine/fields.ts";
import { groupBy } from "../engine/group-by.ts";
import type { State } from "../engine/records/state.ts";
import { packFaults, type VoicePack, voiceFields } from "../narrator/voice-commands.ts";
import type { Words } from "../world/ruleset.ts";
import { VOICE } from "../world/voice.ts";
import { readTyped } from "./read-typed.ts";

export const MOST_VOICE_BYTES = 1e6;

export function packOf(state: State): VoicePack {
  const { base, added, banned } = state.one(VOICE);
  const lists = [...groupBy(added, ({ key }) => key)].map(([key, all]) => [key, all.map(({ text }) => text)]);
  return {
    voice: base,
    ...(lists.length > 0 && { add: Object.fromEntries(lists) }),
    ...(banned.length > 0 && { ban: banned }),
  };
}

/** The input of `wording.voice`. A file with a mistake is refused with every problem and its line. */
export function readVoice(plain: Words, text: string, label = "The voice file"): VoicePack {
  const faults = (pack: VoicePack) => packFaults(plain, pack);
  return {
    add: {},
    ban: [],
    ...readTyped(text, label, { schema: fields(voiceFields), mostBytes: MOST_VOICE_BYTES, faults }),
  };
}
