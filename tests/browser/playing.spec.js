import { FIELD, MUD, command, expect, test } from "./fixtures.js";

const PATH = "#f59e0b";

test("it opens with BFS and A* playing side by side", async ({ open, page }) => {
  const app = await open();
  await expect(page.getByRole("region", { name: "Breadth-first search" })).toBeVisible();
  await expect(page.getByRole("region", { name: "A*" })).toBeVisible();
  await expect(app.button("Pause")).toBeVisible();
  expect(Math.min(...(await app.size()))).toBeGreaterThan(25);
  const early = await app.picture();
  await expect.poll(() => app.picture()).not.toBe(early);
  await app.press("Finish");
  const [bfs, astar] = await Promise.all([0, 1].map(async (pane) => (await app.status(pane).textContent()).match(/\d+/g).map(Number)));
  expect(astar[1]).toBe(bfs[1]);
  expect(astar[0]).toBeLessThan(bfs[0] / 2);
});

test("it stands still under reduced motion, and a still page asks for no frames", async ({ open, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.asked = 0;
    window.requestAnimationFrame = (callback) => (window.asked++, request(callback));
  });
  const app = await open();
  await expect(app.button("Play")).toBeVisible();
  expect(await app.count(PATH)).toBeGreaterThan(100);
  await app.frame();
  const asked = await page.evaluate(() => window.asked);
  await page.waitForTimeout(400);
  expect(await page.evaluate(() => window.asked)).toBe(asked);
});

test("a step looks the same however it is reached", async ({ open }) => {
  const app = await open(FIELD);
  expect(await app.colour([6.42, 4])).toBe(PATH);
  await app.press("Restart", "Step");
  await expect(app.status()).toHaveText("1 explored 4 waiting Paused");
  expect(await app.colour([6.42, 4])).toBe("#fbfbf9");
  await app.press("Step", "Step");
  const third = await app.picture();
  await app.press("Step");
  expect(await app.picture()).not.toBe(third);
  await app.press("Step back");
  expect(await app.picture()).toBe(third);
  await app.press("Finish");
  await app.timeline.fill("3");
  expect(await app.picture()).toBe(third);
});

test("the speed runs from a step a second to all at once", async ({ open, page }) => {
  const app = await open(FIELD);
  const speed = page.getByRole("slider", { name: "Speed" });
  await speed.press("Home");
  await expect(speed).toHaveAttribute("aria-valuetext", "1 step/s");
  await app.press("Play");
  await expect(app.status()).toContainText(/^[1-9] explored/);
  await speed.press("End");
  await expect(app.status()).toContainText("Shortest path");
  await expect(page.getByText(/Breadth-first search: \d+ explored, 10 cost, Shortest path/)).toBeAttached();
});

test("every algorithm takes the same steps as in the command", async ({ open, page }) => {
  const map = command(["generate", "terrain", "--size", "40x30", "--seed", "3"]).stdout;
  const app = await open(map.trim().split("\n"), "--diagonal", "no-corners");
  const rows = JSON.parse(command(["compare", "-", "--diagonal", "no-corners", "--json"], map).stdout);
  expect(rows).toHaveLength(await app.pane().getByLabel("Algorithm").locator("option").count());
  for (const { algorithm, expanded, cost, verdict } of rows) {
    await app.choose(0, algorithm);
    await expect(app.status()).toContainText(`${expanded} explored ${Number(cost.toFixed(2))} cost ${verdict}`);
    expect(await app.count(PATH)).toBeGreaterThan(100);
  }
  await expect(page.getByRole("region", { name: "Theta*" })).toBeVisible();
});

test("there are one to four panes", async ({ open, page }) => {
  const app = await open(MUD);
  await app.press("Add pane");
  await expect(app.button("Add pane")).toBeDisabled();
  expect(await app.colour([2.42, 4], 3)).toBe(PATH);
  await app.press("Remove pane", "Remove pane", "Remove pane");
  await expect(page.locator(".pane")).toHaveCount(1);
  await expect(app.button("Remove pane")).toBeHidden();
  await expect(page.getByRole("region", { name: "Depth-first search" })).toBeVisible();
});

test("a pane's settings change its search", async ({ open, page }) => {
  const app = await open(MUD);
  const pane = app.pane(2);
  await pane.getByRole("button", { name: "Settings" }).click();
  await pane.getByLabel("Estimate").selectOption("none");
  await expect(app.status(2)).toHaveText(await app.status(1).textContent());
  await pane.getByLabel("Estimate").selectOption("manhattan");
  await pane.getByLabel("Weight").fill("9");
  await page.keyboard.press("Tab");
  await expect(app.status(2)).toContainText("22 cost 57% above the best (14)");
  await pane.getByLabel("Smooth the path").check();
  await expect(app.status(2)).toContainText("Any angle");
});
