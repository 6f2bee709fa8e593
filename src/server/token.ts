import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { chmodSync, lstatSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const TOKEN_FILE = ".token";

/** The GM's token for a folder. It lasts, so that tomorrow's browser still gets in; deleting the file renews it. */
export function gmToken(folder: string): string {
  const path = join(folder, TOKEN_FILE);
  // A link is never followed: it would have us read, rewrite and lock some other file.
  const kept = lstatSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, "utf8").trim() : "";
  const token = /^[\w-]{43}$/.test(kept) ? kept : randomBytes(32).toString("base64url");
  if (token !== kept) {
    rmSync(path, { force: true });
    writeFileSync(path, token, { mode: 0o600 });
  }
  // A sync tool or a copy may have brought the file back with wider permissions.
  chmodSync(path, 0o600);
  return token;
}

const digest = (text: string) => createHash("sha256").update(text).digest();

export const sameToken = (given: string | undefined, token: string): boolean =>
  given !== undefined && timingSafeEqual(digest(given), digest(token));
