import { FIELD, command, expect, test } from "./fixtures.js";

const DOOR = FIELD.map((row, y) => ([4, 7, 8].includes(y) ? row : `${row.slice(0, 6)}#${row.slice(7)}`));

async function set(app, label, value) {
  await app.panel.getByLabel(label).fill(String(value));
  await app.page.keyboard.press("Enter");
}

test("a large unit shows on a map whose cells are smaller than a pixel", async ({ open, page }) => {
  const app = await open([`S${".".repeat(1996)}G.`, ".".repeat(1999)], "--unit", "2");
  await expect(app.status()).toContainText("1997 cost");
  await app.frame();
  await expect(page.locator("#failure")).toBeHidden();
});

test("a large unit goes round, and the gap is named", async ({ open }) => {
  const app = await open(DOOR);
  await app.press("Units");
  await set(app, "Unit size", 2);
  const { cost } = JSON.parse(command(["solve", "-", "--unit", "2", "--json"], DOOR.join("\n")).stdout);
  expect(cost).toBe(16);
  await expect(app.status(2)).toContainText("16 cost Shortest path");
  await app.press("Shortest path. Why?");
  await expect(app.panel).toContainText("A unit of one cell has a way that costs 10. But the gap at 6,4 is 1 cell wide");
  await app.press("Why not here?");
  await app.click([6, 8]);
  await expect(app.panel).toContainText("It does go here");
  await app.click([6, 4]);
  await expect(app.panel).toContainText("the gap at 6,4 is 1 cell wide");
});

test("goals and stops are added, moved, removed and kept", async ({ open, page }) => {
  const app = await open(FIELD);
  await app.press("Units", "Add stops");
  await app.click([6, 1]);
  await expect(app.status()).toContainText("16 cost");
  await app.drag([[6, 1], [6, 2]]);
  await expect(app.status()).toContainText("14 cost");
  await app.press("Add goals");
  await app.click([8, 2]);
  await expect(app.status()).toContainText("9 cost");
  await page.reload();
  await expect(app.status()).toContainText("9 cost");
  await app.press("Units", "Add goals");
  await app.click([8, 2]);
  await expect(app.status()).toContainText("14 cost");
});

test("an unreachable goal gives a path as close as possible", async ({ open }) => {
  const app = await open(FIELD);
  await app.drag([[8, 0], [8, 8]]);
  await app.press("Units");
  await app.panel.getByLabel(/as close as possible/).check();
  await expect(app.status()).toContainText("6 cost As close as possible");
});

test("a range follows its budget, and a crowd follows its field", async ({ open }) => {
  const app = await open(FIELD);
  await app.press("Units", "Range");
  await set(app, "Budget", 1);
  await expect(app.status()).toContainText("5 in range");
  await app.press("Flow field");
  await expect(app.status()).toContainText(/300 units [1-9]\d+ arrivals/);
  expect(await app.count("#b45309")).toBeGreaterThan(1000);
});

test("a walker replans round a wall drawn in its way", async ({ open, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const app = await open(FIELD);
  await app.press("Units", "Walker", "Step", "Step");
  await app.click([5, 4]);
  await expect(page.getByRole("region", { name: "D* Lite" })).toContainText("2 plans");
  await app.press("Play");
  await expect(app.status(1)).toContainText("Arrived, 2 plans");
});
