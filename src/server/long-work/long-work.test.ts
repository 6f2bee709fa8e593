import { expect, onTestFinished, test } from "vitest";
import { refusal, tempFolder } from "../../../test/support/scene.ts";
import { served } from "../../../test/support/server.ts";
import { WorkerProcess } from "./process.ts";

test("an import is read by the second process and kept by the server, unless the campaign has moved on", async () => {
  const { ask, at, create, send, warnings } = await served();
  const file = await create("Fens");
  const preview = async (name) => (await ask("POST", at(file, "/import?label=a.csv"), `Faction\n${name}`)).body.id;
  const keep = async (id) => (await ask("POST", at(file, "/send"), { kind: "keep", preview: id, id })).body;

  const { update } = await keep(await preview("Eels"));
  expect(update.changes).toContainEqual(expect.objectContaining({ after: expect.objectContaining({ name: "Eels" }) }));

  const stale = await preview("Herons");
  await send(file, "faction.add", { name: "Otters" });
  expect((await keep(stale)).error).toMatch(/moved on/);
  const { text } = (await ask("GET", at(file, "/export?format=world"))).body;
  expect(text.match(/Eels|Herons|Otters/g)).toEqual(["Eels", "Otters"]);
  expect(warnings).toEqual([]);
});

test("a file of several pieces crosses whole, both ways", async () => {
  const { ask, at } = await served();
  const factions = Array.from({ length: 100 }, (_, nth) => ({ name: `Eels ${nth}`, notes: `${nth}é`.repeat(5_000) }));
  const { file } = (await ask("POST", "/api/import?label=fens.json", { factions })).body;
  const { text } = (await ask("GET", at(file, "/export?format=world&json"))).body;
  expect(JSON.parse(text).factions).toMatchObject(factions);
});

test("a job whose process dies is refused, and the next gets a new one", async () => {
  const worker = new WorkerProcess("dist/node/worker.js");
  onTestFinished(() => worker.close());
  const job = { folder: tempFolder(), url: "/api/campaigns", method: "GET", body: [] };
  const { child } = worker.start();
  const [lost, next] = [refusal(worker.run(job)), worker.run(job)];
  child.kill();
  expect(await lost).toMatch(/stopped partway/);
  expect((await next).status).toBe(200);
});
