/** Gzip in base 64, for a backup, which is written and read in a browser too. */
import { gunzipSync, strToU8 } from "fflate";
import { LIMITS } from "../../engine/limits.ts";
import { base64 } from "../base64.ts";

/** By the platform's own zlib, which is several times quicker than a script. */
export async function packed(text: string): Promise<string> {
  const gzip = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  return base64(new Uint8Array(await new Response(gzip).arrayBuffer()));
}

const decoder = new TextDecoder("utf-8", { fatal: true });

/** The lines of a pack. Throws if it is damaged. */
export function unpacked(pack: string): string[] {
  const gzip = strToU8(atob(pack), true);
  // Gzip ends with the size of what it holds, and no more than that is ever unpacked.
  if (new DataView(gzip.buffer).getUint32(gzip.length - 4, true) > LIMITS.importBytes)
    throw new RangeError("Too large");
  return decoder.decode(gunzipSync(gzip)).split("\n");
}
