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

test("of two files, the one opened last stays", async ({ open, page }) => {
  const app = await open(FIELD);
  const release = await hold(page, "**/worker.js", 1);
  const pick = (text) => page.locator("input[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await Promise.all([page.context().waitForEvent("request", (request) => request.url().endsWith("worker.js")), pick("S....G")]);
  await pick("S.G");
  await expect.poll(() => app.size()).toEqual([3, 1]);
  release();
  await expect(page.locator(".task")).toHaveCount(0);
  expect(await app.size()).toEqual([3, 1]);
});
