import { readFileSync } from "node:fs";
import { command, expect, test } from "./fixtures.js";

const ACTIONS = Number(process.env.ACTIONS ?? 1000);
const LEFT_ALONE = /^(Export|Share|Open|Delete|Shortcuts|Choose files|Read this text)$/;

function generator(seed) {
  let state = seed;
  return (below) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * below);
}

/** Finds and measures them in one task, as a file that is still being read may replace the panes. */
function mapsInView() {
  return [...document.querySelectorAll(".map canvas")].filter((map) => map.checkVisibility()).map((map) => map.getBoundingClientRect().toJSON());
}

/** Uses one of the controls that a user could reach just now. */
function useControl([choice, value, leftAlone]) {
  const within = document.querySelector("dialog[open]") ?? document.querySelector("#app");
  const controls = [...within.querySelectorAll("button, select, input")].filter(
    (control) => control.checkVisibility() && !control.disabled && !leftAlone.test(control.textContent) && !control.closest("#size"),
  );
  const control = controls[choice % controls.length];
  if (control.matches("button, [type=checkbox]")) return control.click();
  if (control.matches("select")) control.selectedIndex = value % control.length;
  else control.value = control.type === "range" ? value % (Number(control.max) + 1) : ["1", "2", "3", "0.5", "-1", "", "40"][value % 7];
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type));
}

for (const seed of [Number(process.env.SEED ?? 1), 77]) {
  test(`a random user breaks nothing, and the panes agree with the command (seed ${seed})`, async ({ open, page }) => {
    test.setTimeout(60_000 + 200 * ACTIONS);
    const [app, random] = [await open(), generator(seed * 7919)];
    const pick = (choices) => choices[random(choices.length)];
    const drag = async () => {
      const box = pick(await page.evaluate(mapsInView));
      const move = () => page.mouse.move(box.x + random(box.width + 20), box.y + random(box.height));
      const button = pick(["left", "left", "left", "right", "middle"]);
      await page.mouse.move(box.x + random(box.width), box.y + random(box.height));
      await page.mouse.down({ button });
      for (let moves = random(3); moves > 0; moves--) await (random(8) ? move() : page.keyboard.press(pick(["m", "Control+z", "5"])));
      await page.mouse.up({ button });
    };
    const resize = () => page.evaluate((sides) => {
      document.querySelectorAll("#size input").forEach((input, at) => (input.value = sides[at]));
      document.querySelector("#size").requestSubmit();
    }, random(8) ? [1 + random(70), 1 + random(50)] : [1 + random(2000), 1 + random(60)]);
    const control = () => page.evaluate(useControl, [random(1e6), random(1e6), LEFT_ALONE]);
    const key = () => page.keyboard.press(pick(["Control+z", "Control+y", "Escape", "ArrowLeft", "Shift+ArrowDown", "s", "g", ".", ",", "+", "-"]));
    const rare = [
      resize,
      () => page.setViewportSize(pick([{ width: 390, height: 844 }, { width: 844, height: 390 }, { width: 1440, height: 900 }])),
      () => page.locator("input[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(pick(["S.#..\n.3#.G\n.....", "#", "0,1\n1,0"])) }),
      () => page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: !document.hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }),
    ];
    for (let action = 0; action < ACTIONS; action++) {
      await pick([control, control, control, control, drag, drag, key, pick(rare)])();
      if (action % 50 === 0) await expect(page.locator("#failure code")).toBeEmpty();
    }

    await page.setViewportSize({ width: 1440, height: 900 });
    await expect(page.locator(".task")).toHaveCount(0);
    for (let layer = 0; layer < 3; layer++) await page.keyboard.press("Escape");
    await page.evaluate(() => document.querySelector(".notice .bare")?.click());
    if (!(await app.button("Path").isVisible())) await app.press("Units");
    await app.press("Path", "Finish", "Export");
    const [download] = await Promise.all([page.waitForEvent("download"), app.press("Scene file")]);
    const rows = JSON.parse(command(["compare", "-", "--json"], readFileSync(await download.path())).stdout);
    await expect(page.locator(".pane")).toHaveCount(rows.length);
    for (const [pane, { expanded, cost, verdict }] of rows.entries()) {
      await expect(app.status(pane)).toContainText(`${expanded} explored ${cost === null ? "" : `${Number(cost.toFixed(2))} cost `}${verdict}`);
    }
  });
}
