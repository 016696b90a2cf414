import { FIELD, MUD, expect, test } from "./fixtures.js";

const RIVAL = "#a21caf";

test("the inspector narrates a step and lists the cell that is taken next", async ({ open, page }) => {
  const app = await open(MUD);
  await app.press("Inspect");
  await app.panel.getByRole("button", { name: "A*" }).click();
  await app.timeline.fill("3");
  await expect(app.panel).toContainText("A* takes 3,4 because no waiting cell has a lower total: 2 spent + 8 still to go = 10.");
  await expect(app.panel.locator("[aria-current]")).toHaveText("take the lowest g + h");
  for (let step = 0; step < 8; step++) {
    const next = await app.panel.locator("tr:nth-child(2) th").textContent();
    await app.press("Step");
    await expect(app.panel).toContainText(`A* takes ${next} `);
  }
  await app.click([3, 4], 2);
  await page.mouse.move(0, 0);
  await expect(app.panel).toContainText("g = 2 · h = 8 · g + h = 10 · parent 2,4");
  await app.press("Reached at 2");
  await expect(app.timeline).toHaveValue("2");
});

test("Why? names the cause, draws the best path and offers the fix", async ({ open }) => {
  const app = await open(MUD);
  expect(await app.count(RIVAL)).toBe(0);
  await app.press("57% above the best (14). Why?");
  await expect(app.panel).toContainText("counts steps, not what they cost");
  expect(await app.count(RIVAL)).toBeGreaterThan(50);
  await app.press("Switch to Dijkstra");
  await expect(app.status()).toContainText("14 cost Shortest path");
  expect(await app.count(RIVAL)).toBe(0);
});

test("Why not here? answers a drawn route, a cell and a pasted path", async ({ open }) => {
  const app = await open(MUD.with(0, "......#......"));
  await app.press("Why not here?");
  await app.drag([[1, 4], [11, 4]], { index: 1 });
  await expect(app.panel).toContainText("dearer by 8");
  await app.click([6, 2], 0);
  await expect(app.panel).toContainText("cheaper by 8");
  await app.click([6, 0], 1);
  await expect(app.panel).toContainText("6,0 is a wall");
  const paste = app.panel.getByLabel(/paste the path/);
  await paste.fill("(1, 4) (3, 4) (3, 2) (9, 2) (9, 4) (11, 4)");
  await expect(app.panel).toContainText("ties with the path found: both cost 14");
  await paste.fill("[[1,4],[2");
  await expect(app.panel).toContainText("Not a route");
  await expect(app.button("Undo")).toBeDisabled();
});

test("with no path, both regions are tinted and the fewest walls are named", async ({ open }) => {
  const app = await open(FIELD.map((row, y) => `${row.slice(0, 5)}#${y === 7 ? "." : "#"}${row.slice(7)}`));
  expect(new Set([await app.colour([3, 1], 0, 0.2), await app.colour([9, 1], 0, 0.2), "#fbfbf9"]).size).toBe(3);
  await app.press("No path. Why?");
  await expect(app.panel).toContainText("Removing 1 wall would join them: 5,7.");
});

test("Compare gives the figures and the first difference", async ({ open }) => {
  const app = await open(MUD);
  await app.press("Compare");
  await expect(app.panel.getByRole("row", { name: /^Cost/ }).locator("td")).toHaveText(["22", "14", "14"]);
  await expect(app.panel.getByRole("row", { name: /^Time/ }).locator("td")).toHaveText([/\d.s|\d .s/, /s$/, /s$/]);
  await app.press("Go to where they first differ");
  await expect(app.timeline).toHaveValue("3");
});

test("practice explains a miss and accepts a tie", async ({ open }) => {
  const app = await open(FIELD);
  await app.press("Inspect", "Practise");
  await app.click([8, 8]);
  await expect(app.panel).toContainText("no way there yet");
  await expect(app.timeline).toHaveValue("1");
  await app.click([1, 3]);
  await expect(app.panel).toContainText("Right: it ties with 2,4");
  await expect(app.timeline).toHaveValue("2");
});

test("each section of the guide opens a lesson, and the user's map comes back", async ({ open, page }) => {
  const app = await open(FIELD);
  await app.click([6, 4]);
  await page.mouse.move(0, 0);
  const own = await app.picture();
  for (const summary of await page.locator(".guide summary").all()) await summary.click();
  for (const link of await page.locator("[data-lesson]").all()) {
    await link.click();
    await expect(page.locator(".lesson")).toBeInViewport();
    await app.press("Back to my map");
  }
  await app.press("Lessons", "Mud fools BFS", "Next lesson", "Clear", "Back to my map");
  expect(await app.picture()).toBe(own);
  await expect(app.button("Undo")).toBeEnabled();
});
