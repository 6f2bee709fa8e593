import { expect, test } from "vitest";
import { refusal } from "../../../test/support/scene.ts";
import { leagueScene } from "../../../test/support/warbands.ts";
import { loadGame } from "../../campaign/game.ts";
import { readOrders } from "../../campaign/letters.ts";

const game = await loadGame();
const read = async (campaign, player, input, command = "warbands.result") =>
  readOrders(game, await campaign.view("players"), player, [{ command, input }]);

test("when both players report their game, it counts once", async () => {
  const { campaign, league } = await leagueScene();
  const report = { winner: "ada", losers: ["Cy"], scars: ["judge 13"], infected: ["Imp"] };
  const [[first], [second]] = [await read(campaign, "Ada", report), await read(campaign, "Cy", report)];
  expect(first.line).toMatch(/^Round \d+: Ada beat Cy\. Imp caught the Plague\. Judge was Incapacitated and rolled 13/);
  await campaign.dispatch(first.command, first.input);
  expect(await refusal(campaign.dispatch(second.command, second.input))).toMatch(/has no game still to play/);
  expect((await league()).standings[0]).toMatchObject({ name: "Ada", wins: 5 });
});

test.each([
  ["Bo", {}, "You can only report a game of your own."],
  [null, {}, "Only a league player can report a game."],
  ["Ada", { extra: true }, "Only the organiser records a game outside the schedule."],
  ["Ada", { losers: ["Ada"] }, "Ada and Ada have no such game still to play."],
  ["Ada", { round: 999 }, "Ada and Cy have no such game still to play."],
  ["Ada", { present: ["Judge"] }, "Judge could not have been in this game."],
])("%s cannot report %j", async (player, changes, why) => {
  const { campaign } = await leagueScene({ resting: true });
  expect(await refusal(read(campaign, player, { winner: "Ada", losers: ["Cy"], ...changes }))).toBe(why);
});

test("a seat sends no other command", async () => {
  const { campaign } = await leagueScene();
  expect(await refusal(read(campaign, "Ada", {}, "warbands.end"))).toBe("A seat can only report the result of a game.");
});
