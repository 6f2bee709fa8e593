import { expect, test } from "vitest";
import { ofFaction, refusal, scene } from "../../../../test/support/scene.ts";
import { accept, post } from "../../../../test/support/seats.ts";
import { clocksOf } from "./records.ts";

const gangs = () =>
  scene({
    factions: [
      { name: "Tally", tracks: { stats: { tier: 1 }, clocks: ["Buy the quay 0/24", "Hide 0/24", "Arm 4/4"] } },
      { name: "Eels", visibility: "known", tracks: { clocks: ["Dive 0/24"] } },
      { name: "Moths", visibility: "secret", tracks: {} },
    ],
  });
const roll = (clock, more = {}) => ({ command: "tracks.roll", input: { faction: "Tally", clock, ...more } });
const start = (name, more = {}) => [
  { command: "tracks.clock.add", input: { faction: "Tally", name, ...more } },
  roll(name),
];
const clocks = (campaign) => ofFaction(campaign, "Tally", clocksOf);
const take = (campaign, { id }) => campaign.send({ kind: "accept", letter: id }, { dice: [4] });

test("a seat rolls for its own clock, with no advantage, even after a rename", async () => {
  const campaign = await gangs();
  const letter = await post(campaign, "Tally", [roll("hide", { faction: "Eels", advantage: 6 })]);
  expect(letter.orders.map(({ line }) => line)).toEqual(["Roll for “Hide”"]);
  await campaign.dispatch("tracks.clock.edit", { faction: "Tally", clock: "Hide", name: "Lurk" });
  expect((await take(campaign, letter)).rolls).toHaveLength(1);
  expect((await clocks(campaign)).map(({ filled }) => filled)).toEqual([0, 2, 4]);
});

test("a seat starts a clock of the usual size, and rolls for it", async () => {
  const campaign = await gangs();
  await take(campaign, await post(campaign, "Tally", start("Net", { against: "Eels", segments: 1, goal: true })));
  expect((await clocks(campaign)).at(-1)).toMatchObject({ name: "Net", segments: 8, filled: 2, goal: false });
});

test.each([
  [[roll("Dive")], "no unfinished clock"],
  [[roll("Arm")], "no unfinished clock"],
  [[roll("Hide"), roll("Hide")], "one clock a turn"],
  [[{ command: "tracks.tick", input: { faction: "Tally", clock: "Hide" } }], "one clock a turn"],
  [start("Hide"), "already"],
  [start("Net", { against: "Moths" }), "You know of no rival"],
])("%j is refused", async (calls, why) => {
  expect(await refusal(post(await gangs(), "Tally", calls))).toContain(why);
});

test("a letter is for the faction's next roll alone", async () => {
  const campaign = await gangs();
  const early = await post(campaign, "Tally", [roll("Hide")]);
  await campaign.dispatch("tracks.roll", { faction: "Tally" });
  expect(await refusal(accept(campaign, early))).toContain("in which Tally has rolled");
  const next = await post(campaign, "Tally", [roll("Hide")]);
  expect(await refusal(accept(campaign, next))).toContain("has not begun");
  await campaign.dispatch("tracks.turn", {});
  expect((await accept(campaign, next)).rolls).toHaveLength(1);
});
