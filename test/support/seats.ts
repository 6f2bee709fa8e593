import { loadGame } from "../../src/campaign/game.ts";
import { readOrders } from "../../src/campaign/letters.ts";

const game = await loadGame();

/** Reads calls as the server would from the seat of `viewer`, or of a league's `player`. */
export const sentBy = async (campaign, viewer: string, calls, player = null) =>
  readOrders(game, await campaign.view(viewer), player, calls);
