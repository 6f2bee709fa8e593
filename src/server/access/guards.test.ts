import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { Server } from "node:net";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { refusal, tempFolder } from "../../../test/support/scene.ts";
import { served } from "../../../test/support/server.ts";
import { createCampaign } from "../../index.ts";
import { Folder } from "../folder/folder.ts";
import { folderApi } from "../folder-api.ts";
import { serve } from "../serve.ts";

const ROUTES = [
  ...new Set(
    folderApi(new Folder("")).routes.flatMap(({ method, path }) => (method === "ALL" ? [] : `${method} /api${path}`)),
  ),
].map((route) => route.split(" "));

test("it listens on loopback only", async () => {
  const listen = vi.spyOn(Server.prototype, "listen");
  await served();
  expect(listen.mock.contexts.map((server) => server.address().address)).toEqual(["127.0.0.1"]);
  listen.mockRestore();
});

test("every data route needs the token", async () => {
  const { ask, create, token, folder } = await served();
  await create("Secret");
  const files = readdirSync(folder);
  expect(ROUTES.length).toBeGreaterThan(14);
  for (const [method, route] of ROUTES) {
    const path = route.replace(":file", "Secret");
    for (const headers of [
      {},
      { authorization: "Bearer " },
      { authorization: `Bearer ${token}x` },
      { cookie: `meanwhile-1=${token}` },
    ]) {
      expect([path, (await ask(method, `${path}?token=${token}`, undefined, headers)).status]).toEqual([path, 401]);
    }
  }
  for (const path of ["/%61pi/campaigns", "//api/campaigns", "/x/../api/campaigns", "/API/campaigns"]) {
    expect([401, 404]).toContain((await ask("GET", path, undefined, {})).status);
  }
  expect(readdirSync(folder)).toEqual(files);
});

test("the link swaps the token for a cookie that scripts and other sites cannot use", async () => {
  const { ask, link, origin } = await served();
  expect((await ask("GET", "/?token=wrong", undefined, {})).headers["set-cookie"]).toBeUndefined();
  const { headers } = await ask("GET", link.slice(origin.length), undefined, {});
  const [cookie] = headers["set-cookie"];
  expect([headers.location, cookie]).toEqual(["/", expect.stringMatching(/HttpOnly; SameSite=Strict/)]);
  const reply = await ask("GET", "/api/campaigns", undefined, { cookie: cookie.split(";")[0], origin });
  expect([reply.status, reply.headers["cache-control"]]).toEqual([200, "no-store"]);
});

test("a foreign Host or Origin is refused, even with the token", async () => {
  const { ask, token, origin } = await served();
  const { port } = new URL(origin);
  const status = async (path, headers) =>
    (await ask("GET", path, undefined, { authorization: `Bearer ${token}`, ...headers })).status;
  const foreign = [
    { host: `other.test:${port}` },
    { host: "localhost:1" },
    { origin: "http://other.test" },
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
  ];
  for (const headers of foreign)
    expect([await status("/", headers), await status("/api/campaigns", headers)]).toEqual([403, 403]);
  expect(await status("/api/campaigns", { host: `localhost:${port}` })).toBe(200);
});

test("no route reaches a campaign outside the folder, by path or by link", async () => {
  const { ask, folder, outside } = await served();
  const path = join(outside, "out.meanwhile");
  await (await createCampaign(path)).close();
  const bytes = readFileSync(path);
  for (const inner of ["", "trash", "backups", "rescued"]) {
    mkdirSync(join(folder, inner), { recursive: true });
    symlinkSync(path, join(folder, inner, "link.meanwhile"));
  }
  for (const [method, route] of ROUTES.filter(([, route]) => /:file(?!\/backups|\/trouble)/.test(route))) {
    for (const file of [
      "link",
      "..%2Fout",
      "..%2F..%2Fout",
      "..%5Cout",
      "%252e%252e%252fout",
      encodeURIComponent(join(outside, "out")),
    ]) {
      expect([route, file, (await ask(method, route.replace(":file", file))).status]).toEqual([route, file, 404]);
    }
  }
  expect((await ask("GET", "/api/campaigns")).body.campaigns).toEqual([]);
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test("only the built app is served without a token", async () => {
  const { ask } = await served();
  for (const path of [
    "/../../package.json",
    "/..%2F..%2Fpackage.json",
    "/%2e%2e/node/index.js",
    "/..%5C..%5Cpackage.json",
    "/.token",
    "/%00",
    "/%zz",
  ]) {
    expect([400, 404], path).toContain((await ask("GET", path, undefined, {})).status);
  }
});

test("a link in place of the token file, the trash or the backups is not followed", async () => {
  const outside = tempFolder();
  mkdirSync(join(outside, "served"));
  mkdirSync(join(outside, "elsewhere"));
  writeFileSync(join(outside, "notes"), "mine");
  symlinkSync(join(outside, "notes"), join(outside, "served", ".token"));
  for (const name of ["trash", "backups"]) symlinkSync(join(outside, "elsewhere"), join(outside, "served", name));
  const { ask, at, create, close, warnings } = await served(outside);
  expect((await ask("DELETE", at(await create("A")))).body.error).toMatch(/is a link/);
  await close();
  expect(warnings).toEqual([expect.stringMatching(/No backup of A: .* is a link/)]);
  expect([readFileSync(join(outside, "notes"), "utf8"), readdirSync(join(outside, "elsewhere"))]).toEqual(["mine", []]);
  expect(lstatSync(join(outside, "served", ".token")).isFile()).toBe(true);
});

test("the token lasts, in a file that only its owner can read", async () => {
  const first = await served();
  const path = join(first.folder, ".token");
  expect([statSync(path).mode & 0o777, statSync(first.folder).mode & 0o777]).toEqual([0o600, 0o700]);
  chmodSync(path, 0o644);
  expect((await served(first.outside)).token).toBe(first.token);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect((await served()).token).not.toBe(first.token);
});

test("a busy port, an impossible one, and a file for a folder are each named", async () => {
  const { origin, folder } = await served();
  const port = Number(new URL(origin).port);
  expect(await refusal(serve({ folder, port }))).toMatch(`Port ${port} is in use`);
  expect(await refusal(serve({ folder, port: 70_000 }))).toMatch(/no port 70000/);
  expect(await refusal(serve({ folder: join(folder, ".token"), port: 0 }))).toMatch(/is a file/);
});
