import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { FIELD, Visualiser, expect, serve, test } from "./fixtures.js";

test("the first load is at most 300 KB gzipped, and nothing jumps", async ({ open, page }) => {
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  const app = await open();
  await expect(app.status()).toContainText(/[1-9]\d+ explored/);
  const files = await Promise.all(urls.map(async (url) => (await fetch(url)).arrayBuffer()));
  expect(files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0)).toBeLessThanOrEqual(300_000);
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
  });
  expect(shifts).toBeLessThan(0.001);
});

test("without the extras it still draws, saves and exports the scene, says what is missing, and tries again", async ({ page }) => {
  const server = await serve(["-"], FIELD.join("\n"));
  try {
    await page.route("**/extras-*.wasm", (route) => route.abort());
    await page.goto(server.url);
    const app = new Visualiser(page);
    await app.click([5, 5]);
    await page.reload();
    expect(await app.isWall([5, 5])).toBe(true);
    await app.press("Inspect");
    await expect(app.alert).toContainText("could not be loaded");
    await app.press("Export");
    await Promise.all([page.waitForEvent("download"), app.press("Scene file")]);
    await page.unrouteAll();
    await app.press("Lessons");
    await expect(app.button("Mud fools BFS")).toBeVisible();
    await expect(app.alert).toBeEmpty();
  } finally {
    server.stop();
  }
});

/** Holds the files of a pattern back until the returned function is called. */
async function hold(page, pattern, times) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.context().route(pattern, (route) => released.then(() => route.continue()), { times });
  return release;
}

test("a maze that is still on its way does not replace a scene opened since", async ({ open, page }) => {
  const release = await hold(page, "**/extras-*.wasm");
  const app = await open();
  await app.press("Maze");
  await page.evaluate((hash) => (location.hash = hash), readFileSync("tests/stored/v1.link", "utf8").trim().split("#").pop());
  const { width, height } = JSON.parse(readFileSync("tests/stored/v1.gridtrail", "utf8"));
  await expect.poll(() => app.size()).toEqual([width, height]);
  await page.mouse.move(0, 0);
  const before = await app.picture();
  release();
  await expect(page.locator(".task")).toHaveCount(0);
  expect(await app.picture()).toBe(before);
});

const pick = (page, text) => page.locator("input[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

test("of two files, the one opened last stays", async ({ open, page }) => {
  const app = await open(FIELD);
  const release = await hold(page, "**/worker.js", 1);
  await Promise.all([page.context().waitForEvent("request", (request) => request.url().endsWith("worker.js")), pick(page, "S....G")]);
  await pick(page, "S.G");
  await expect.poll(() => app.size()).toEqual([3, 1]);
  release();
  await expect(page.locator(".task")).toHaveCount(0);
  expect(await app.size()).toEqual([3, 1]);
});

const MATRIX = "S,0,2,G\n1,1,1,1\n";
const value = (page, name) => page.getByRole("group", { name: `Value ${name}` });

test("a slow reading leaves a field alone while it is typed in", async ({ open, page }) => {
  const app = await open(FIELD);
  await pick(page, MATRIX);
  await expect(value(page, 1)).toBeVisible();
  const release = await hold(page, "**/worker.js");
  await value(page, 1).getByRole("button", { name: "Wall" }).click();
  const cost = value(page, 2).getByLabel("Cost");
  await cost.pressSequentially("2");
  release();
  await expect(value(page, 0).getByLabel("Cost")).toHaveValue("1");
  await cost.pressSequentially("5");
  await expect(cost).toHaveValue("25");
  // Leaving the field starts another reading, which must not swallow the click.
  await app.press("Use this level");
  await expect(app.alert).toContainText("Opened a.txt");
  await app.press("Finish");
  await expect(app.status()).toContainText("27 cost");
});

test("a field that is left untouched catches up with a slow reading", async ({ open, page }) => {
  await open(FIELD);
  await pick(page, MATRIX);
  await expect(value(page, 1)).toBeVisible();
  const release = await hold(page, "**/worker.js");
  await value(page, 1).getByRole("button", { name: "Wall" }).click();
  await value(page, 2).getByLabel("Cost").focus();
  release();
  await expect(value(page, 0).getByLabel("Cost")).toHaveValue("1");
  await page.keyboard.press("Tab");
  await expect(value(page, 2).getByLabel("Cost")).toHaveValue("1");
});
