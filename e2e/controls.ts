/** How a test finds and works the parts of a page. */

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });

export const field = (scope, name) => scope.getByLabel(name, { exact: true });

export const link = (scope, name) => scope.getByRole("link", { name, exact: true });

export const card = (page, name) => page.getByRole("article", { name, exact: true });

export const title = (page) => page.getByRole("heading", { level: 1 });

export const tab = (page, name) => page.getByRole("navigation").getByRole("link", { name }).click();

export async function campaignMenu(page, item) {
  await page.locator("button.campaign-name").click();
  await page.getByRole("menuitem", { name: item }).click();
}

export const openRules = (page) => campaignMenu(page, "Rules");

/** Opens the search box and types in it. */
export async function search(page, words) {
  await page.keyboard.press("Control+k");
  await page.getByRole("combobox", { name: "Find anything" }).fill(words);
}

/** Types over text that is edited where it stands. */
export async function rewrite(page, name, text) {
  await field(page, name).fill(text);
  await page.keyboard.press("Enter");
}

export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return download;
}

/** Gives a file input a file that holds `contents`. */
export const upload = (input, name, contents, mimeType = "text/plain") =>
  input.setInputFiles({ name, mimeType, buffer: Buffer.from(contents) });

export async function dragMouse(page, [first, ...rest], steps = 3) {
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y, { steps });
  await page.mouse.up();
}

export async function dragFinger(page, points) {
  const screen = await page.context().newCDPSession(page);
  for (const [at, point] of points.entries())
    await screen.send("Input.dispatchTouchEvent", { type: at ? "touchMove" : "touchStart", touchPoints: [point] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export const printedPages = async (page, options) =>
  (await page.pdf(options)).toString("latin1").match(/\/Type\s*\/Page\b/g).length;
