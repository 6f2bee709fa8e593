import type { Context, MiddlewareHandler } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { sameToken } from "./token.ts";

export interface Gate {
  token: string;
  /** Known only once the server is listening. */
  port(): number;
}

const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** Browsers share cookies between ports, so two servers need two names. */
const cookieName = (gate: Gate) => `meanwhile-${gate.port()}`;

/** A page on another site can reach loopback by pointing its own name there, or by posting to it. */
export const ownPagesOnly =
  (gate: Gate): MiddlewareHandler =>
  async (c, next) => {
    const host = c.req.header("host")?.toLowerCase();
    const ours = ["127.0.0.1", "localhost"].map((name) => new URL(`http://${name}:${gate.port()}`).host);
    if (!host || !ours.includes(host)) return c.json({ error: "Meanwhile answers only to its own address." }, 403);
    const origin = c.req.header("origin");
    if (origin !== undefined && origin !== `http://${host}`) {
      return c.json({ error: "Meanwhile answers only its own pages." }, 403);
    }
    return next();
  };

/** Swaps the token in the link that `serve` prints for a cookie, and takes it out of the address bar. */
export const admit =
  (gate: Gate): MiddlewareHandler =>
  async (c, next) => {
    const given = c.req.query("token");
    if (given === undefined) return next();
    if (sameToken(given, gate.token)) {
      setCookie(c, cookieName(gate), gate.token, { httpOnly: true, sameSite: "Strict", maxAge: COOKIE_SECONDS });
    }
    return c.redirect("/");
  };

const tokenIn = (c: Context, gate: Gate) =>
  c.req.header("authorization")?.replace(/^Bearer /i, "") ?? getCookie(c, cookieName(gate));

export const gmOnly =
  (gate: Gate): MiddlewareHandler =>
  async (c, next) => {
    c.header("Cache-Control", "no-store");
    if (sameToken(tokenIn(c, gate), gate.token)) return next();
    return c.json({ error: "This browser has no key. Open the link that Meanwhile printed when it started." }, 401);
  };
