import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { refuse } from "../engine/refusal.ts";
import { decodeText, requireSize } from "../formats/text.ts";
import { explainFault } from "../store/sqlite/faults.ts";

export function readText(path: string): string {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) refuse(`${path} is a folder, not a file.`);
    requireSize(stats.size, basename(path));
    return decodeText(readFileSync(path), basename(path));
  } catch (error) {
    throw explainFault(error, path);
  }
}
