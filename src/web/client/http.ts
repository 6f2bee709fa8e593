import { SaveFailure } from "../../campaign/store.ts";
import { UNSAVED, type WireError } from "../../campaign/wire.ts";
import { Refusal } from "../../engine/refusal.ts";

/** The server did not answer. */
export class Unreachable extends SaveFailure {}

/** Browsers finish a request this small even while its tab is closing. */
const KEEPALIVE_CHARACTERS = 8_000;

export async function http<T>(method: "GET" | "POST" | "DELETE", path: string, payload?: object): Promise<T> {
  const body = payload instanceof Blob ? payload : payload && JSON.stringify(payload);
  const keepalive = path.endsWith("/send") && typeof body === "string" && body.length < KEEPALIVE_CHARACTERS;
  let response: Response;
  let reply: unknown;
  try {
    response = await fetch(`api/${path}`, { method, body, keepalive });
    reply = await response.json();
  } catch {
    throw new Unreachable("Meanwhile is not answering. Check that it is still running, then try again.");
  }
  if (response.ok) return reply as T;
  throw new (response.status === UNSAVED ? SaveFailure : Refusal)((reply as WireError).error);
}

export const campaignPath = (file: string): string => `campaigns/${encodeURIComponent(file)}`;
