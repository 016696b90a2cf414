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

test("without the extras it still draws and saves, says what is missing, and tries again", async ({ page }) => {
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
    await page.unrouteAll();
    await app.press("Lessons");
    await expect(app.button("Mud fools BFS")).toBeVisible();
  } finally {
    server.stop();
  }
});
