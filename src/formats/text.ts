import { LIMITS } from "../engine/limits.ts";
import { refuse } from "../engine/refusal.ts";

/** Call it before reading a file, so that one far too big is never loaded. */
export function requireSize(bytes: number, label: string, limit: number = LIMITS.importBytes): void {
  if (bytes > limit) refuse(`${label} is past the limit of ${limit / 1e6} MB.`);
}

export function decodeText(bytes: Uint8Array, label: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return refuse(
      `${label} is not UTF-8 text. If it is a world file, save it again as UTF-8; if a spreadsheet, as “CSV UTF-8”.`,
    );
  }
}
