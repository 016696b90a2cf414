import { mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { FIELD, MUD, Visualiser, command, expect, test } from "./fixtures.js";

const file = (name, text) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(text) });
const pick = (page, ...files) => page.locator("input[type=file]").setInputFiles(files);

async function exported(app, name) {
  await app.press("Export");
  const [download] = await Promise.all([app.page.waitForEvent("download", { timeout: 120_000 }), app.press(name)]);
  return readFileSync(await download.path());
}

async function link(app) {
  await app.press("Share");
  await expect(app.page.getByRole("dialog", { name: "Share" })).toBeVisible();
  const values = await app.page.locator("#share input").evaluateAll((inputs) => inputs.map((input) => input.value));
  await app.page.keyboard.press("Escape");
  return values;
}

test("a Tiled map opens with its tileset, and without it the scene stays", async ({ open, page }) => {
  const app = await open(FIELD);
  const layer = { type: "tilelayer", name: "ground", width: 3, height: 2, data: [1, 2, 1, 1, 1, 1] };
  const map = file("map.json", JSON.stringify({ width: 3, height: 2, tilewidth: 8, layers: [layer], tilesets: [{ firstgid: 1, source: "../<img src=x onerror=alert(1)>/set.json" }] }));
  await pick(page, map);
  await expect(app.alert).toContainText("it needs the tileset ../<img src=x onerror=alert(1)>/set.json");
  expect(await app.size()).toEqual([13, 9]);
  await pick(page, file("set.json", JSON.stringify({ tilewidth: 8, tiles: [{ id: 1, properties: [{ name: "collides", value: true }] }] })), map);
  await expect(app.alert).toContainText("Opened map.json (Tiled map, 3 × 2)");
  expect(await app.isWall([1, 0])).toBe(true);
  await app.press("Undo");
  expect(await app.size()).toEqual([13, 9]);
});

test("a pasted matrix is asked about in the preview", async ({ open, page }) => {
  const app = await open(FIELD);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "S\t0\t2\tG\n1\t1\t1\t1\n");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(page.getByText("Which values are walls?")).toBeVisible();
  await expect(app.button("Use this level")).toBeDisabled();
  await page.getByRole("group", { name: "Value 1" }).getByRole("button", { name: "Wall" }).click();
  await page.getByRole("group", { name: "Value 2" }).getByLabel("Cost").fill("7");
  await page.keyboard.press("Tab");
  await app.press("Use this level", "Finish");
  await expect(app.status()).toContainText("9 cost");
});

test("a dropped map and scenario file give a picker for the queries", async ({ open, page }) => {
  const app = await open(FIELD);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["version 1\n0 a 4 1 0 0 1 0 1\n0 a 4 1 0 0 3 0 3\n"], "a.map.scen"));
    dataTransfer.items.add(new File(["type octile\nheight 1\nwidth 4\nmap\n....\n"], "a.map"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await app.press("Previous query", "Finish");
  await expect(app.status()).toContainText(" 1 cost");
  await app.press("Next query");
  await expect(app.status()).toContainText(" 3 cost");
});

test("a reload brings back the scene, the panes and the step", async ({ open, page }) => {
  const app = await open(FIELD);
  await app.drag([[6, 2], [6, 6]]);
  await app.choose(0, "greedy");
  await page.mouse.move(0, 0);
  await app.timeline.fill("9");
  const before = await app.picture();
  await page.reload();
  await expect(app.status()).toContainText("9 explored");
  expect(await app.picture()).toBe(before);
});

test("a second tab and a link overwrite nothing", async ({ open, page, context }) => {
  const app = await open();
  await app.resize(20, 10);
  const [url] = await link(app);
  const other = new Visualiser(await context.newPage());
  await other.page.goto(app.url);
  await other.resize(11, 7);
  await app.resize(21, 10);
  await other.page.goto(url);
  await expect.poll(() => other.size()).toEqual([20, 10]);
  await page.reload();
  await expect.poll(() => app.size()).toEqual([21, 10]);
  await app.press("Open");
  await page.getByRole("button", { name: /^Untitled, 11 × 7/ }).click();
  await expect.poll(() => app.size()).toEqual([11, 7]);
  await page.reload();
  await expect.poll(() => app.size()).toEqual([11, 7]);
});

test("undoing an opening keeps both scenes", async ({ open, page }) => {
  const app = await open(FIELD);
  await pick(page, file("Cellar.txt", "S.#\n..G\n"));
  await expect.poll(() => app.size()).toEqual([3, 2]);
  await app.press("Undo");
  await app.click([5, 5]);
  await app.press("Open");
  await expect(page.locator(".recent li")).toHaveText([/Untitled, 13 × 9/, /Cellar, 3 × 2/]);
});

test("an edited lesson survives a reload, and does not take the user's map's place", async ({ open, page }) => {
  const app = await open();
  const size = await app.size();
  await app.press("Lessons", "Mud fools BFS", "Clear", "Finish");
  await page.reload();
  await expect(app.status()).toContainText("12 cost");
  await app.press("Back to my map");
  expect(await app.size()).toEqual(size);
});

test("full storage is reported", async ({ open, page }) => {
  await page.addInitScript(() => (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }));
  const app = await open(FIELD);
  await app.click([5, 5]);
  await expect(app.alert).toContainText("not being saved");
});

test("a link holds the scene and the step, and a damaged one is refused", async ({ open, page, browser }) => {
  const app = await open(MUD);
  await app.timeline.fill("12");
  const [url] = await link(app);
  const other = new Visualiser(await (await browser.newContext()).newPage());
  await other.page.goto(url);
  await expect(other.status()).toContainText("12 explored");
  expect(await other.picture(2)).toBe(await app.picture(2));
  await page.goto(url.slice(0, -9));
  await expect(app.alert).toContainText("cut short");
  expect(await app.size()).toEqual([13, 9]);
});

test("a link from a lesson brings its text, until the scene is edited", async ({ open, browser }) => {
  const app = await open();
  await app.press("Lessons", "Mud fools BFS", "Finish");
  const other = new Visualiser(await (await browser.newContext()).newPage());
  for (const banners of [1, 0]) {
    await other.page.goto((await link(app))[0]);
    await expect(other.status()).toHaveText(await app.status().textContent());
    await expect(other.page.locator(".lesson")).toHaveCount(banners);
    await app.press("Clear");
  }
});

test("a scene too large for a link is offered as a file", async ({ open, page }) => {
  const app = await open();
  await app.resize(700, 700);
  await expect.poll(() => app.size(), { timeout: 20_000 }).toEqual([700, 700]);
  await app.press("Share");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save a scene file")]);
  expect(JSON.parse(command(["info", await download.path(), "--json"]).stdout).width).toBe(700);
});

test("an embedded page lets its host scroll", async ({ open, page }) => {
  const [, snippet] = await link(await open(MUD));
  const host = createServer((_, reply) => reply.setHeader("content-type", "text/html").end(`${snippet}<div style="height:3000px"></div>`));
  await new Promise((ready) => host.listen(0, "127.0.0.1", ready));
  await page.goto(`http://127.0.0.1:${host.address().port}/`);
  host.unref();
  await expect(page.frameLocator("iframe").getByRole("region", { name: "Dijkstra" })).toBeVisible();
  await expect(page.frameLocator("iframe").getByText("How it works")).toBeHidden();
  await page.mouse.move(200, 200);
  await page.mouse.wheel(0, 300);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(300);
});

test("each export is what the command writes, and a loss is asked about", async ({ open, page }) => {
  test.slow();
  const app = await open(MUD);
  const folder = mkdtempSync(join(tmpdir(), "gridtrail-"));
  const scene = await exported(app, "Scene file");
  const kinds = { "SVG picture": "svg", "Path as JSON": "json", "Posthoc trace": "trace.json", "Map as text": "txt", "Map as CSV": "csv" };
  for (const [name, ending] of Object.entries(kinds)) {
    command(["render", "-", "-o", join(folder, `a.${ending}`)], scene);
    expect(String(await exported(app, name))).toBe(readFileSync(join(folder, `a.${ending}`), "utf8"));
  }
  expect(String((await exported(app, "Animated GIF")).subarray(0, 6))).toBe("GIF89a");
  expect(String((await exported(app, "PNG picture")).subarray(1, 4))).toBe("PNG");
  let asked;
  page.once("dialog", (dialog) => ((asked = dialog.message()), dialog.accept()));
  expect(String(await exported(app, "Map for Moving AI"))).toContain("height 9");
  expect(asked).toContain("a cost of 5, so 9 of the cells");
});

test("the single file works from disk, worker and all", async ({ page }) => {
  const html = join(mkdtempSync(join(tmpdir(), "gridtrail-")), "page.html");
  command(["site", html]);
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(html).href);
  await pick(page, file("a.txt", "S.#\n..G\n"));
  await expect(page.getByRole("alert")).toContainText("Opened a.txt");
});

test("the static site works under a sub-path", async ({ page }) => {
  const folder = mkdtempSync(join(tmpdir(), "gridtrail-"));
  command(["site", join(folder, "deep")]);
  const types = { html: "text/html", js: "text/javascript", wasm: "application/wasm" };
  await page.context().route("**/*", (route) => {
    const path = new URL(route.request().url()).pathname;
    return route.fulfill({ path: join(folder, path), contentType: types[path.split(".").pop()] });
  });
  await page.goto("http://127.0.0.1/deep/index.html");
  await pick(page, file("a.txt", "S.#\n..G\n"));
  await expect(page.getByRole("alert")).toContainText("Opened a.txt");
});
