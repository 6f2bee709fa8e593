/** A backup with packs ends in the SHA-256 of all that comes before, which shows that it is as Meanwhile wrote it. */
import { base64 } from "../base64.ts";

const OPENING = ',"seal":"';

async function sealFor(body: string): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(body));
  return `${OPENING}${base64(new Uint8Array(hash))}"}`;
}

/** One letter outside ASCII would double the size of the whole text in memory, and the time taken to read it. */
const inAscii = (json: string): string =>
  json.replace(/[\x80-\uffff]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);

export async function sealed(backup: object): Promise<string> {
  const body = inAscii(JSON.stringify(backup)).slice(0, -1);
  return `${body}${await sealFor(body)}\n`;
}

export async function isSealed(text: string): Promise<boolean> {
  const at = text.lastIndexOf(OPENING);
  return at > 0 && text.slice(at).trimEnd() === (await sealFor(text.slice(0, at)));
}
