/** One message to a Discord webhook. No error repeats the URL, which holds its token. */
import { setTimeout } from "node:timers/promises";
import { Refusal, refuse } from "../../engine/refusal.ts";

const DISCORD = /^(?:(?:canary|ptb)\.)?discord(?:app)?\.com$/;
const WEBHOOK_PATH = /^\/api(?:\/v\d+)?(\/webhooks\/\d+\/[\w-]+)\/?$/;
const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];

const SUPPRESS_EMBEDS = 4;
const PATIENCE = { seconds: 15, waits: 5, longestWait: 60 };

/** Discord's own, or a relay on this computer. Its unversioned API is an old one, so the version is pinned. */
export function webhookUrl(typed: string): string {
  const url = URL.parse(typed.trim());
  if (url && !url.username && !url.password) {
    if (url.protocol === "http:" && LOOPBACK.includes(url.hostname)) return url.href;
    const path = WEBHOOK_PATH.exec(url.pathname)?.[1];
    if (path && url.protocol === "https:" && DISCORD.test(url.host))
      return `https://discord.com/api/v10${path}${url.search}`;
  }
  return refuse(
    "That is not a Discord webhook URL. In the channel’s settings, open Integrations, then Webhooks, and choose Copy Webhook URL.",
  );
}

/** The message was sent, and no reply came. */
export class Unconfirmed extends Refusal {}

/** With these, nothing has left this computer. */
const UNSENT = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(NET|HOST)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|TLS|SSL/;

function noReply(fault: Error & { cause?: { code?: string } }): never {
  if (UNSENT.test(fault.cause?.code ?? ""))
    refuse("Discord could not be reached. Check the connection, then try again.");
  throw new Unconfirmed(
    "Discord did not answer, so the last message may or may not have arrived. It will not be sent again.",
  );
}

function explain(status: number): never {
  if ([401, 403, 404].includes(status))
    refuse(`Discord does not know that webhook (${status}). It may have been deleted: give a new URL.`);
  return refuse(
    status >= 500
      ? `Discord is having trouble (${status}). Try again later.`
      : `Discord refused the message (${status}).`,
  );
}

/** It pings nobody, whatever its words, and waits as long as a 429 asks. */
export async function sendMessage(webhook: string, content: string): Promise<void> {
  const url = new URL(webhook);
  // Without it Discord answers before it knows whether the message was saved.
  url.searchParams.set("wait", "true");
  const body = JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS });
  for (let waits = 0; ; waits++) {
    const response = await fetch(url, {
      method: "POST",
      body,
      headers: { "Content-Type": "application/json" },
      redirect: "manual",
      signal: AbortSignal.timeout(PATIENCE.seconds * 1000),
    }).catch(noReply);
    const reply = (await response.json().catch(() => null)) as { retry_after?: unknown } | null;
    if (response.ok) return;
    if (response.status !== 429) explain(response.status);
    const seconds = Number(reply?.retry_after ?? response.headers.get("Retry-After")) || 1;
    if (seconds > PATIENCE.longestWait || waits === PATIENCE.waits)
      refuse(`Discord asks for a rest of ${Math.ceil(seconds)} s. Try again after that.`);
    await setTimeout(seconds * 1000);
  }
}
