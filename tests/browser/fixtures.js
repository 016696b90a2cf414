import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { test as base, expect } from "@playwright/test";

export { expect };

/** The binary that `cargo test` has built, unless another is named. */
const COMMAND = process.env.GRIDTRAIL ?? "target/debug/gridtrail";

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

/** 13 × 9 cells, with the ends 10 steps apart on the middle row. */
export const FIELD = [...Array(9).keys()].map((y) => (y === 4 ? ".S.........G." : ".".repeat(13)));
export const MUD = FIELD.map((row, y) => (y >= 3 && y <= 5 ? `${row.slice(0, 5)}555${row.slice(8)}` : row));

export function command(args, input) {
  return spawnSync(COMMAND, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
}

export async function serve(args, input) {
  const server = spawn(COMMAND, ["serve", ...args, "--port", "0", "--no-open"]);
  server.stdin.end(input);
  const [line] = await once(server.stdout, "data");
  return { url: String(line).trim(), stop: () => server.kill() };
}

/** The page, as a user handles it. */
export class Visualiser {
  constructor(page) {
    this.page = page;
    this.timeline = page.getByRole("slider", { name: "Timeline" });
    this.panel = page.getByRole("complementary");
    this.alert = page.getByRole("alert");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name).first().click();
  }

  pane(index = 0) {
    return this.page.locator(".pane").nth(index);
  }

  status(index = 0) {
    return this.pane(index).getByRole("status");
  }

  canvas(index = 0) {
    return this.pane(index).locator("canvas");
  }

  choose(index, algorithm) {
    return this.pane(index).getByLabel("Algorithm").selectOption(algorithm);
  }

  async size() {
    return (await this.page.locator("button.size").textContent()).match(/\d+/g).map(Number);
  }

  async resize(width, height) {
    await this.page.locator("button.size").click();
    await this.page.getByLabel("Width").fill(String(width));
    await this.page.getByLabel("Height").fill(String(height));
    await this.press("Resize");
  }

  /** Where a place in a cell is on the screen, while the whole map is in view. */
  async at([x, y], index = 0, within = 0.5) {
    const [box, [columns, rows]] = [await this.canvas(index).boundingBox(), await this.size()];
    const side = Math.min(box.width / columns, box.height / rows);
    return [box.x + box.width / 2 + (x + within - columns / 2) * side, box.y + box.height / 2 + (y + within - rows / 2) * side];
  }

  async click(cell, index = 0) {
    await this.page.mouse.click(...(await this.at(cell, index)));
  }

  /** Drags through cells in one leap each. */
  async drag(cells, { release = true, button = "left", index = 0 } = {}) {
    await this.page.mouse.move(...(await this.at(cells[0], index)));
    await this.page.mouse.down({ button });
    for (const cell of cells.slice(1)) await this.page.mouse.move(...(await this.at(cell, index)));
    if (release) await this.page.mouse.up({ button });
  }

  frame() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }

  async colour(cell, index = 0, within = 0.5) {
    const at = await this.at(cell, index, within);
    await this.frame();
    return this.canvas(index).evaluate((canvas, [x, y]) => {
      const box = canvas.getBoundingClientRect();
      const scale = canvas.width / box.width;
      const { data } = canvas.getContext("2d").getImageData((x - box.x) * scale, (y - box.y) * scale, 1, 1);
      return `#${[...data.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
    }, at);
  }

  async isWall(cell, index = 0) {
    return (await this.colour(cell, index, 0.25)) === "#2b3345";
  }

  /** The number of pixels of exactly one colour. */
  async count(colour, index = 0) {
    await this.frame();
    return this.canvas(index).evaluate((canvas, wanted) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const view = new DataView(data.buffer);
      let found = 0;
      for (let at = 0; at < data.length; at += 4) found += view.getUint32(at) >>> 8 === wanted;
      return found;
    }, parseInt(colour.slice(1), 16));
  }

  async picture(index = 0) {
    await this.frame();
    return this.canvas(index).evaluate((canvas) => canvas.toDataURL());
  }
}

export const test = base.extend({
  /** Serves the page, on a text map if given its rows, and fails on any error or outside request. */
  open: async ({ page }, use) => {
    const [servers, faults] = [[], []];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => /^https?:\/\/(?!127\.0\.0\.1)/.test(request.url()) && faults.push(request.url()));
    await use(async (rows, ...flags) => {
      const server = await serve(rows ? ["-", ...flags] : [], rows?.join("\n"));
      servers.push(server);
      await page.goto(server.url);
      const visualiser = new Visualiser(page);
      await expect(visualiser.status()).toBeVisible();
      if (rows) await visualiser.press("Finish");
      return Object.assign(visualiser, { url: server.url });
    });
    servers.forEach((server) => server.stop());
    expect(faults).toEqual([]);
  },
});
