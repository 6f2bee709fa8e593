import { openCampaign } from "../../src/index.ts";
import { LARGE, OLD, type Size, USUAL } from "../campaigns.ts";
import { type Group, ms, withinTimes } from "../row.ts";
import { timeInTurns } from "../timing.ts";

export const opening: Group = async (workshop) => {
  const opener = async (size: Size) => {
    const path = await workshop.campaign(size);
    return async () => (await openCampaign(path)).close();
  };
  const tasks = { usual: await opener(USUAL), old: await opener(OLD), large: await opener(LARGE) };
  const { usual, old, large } = await timeInTurns(tasks, { rounds: 60, rank: 50 });
  return [
    { work: "Opening, median, 2,000 entries", figure: ms(usual) },
    withinTimes("Opening, median, 20,000 entries", old, usual, 1.3),
    { work: "Opening, median, large", figure: ms(large) },
  ];
};
