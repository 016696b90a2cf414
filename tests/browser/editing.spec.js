import { FIELD, PHONE, expect, test } from "./fixtures.js";

test("a fast stroke leaves no gap, shows live in every pane, and is undone whole", async ({ open, page }) => {
  const app = await open(FIELD);
  await page.getByLabel("Moves").selectOption("always");
  const before = await app.picture(2);
  await app.drag([[3, 0], [6, 4], [9, 8]], { release: false });
  await expect(app.status(2)).toContainText("No path");
  expect(await app.isWall([6, 4], 2)).toBe(true);
  await page.mouse.up();
  await app.press("Undo");
  expect(await app.picture(2)).toBe(before);
  await app.press("Redo");
  await expect(app.status()).toContainText("No path");
  await app.drag([[4, 4], [8, 4]], { button: "right" });
  await expect(app.status(2)).toContainText("10 cost");
});

test("a release outside the window ends a stroke", async ({ open, page }) => {
  const app = await open(FIELD);
  await app.drag([[2, 1], [0, 1]], { release: false });
  await page.mouse.move(-40, (await app.at([0, 1]))[1]);
  await page.mouse.up();
  await page.mouse.move(...(await app.at([5, 7])));
  await page.mouse.move(...(await app.at([9, 7])));
  expect([await app.isWall([1, 1]), await app.isWall([7, 7])]).toEqual([true, false]);
});

test("a stroke goes around the ends, and an end snaps off a wall", async ({ open }) => {
  const app = await open(FIELD);
  await app.drag([[11, 0], [11, 8]]);
  await expect(app.status()).toContainText("10 cost");
  await app.drag([[11, 4], [5, 4]]);
  await expect(app.status()).toContainText("4 cost");
  await app.drag([[5, 4], [11, 1]]);
  await expect(app.status()).toContainText(/1[26] cost/);
  expect(await app.isWall([11, 1])).toBe(true);
});

test("terrain costs what the brush says, and erasing takes it away", async ({ open, page }) => {
  const app = await open(FIELD);
  await app.press("Terrain");
  await page.getByLabel("Cost", { exact: true }).fill("2.5");
  await page.keyboard.press("Enter");
  await app.drag([[6, 0], [6, 8]]);
  await expect(app.status(1)).toContainText("11.5 cost");
  await expect(page.getByText("Mud, cost 2.5")).toBeVisible();
  await app.press("Erase");
  await app.click([6, 4]);
  await expect(app.status(1)).toContainText("10 cost");
});

test("an edit keeps the step", async ({ open }) => {
  const app = await open(FIELD);
  await app.timeline.fill("7");
  await app.click([2, 4]);
  await expect(app.status()).toContainText(/^7 explored .* Paused/);
});

test("every layout is solvable, and Maze, Clear and a resize are undone", async ({ open, page }) => {
  const app = await open(FIELD);
  const before = await app.picture();
  const kinds = ["Backtracker", "Prim", "Wilson", "Recursive division", "Braided", "Rooms", "Caves", "Scatter", "Terrain"];
  for (const kind of kinds) {
    await app.press("Layouts");
    await page.locator("#layouts").getByRole("button", { name: kind }).click();
    await app.press("Finish");
    await expect(app.status(2)).toContainText("Shortest path");
  }
  await app.press("Maze", "Clear", "Finish");
  expect(await app.count("#2b3345")).toBeLessThan(50);
  await app.resize(30, 4);
  await expect.poll(() => app.size()).toEqual([30, 4]);
  while (await app.button("Undo").isEnabled()) await app.press("Undo");
  expect(await app.picture()).toBe(before);
});

test("a size past the limit is refused by name", async ({ open, page }) => {
  const app = await open(FIELD);
  await app.resize(2049, 2048);
  await expect(page.getByText(/past the page's limit of 4194304 cells/)).toBeVisible();
  expect(await app.size()).toEqual([13, 9]);
});

test("the keyboard alone draws and moves the ends", async ({ open, page }) => {
  const app = await open(FIELD);
  await app.pane().getByRole("button", { name: "Remove pane" }).focus();
  const keys = async (...names) => { for (const name of names) await page.keyboard.press(name); };
  await keys("Tab", "ArrowRight", "Enter");
  await page.keyboard.down("Shift");
  await keys("ArrowDown", "ArrowDown");
  await page.keyboard.up("Shift");
  expect([await app.isWall([2, 4]), await app.isWall([2, 5])]).toEqual([true, true]);
  await expect(page.getByText("2,6, wall")).toBeAttached();
  await expect(app.status()).toContainText("12 cost");
  await keys("ArrowLeft", "g");
  await expect(app.status()).toContainText(" 2 cost");
  await keys("Control+z", "Control+z");
  expect([await app.isWall([2, 4]), await app.isWall([2, 5])]).toEqual([true, false]);
  await keys("?");
  await expect(page.getByRole("dialog", { name: "Shortcuts" })).toBeVisible();
});

test("a pen draws", async ({ open, page }) => {
  const app = await open(FIELD);
  const session = await page.context().newCDPSession(page);
  for (const [type, cell] of [["mousePressed", [6, 0]], ["mouseMoved", [6, 8]], ["mouseReleased", [6, 8]]]) {
    const [x, y] = await app.at(cell);
    await session.send("Input.dispatchMouseEvent", { type, x, y, button: "left", buttons: 1, pointerType: "pen" });
  }
  await expect(app.status()).toContainText("No path");
});

test("Ctrl+wheel zooms every pane, a plain wheel scrolls, and Fit goes back", async ({ open, page }) => {
  const app = await open(FIELD);
  const fitted = await app.picture(1);
  await page.mouse.move(...(await app.at([3, 3])));
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -200);
  await page.keyboard.up("Control");
  await app.press("Pan");
  const zoomed = await app.picture(1);
  expect(zoomed).not.toBe(fitted);
  await app.drag([[8, 4], [4, 4]]);
  await app.press("Wall");
  expect(await app.picture(1)).not.toBe(zoomed);
  await app.press("Fit");
  expect(await app.picture(1)).toBe(fitted);
  await page.mouse.move(...(await app.at([3, 3])));
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger draws, and a pinch zooms without drawing", async ({ open, page }) => {
    const app = await open(FIELD);
    const session = await page.context().newCDPSession(page);
    const touch = async (type, ...cells) => {
      const points = await Promise.all(cells.map((cell) => app.at(cell)));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    };
    const fitted = await app.picture();
    await touch("touchStart", [5, 2]);
    await touch("touchStart", [5, 2], [7, 6]);
    await touch("touchMove", [3, 1], [9, 7]);
    await touch("touchEnd");
    expect(await app.picture()).not.toBe(fitted);
    await expect(app.button("Undo")).toBeDisabled();
    await app.press("Fit");
    await page.evaluate(() => scrollTo(0, 0));
    await touch("touchStart", [6, 0]);
    await touch("touchMove", [6, 8]);
    await touch("touchEnd");
    await expect(app.status()).toContainText("No path");
  });

  test("a panel opens in view, and gives the focus back when it closes", async ({ open, page }) => {
    const app = await open();
    await app.press("Lessons", "Mud fools BFS", "More controls", "Units");
    await expect(app.panel).toBeInViewport({ ratio: 0.9 });
    await page.keyboard.press("Escape");
    await expect(app.button("Units")).toBeFocused();
  });

  test("it is sharp, fits the width, and every control can be reached", async ({ open, page }) => {
    const app = await open();
    await app.frame();
    expect(await app.canvas().evaluate((canvas) => canvas.width / canvas.clientWidth)).toBeCloseTo(3, 1);
    await app.press("More controls");
    for (const name of ["Clear", "Redo", "Add pane", "Lessons", "Inspect", "Why not here?", "Compare", "Finish"]) {
      await expect(app.button(name)).toBeVisible();
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
