import { once } from "node:events";
import { readFileSync, rmSync, statSync } from "node:fs";
import { Server } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test, vi } from "vitest";
import { served } from "../../../test/support/server.ts";
import { patched } from "../../campaign/seats/patch.ts";
import { createCampaign } from "../../library/create.ts";
import { api } from "../api/api.ts";
import { Folder } from "../folder/folder.ts";
import { serve } from "../serve.ts";
import { seatingApi } from "./gm-api.ts";
import { SEAT_LIMITS, seatApi } from "./seat-api.ts";

const WORLD = `
name: Fen
factions:
  - { name: Guild, id: guild, visibility: known, notes: XNOTES, cards: { goal: GUILDGOAL, assets: [Barges d8] } }
  - { name: Eels, id: eels, visibility: known, cards: { goal: EELGOAL, assets: [Punts d10] } }
  - { name: XCult, id: cult, cards: { assets: [XKnives d6], clocks: [XRitual] } }
`;

const routesOf = (app, prefix) =>
  [...new Set(app.routes.flatMap(({ method, path }) => (method === "ALL" ? [] : `${method} ${prefix}${path}`)))].map(
    (route) => route.split(" "),
  );
const GM_ROUTES = [...routesOf(api(new Folder("")), "/api"), ...routesOf(seatingApi(null, {}), "/api")];
const SEAT_ROUTES = routesOf(seatApi(null, null, null), "/seat");

async function table() {
  const server = await served();
  await server.ask("POST", "/api/import?label=Fen.yaml", WORLD);
  const gm = async (action) =>
    (await server.ask("POST", server.at("Fen", "/send"), { id: crypto.randomUUID(), ...action })).body;
  const status = async () => (await server.ask("GET", server.at("Fen"))).body.status;

  async function seat(kind, of?) {
    const { id, link } = (await server.ask("POST", server.at("Fen", "/seats"), { kind, of })).body.seats.at(-1);
    const token = /[:=]([\w-]+)$/.exec(link)[1];
    const headers = { authorization: `Bearer ${token}` };
    async function listen(path = "/seat/events") {
      const lines = createInterface({ input: await server.open("GET", path, undefined, headers) })[
        Symbol.asyncIterator
      ]();
      let page = null;
      /** The next page, or null once the stream has ended. */
      return async function next() {
        const { value, done } = await lines.next();
        if (done || !value.startsWith("data: ")) return done ? null : next();
        const data = JSON.parse(value.slice(6));
        page = kind === "gm" ? data : patched(page, data);
        return page;
      };
    }
    const post = (calls, note?, id = crypto.randomUUID()) =>
      server.ask("POST", "/seat/letters", { id, calls, note }, headers);
    const letters = async () => (await (await listen())()).letters;
    return {
      token,
      headers,
      listen,
      post,
      letters,
      revoke: () => server.ask("DELETE", server.at("Fen", `/seats/${id}`)),
    };
  }
  return { ...server, gm, status, seat };
}

const act = (input) => [{ command: "cards.act", input: { faction: "Guild", asset: "Barges", ...input } }];

test("no token, a revoked one and a player's get nothing from any GM route, and change nothing", async () => {
  const { ask, seat, status, token } = await table();
  const [player, revoked, revokedGm] = [
    await seat("faction", "guild"),
    await seat("faction", "eels"),
    await seat("gm"),
  ];
  await revoked.revoke();
  await revokedGm.revoke();
  const before = await status();
  const refused = async ([method, route], headers) => {
    const reply = await ask(
      method,
      route.replace(":file", "Fen"),
      method === "POST" ? { kind: "undo", id: "x" } : undefined,
      headers,
    );
    expect([route, reply.status, Object.keys(reply.body)]).toEqual([route, 401, ["error"]]);
  };
  expect(SEAT_ROUTES).toHaveLength(3);
  for (const headers of [{}, revoked.headers, revokedGm.headers]) {
    for (const route of [...GM_ROUTES, ...SEAT_ROUTES]) await refused(route, headers);
  }
  for (const route of GM_ROUTES) await refused(route, player.headers);
  for (const route of SEAT_ROUTES) await refused(route, { authorization: `Bearer ${token}` });
  expect(await status()).toEqual(before);
});

test("a seat hears only its own view, and only when that changes", async () => {
  const { seat, send } = await table();
  const [guild, eels] = [await seat("faction", "guild"), await seat("faction", "eels")];
  const next = await guild.listen();
  const first = JSON.stringify(await next());
  expect(first).toContain("GUILDGOAL");
  expect(first).not.toMatch(/EELGOAL|X[A-Z]|Punts/);
  await send("Fen", "cards.act", { faction: "XCult", asset: "XKnives", clock: "XRitual" });
  await eels.post([], "A secret word");
  await send("Fen", "campaign.edit", { name: "Marsh" });
  expect(JSON.stringify(await next())).toBe(first.replace('"Fen"', '"Marsh"'));
  await guild.revoke();
  expect(await next()).toBeNull();
});

test("a seat sends only its own orders, and a refusal is the same whether or not a secret exists", async () => {
  const { seat, send, status } = await table();
  const [guild, spectator] = [await seat("faction", "guild"), await seat("spectator")];
  const withCult = await guild.post(act({ against: "XCult" }));
  await send("Fen", "faction.delete", { faction: "XCult" });
  expect((await guild.post(act({ against: "XCult" }))).body).toEqual(withCult.body);
  expect(withCult.status).toBe(422);
  expect((await guild.post(act({ faction: "Eels", asset: "Punts" }))).body.error).toContain("You have no asset");
  expect((await guild.post([{ command: "faction.delete", input: { faction: "Eels" } }])).status).toBe(422);
  expect((await guild.post([{ command: "cards.asset.add", input: { faction: "Guild", name: "Gold" } }])).status).toBe(
    422,
  );
  expect((await spectator.post(act({}))).status).toBe(422);
  expect((await status()).letters).toEqual([]);

  await guild.post(act({ faction: "Eels", strength: true, newAsset: "Fleet d12" }));
  expect((await status()).letters[0].orders[0].input).toEqual({
    faction: "Guild",
    asset: "Barges",
    newAsset: { name: "Fleet" },
  });
});

test("orders wait for the GM, outlast undo, and can be answered, edited or returned", async () => {
  const { seat, gm, send, status } = await table();
  const guild = await seat("faction", "guild");
  await send("Fen", "campaign.edit", { name: "Marsh" });
  await guild.post(act({ against: "Eels" }), "Please", "once");
  await guild.post(act({ against: "Eels" }), "Please", "once");
  await gm({ kind: "undo" });
  const { letters } = await status();
  expect(letters).toMatchObject([
    { from: "Guild", note: "Please", orders: [{ line: "Act with Barges against Eels" }] },
  ]);

  const accept = { kind: "accept", letter: letters[0].id };
  expect((await gm(accept)).outcome.question.text).toBe("Which asset defends for Eels?");
  expect((await gm({ ...accept, answers: ["Punts"], dice: [8, 5] })).outcome.rolls).toHaveLength(2);
  expect(await status()).toMatchObject({ letters: [], undo: "Accept from Guild" });
  await gm({ kind: "undo" });
  await send("Fen", "campaign.edit", { name: "Bog" });
  expect((await status()).letters).toHaveLength(1);
  expect((await gm({ ...accept, calls: act({ strength: true }) })).outcome.stories[0].detail).toContain(
    "kept the higher",
  );
  await gm({ kind: "undo" });
  await gm({ kind: "return", letter: accept.letter, reply: "Not today" });
  expect((await (await guild.listen())()).letters).toMatchObject([{ standing: "returned", reply: "Not today" }]);
});

test("a seat is told what became of its orders, through edits, Undo and Redo", async () => {
  const { seat, gm, status } = await table();
  const guild = await seat("faction", "guild");
  await guild.post(act({ newAsset: "Fleet" }));
  const letter = (await status()).letters[0].id;
  const after = async (...actions) => {
    for (const action of actions) await gm(typeof action === "string" ? { kind: action } : { letter, ...action });
    const [{ standing, reply }] = await guild.letters();
    return `${standing} ${reply}`.trim();
  };
  const accepting = (input) => ({ kind: "accept", calls: act({ newAsset: { name: "Fleet" }, ...input }) });
  expect(await after(accepting({ strength: true }))).toBe("edited");
  expect(await after("undo", accepting({ strength: false, what: "" }))).toBe("accepted");
  expect(await after("undo", { kind: "return", reply: "No" })).toBe("returned No");
  expect(await after("redo")).toBe("accepted");
  expect(await after("undo")).toBe("returned No");
});

test("a sender reads how its own deed went, and of an edit only what is revealed, with no secret name", async () => {
  const { seat, gm, send, status } = await table();
  const [guild, eels] = [await seat("faction", "guild"), await seat("faction", "eels")];
  await guild.post(act({ newAsset: "Fleet" }));
  const letter = (await status()).letters[0].id;
  const results = async () => (await guild.letters())[0].results;
  await gm({ kind: "accept", letter });
  expect(await results()).toEqual([{ headline: expect.stringContaining("Guild"), text: expect.any(String) }]);
  expect((await (await eels.listen())()).view.stories).toEqual([]);
  await gm({ kind: "reroll" });
  expect(await results()).toHaveLength(1);
  await gm({ kind: "undo" });
  await gm({ kind: "undo" });
  expect(await results()).toEqual([]);

  const { outcome } = await gm({ kind: "accept", letter, calls: act({ against: "XCult" }), answers: ["XKnives"] });
  expect([outcome.stories[0].factions, await results()]).toEqual([["guild", "cult"], []]);
  await send("Fen", "story.edit", { story: outcome.stories[0].id, visibility: "open" });
  expect(await results()).toHaveLength(1);
  expect(JSON.stringify(await results())).not.toMatch(/XCult|XKnives/);
});

test("seats of one sort are numbered, keep their numbers, and can be named in secret", async () => {
  const { seat, ask, at } = await table();
  const listed = async () => (await ask("GET", at("Fen", "/seats"))).body.seats;
  const [first, second] = [await seat("spectator"), await seat("spectator")];
  await first.revoke();
  for (const kind of [["spectator"], ["faction", "guild"], ["faction", "guild"]]) await seat(...kind);
  expect((await listed()).map(({ label }) => label)).toEqual(["Spectator 2", "Spectator 3", "Guild", "Guild: Seat 2"]);
  await ask("POST", at("Fen", `/seats/${(await listed())[0].id}`), { name: "XSam" });
  expect((await listed())[0].label).toBe("XSam");
  expect(JSON.stringify(await (await second.listen())())).not.toContain("XSam");
});

test("a seat reads a new name in its letter, unless the thing has been hidden", async () => {
  const { seat, send } = await table();
  const guild = await seat("faction", "guild");
  await guild.post(act({ against: "Eels" }));
  await send("Fen", "faction.edit", { faction: "Eels", name: "Pikes" });
  expect((await guild.letters())[0].orders[0].line).toBe("Act with Barges against Pikes");
  await send("Fen", "faction.edit", { faction: "Pikes", name: "XTraitors", visibility: "secret" });
  expect(JSON.stringify(await guild.letters())).not.toMatch(/XTraitors|eels|guild/);
});

test("after a lost reply a repeat posts nothing, and a correction takes the first one's place", async () => {
  const { seat, gm, status } = await table();
  const guild = await seat("faction", "guild");
  const sent = async (what, id = "draft") => Object.values((await guild.post(act({ what }), "", id)).body)[0];
  const waiting = async () => (await status()).letters.map(({ orders }) => orders[0].input.what);
  await sent("North");
  const [first] = (await status()).letters;
  expect([await sent("South"), await waiting()]).toEqual(["Sent to the GM", ["South"]]);
  expect((await guild.letters()).map(({ standing }) => standing)).toEqual(["replaced", "waiting"]);
  expect((await gm({ kind: "accept", letter: first.id })).error).toContain("no longer waiting");
  expect([await sent("North"), await waiting()]).toEqual(["Sent to the GM", ["North"]]);
  expect(await sent("North", "another")).toContain("these same orders");
  await gm({ kind: "accept", letter: first.id });
  expect([await sent("North"), await waiting()]).toEqual(["That had already reached the GM", []]);
});

test("a letter leaves the GM's open question open", async () => {
  const { seat, send, status } = await table();
  await send("Fen", "cards.act", { faction: "Guild", asset: "Barges", against: "Eels" });
  await (await seat("faction", "eels")).post([], "Hello");
  expect(await status()).toMatchObject({ question: { suggested: "Punts" }, letters: [{ note: "Hello" }] });
});

test("oversized and too frequent requests are refused, and slow no other seat", async () => {
  const { seat } = await table();
  const [noisy, quiet] = [await seat("faction", "guild"), await seat("faction", "eels")];
  expect((await noisy.post([], "x".repeat(SEAT_LIMITS.bytes))).status).toBe(413);
  const replies = await Promise.all(Array.from({ length: SEAT_LIMITS.letters + 20 }, () => noisy.post([], "Again")));
  expect(replies.map(({ status }) => status)).toContain(429);
  expect(replies.filter(({ status }) => status === 200)).toHaveLength(5);
  expect((await quiet.post([], "Hello")).status).toBe(200);
});

test("the GM's own seat does all that the GM does, until it is revoked", async () => {
  const { seat, ask, at } = await table();
  const tablet = await seat("gm");
  const cookie = (await ask("GET", `/?token=${tablet.token}`, undefined, {})).headers["set-cookie"][0].split(";")[0];
  expect((await ask("GET", at("Fen"), undefined, { cookie })).status).toBe(200);
  const next = await tablet.listen(at("Fen", "/events"));
  await next();
  await tablet.revoke();
  expect(await next()).toBeNull();
});

test("tokens are in one private file, and open neither a copy nor a new campaign of the same name", async () => {
  const { seat, ask, at, folder } = await table();
  const guild = await seat("faction", "guild");
  await guild.post([], "Hello");
  expect(statSync(join(folder, ".seats")).mode & 0o777).toBe(0o600);
  expect(readFileSync(join(folder, "Fen.meanwhile"), "latin1")).not.toContain(guild.token);
  const { file } = (await ask("POST", at("Fen", "/copy"))).body;
  expect((await ask("GET", at(file, "/seats"))).body.seats).toEqual([]);
  rmSync(join(folder, "Fen.meanwhile"));
  await (await createCampaign(join(folder, "Fen.meanwhile"), { text: WORLD })).close();
  expect((await guild.post([], "Hello again")).status).toBe(401);
});

test("only `lan` listens beyond loopback, and seats outlast a restart", async () => {
  const { seat, folder, close } = await table();
  const { headers } = await seat("spectator");
  await close();
  const listen = vi.spyOn(Server.prototype, "listen");
  const again = await serve({ folder, port: 0, lan: true });
  onTestFinished(() => again.close());
  expect(listen.mock.contexts.map((server) => server.address().address)).toEqual(["0.0.0.0"]);
  listen.mockRestore();
  const reply = await fetch(`${again.origin}/seat/events`, { headers });
  await reply.body.cancel();
  expect(reply.status).toBe(200);
});

test("a story that is hidden again goes from an open Chronicle, however old it is", async () => {
  const { seat, send } = await table();
  const add = async (headline) => (await send("Fen", "story.add", { headline, visibility: "known" })).body.outcome;
  const { stories } = await add("An old comet");
  for (let n = 0; n < 12; n++) await add(`News ${n}`);
  const next = await (await seat("spectator")).listen("/seat/events?limit=50");
  expect((await next()).found).toHaveLength(13);
  await send("Fen", "story.edit", { story: stories[0].id, visibility: "secret" });
  const page = await next();
  expect(page.found).toHaveLength(12);
  expect(JSON.stringify(page)).not.toContain("comet");
});

test("a seat that one server revokes is cut off by another on the same folder, and stays revoked", async () => {
  const { seat, outside, ask, at } = await table();
  const guild = await seat("faction", "guild");
  const other = await served(outside);
  const stream = await other.open("GET", "/seat/events", undefined, guild.headers);
  expect(stream.statusCode).toBe(200);
  await guild.revoke();
  await once(stream.resume(), "end");
  await other.ask("POST", at("Fen", "/seats"), { kind: "spectator" });
  for (const asking of [ask, other.ask]) {
    expect((await asking("GET", "/seat/events", undefined, guild.headers)).status).toBe(401);
    expect((await asking("GET", at("Fen", "/seats"))).body.seats).toMatchObject([{ kind: "spectator" }]);
  }
});

test("a seat gets the map's picture only while the map is shared", async () => {
  const { ask, gm, seat } = await table();
  const { headers } = await seat("faction", "guild");
  const picture = "data:image/png;base64,AAAA";
  const fetched = async (command, input) => {
    await gm({ kind: "command", command, input });
    return (await ask("GET", "/seat/picture", undefined, headers)).body.url;
  };
  expect(await fetched("map.picture", { picture })).toBeNull();
  expect(await fetched("map.share", {})).toBe(picture);
  expect(await fetched("map.picture", { picture })).toBeNull();
});
