import { button, campaignMenu, field } from "./app.ts";

/** Adds a seat on the GM's page, and opens its link in a browser that lacks what plain HTTP lacks. */
export async function takeSeat(gm, context, who: string) {
  await campaignMenu(gm, "Seats for the players");
  await field(gm, "Who is it for?").selectOption(who);
  await button(gm, "Add a seat").click();
  const link = await gm.getByLabel(/^Link for/).inputValue();
  await button(gm, "Close").click();
  await context.addInitScript(() => {
    for (const name of ["randomUUID", "subtle"]) delete Crypto.prototype[name];
    for (const name of ["clipboard", "serviceWorker", "storage"]) delete Navigator.prototype[name];
  });
  const seat = await context.newPage();
  await seat.goto(link);
  return seat;
}
