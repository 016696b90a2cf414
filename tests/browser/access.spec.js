import AxeBuilder from "@axe-core/playwright";
import { MUD, PHONE, expect, test } from "./fixtures.js";

for (const [device, settings] of [["desktop", {}], ["phone", PHONE]]) {
  for (const colorScheme of ["light", "dark"]) {
    test.describe(`${device}, ${colorScheme}`, () => {
      test.use({ ...settings, colorScheme });

      test("axe-core finds nothing in any view", async ({ open, page }) => {
        test.slow();
        const app = await open(MUD);
        if (device === "phone") await app.press("More controls");
        const views = [["Terrain"], ["Inspect"], ["Why not here?"], ["Compare"], ["Units"], ["57% above the best (14). Why?"], ["Layouts"], ["Settings"], ["Open"], ["Export"], ["Share"], ["Lessons"], ["Lessons", "Mud fools BFS", "Finish"]];
        for (const view of views) {
          await app.press(...view);
          const { violations } = await new AxeBuilder({ page }).analyze();
          expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${view}: ${id} ${html}`))).toEqual([]);
          await page.keyboard.press("Escape");
        }
      });
    });
  }
}

test("the theme reaches the canvas, and is remembered", async ({ open, page }) => {
  const app = await open(MUD);
  await app.press("Dark theme");
  expect(await app.colour([12, 0], 2)).toBe("#11151d");
  await page.reload();
  await expect(app.button("Light theme")).toBeVisible();
});

test("a browser without WebAssembly gets a message", async ({ open, page }) => {
  await open();
  await page.addInitScript(() => delete window.WebAssembly);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("no WebAssembly");
  await expect(page.getByRole("heading", { name: "How it works" })).toBeVisible();
});

test("a crash gets a message", async ({ open, page }) => {
  const app = await open(MUD);
  await page.evaluate(() => {
    addEventListener("error", (event) => event.preventDefault());
    CanvasRenderingContext2D.prototype.putImageData = () => { throw new Error("broken"); };
  });
  await app.press("Restart");
  await expect(page.getByRole("alert")).toContainText("gridtrail could not go on");
});
