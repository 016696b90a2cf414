// Times the page in Chromium: `node benches/page.js [MAP]`, after `cargo build --release`.
// MAP is a Moving AI map with its MAP.scen beside it. Without one, the searches run on a generated map.
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";

process.env.GRIDTRAIL ??= "target/release/gridtrail";
const { Visualiser, command, serve } = await import("../tests/browser/fixtures.js");

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const server = await serve([]);
const report = (what, figure) => console.log(`| ${what} | ${figure} |`);
const idle = (app) => app.page.waitForFunction(() => document.querySelector(".board").dataset.worked && !document.querySelector(".task"), null, { timeout: 120_000 });

async function open(side, panes, kind) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.on("pageerror", console.error);
  await page.addInitScript(() => {
    window.longest = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((task) => (window.longest = Math.max(window.longest, task.duration)))).observe({ type: "longtask" });
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => {
      const made = await instantiate(...args);
      window.memory ??= made.instance.exports.memory;
      return made;
    };
  });
  await page.goto(server.url);
  const app = new Visualiser(page);
  for (let shown = 2; shown < panes; shown++) await app.press("Add pane");
  if (kind) await app.press("Layouts", kind);
  if (side) await app.resize(side, side);
  await idle(app);
  return app;
}

/** Frames a second, while `each` runs in the page once a frame. */
function frameRate(app, each = "") {
  return app.page.evaluate((source) => new Promise((done) => {
    const [act, began, canvas] = [new Function("frame", "canvas", "send", source), performance.now(), document.querySelector("#map-0")];
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const send = (Kind, type, more) => canvas.dispatchEvent(new Kind(type, { bubbles: true, clientX: x + width / 2, clientY: y + height / 2, ...more }));
    let frame = 0;
    requestAnimationFrame(function next() {
      act(frame++, canvas, send);
      if (performance.now() - began < 3000) requestAnimationFrame(next);
      else done((1000 * frame) / (performance.now() - began));
    });
  }), each);
}

async function load() {
  const [page, urls] = [await browser.newPage(), []];
  page.on("request", (request) => urls.push(request.url()));
  const fetched = async (what) => {
    await page.waitForTimeout(2000);
    const files = await Promise.all(urls.splice(0).map(async (url) => (await fetch(url)).arrayBuffer()));
    report(`${what}, gzipped`, `${Math.round(files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0) / 1000)} KB`);
  };
  await page.goto(server.url);
  await fetched("First load");
  await new Visualiser(page).press("Inspect");
  await fetched("At the first press");
  await page.close();
}

async function searches(path) {
  const text = path ? readFileSync(path, "utf8") : command(["generate", "caves", "--size", "512x512", "--seed", "1"]).stdout;
  const rows = text.split(/\r?\n/).filter((row) => /^[#.@TSG]+$/.test(row));
  const walls = rows.map((row) => [...row].map((cell) => Number("#@T".includes(cell))));
  const floor = walls.flatMap((row, y) => row.flatMap((wall, x) => (wall ? [] : [[x, y]])));
  const given = path && readFileSync(`${path}.scen`, "utf8").trim().split("\n").slice(1).map((line) => line.split(/\s+/).slice(4, 8).map(Number));
  const queries = [...Array(40).keys()].map((n) => (given ? given[Math.floor(((n + 0.5) * given.length) / 40)] : [7919 * n, 104729 * (n + 1)].flatMap((at) => floor[at % floor.length])));
  const app = await open();
  const scen = queries.map((query) => `0 a 1 1 ${query.join(" ")} 1`).join("\n");
  await app.page.locator("input[type=file]").setInputFiles([["a.map", text], ["a.scen", scen]].map(([name, body]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(body) })));
  await app.press("Previous query", "Dismiss", "Remove pane", "Finish");
  await app.page.getByLabel("Moves").selectOption("never");
  const sources = Object.fromEntries(
    ["heap/lib/heap", ...["core/Grid", "core/Node", "core/Util", "core/Heuristic", "core/DiagonalMovement", "finders/AStarFinder", "finders/BreadthFirstFinder"].map((name) => `pathfinding/src/${name}`)]
      .map((name) => [name.split("/").pop(), readFileSync(`node_modules/${name}.js`, "utf8")]),
  );
  for (const [algorithm, finder] of [["bfs", "BreadthFirstFinder"], ["astar", "AStarFinder"]]) {
    await app.choose(0, algorithm);
    const [ours, afterFrame, theirs] = await app.page.evaluate(async ([sources, finder, walls, queries]) => {
      const modules = {};
      const require = (path) => {
        const name = path.split("/").pop();
        if (!modules[name]) new Function("module", "exports", "require", sources[name])((modules[name] = { exports: {} }), modules[name].exports, require);
        return modules[name].exports;
      };
      const [board, input, grid] = [document.querySelector(".board"), document.querySelector(".queries input"), new (require("Grid"))(walls)];
      const worked = async () => {
        while (!board.dataset.worked) await new Promise(requestAnimationFrame);
        return 1000 * board.dataset.worked;
      };
      const [costs, best] = [[], [Infinity, Infinity, Infinity]];
      const ours = async (at) => {
        const before = await worked();
        input.value = at + 1;
        input.dispatchEvent(new Event("change"));
        const took = (await worked()) - before;
        costs[at] = Number(document.querySelector(".status").textContent.match(/(\d+) cost/)[1]);
        return took;
      };
      const oursAfterFrame = (at) => new Promise(requestAnimationFrame).then(() => ours(at));
      const theirs = (at) => {
        const [copy, began] = [grid.clone(), performance.now()];
        if (new (require(finder))().findPath(...queries[at], copy).length - 1 !== costs[at]) throw new Error(`query ${at + 1} does not cost ${costs[at]}`);
        return performance.now() - began;
      };
      // Each side has rounds of its own, so that neither pays for the other's garbage.
      for (const [side, time] of [ours, oursAfterFrame, theirs].entries()) {
        for (let round = 0; round < 3; round++) {
          let total = 0;
          for (const at of queries.keys()) total += await time(at);
          best[side] = Math.min(best[side], total / queries.length);
        }
      }
      return best;
    }, [sources, finder, walls, queries]);
    const ratio = (time) => `${time.toFixed(2)} ms, ${(theirs / time).toFixed(1)}×`;
    report(`${algorithm} with recording, against PathFinding.js at ${theirs.toFixed(1)} ms`, `${ratio(ours)}; with a frame drawn before each query, ${ratio(afterFrame)}`);
  }
  await app.page.close();
}

async function frames() {
  const app = await open(1024, 4, "Caves");
  await app.press("Finish");
  await app.page.waitForTimeout(3000);
  const still = await frameRate(app);
  const share = async (what, each) => report(`${what}, four panes on 1024 × 1024`, `${Math.round((100 * (await frameRate(app, each))) / still)}% of ${Math.round(still)} frames a second`);
  await app.press("Play");
  await share("Playing");
  await share("Scrubbing", `const slider = document.querySelector(".timeline input"); slider.value = (frame * 7919) % slider.max; slider.dispatchEvent(new Event("input"))`);
  await share("Zooming", `send(WheelEvent, "wheel", { ctrlKey: true, deltaY: frame % 120 < 60 ? -6 : 6 })`);
  await app.press("Fit", "Zoom in", "Zoom in");
  await share("Panning", `send(KeyboardEvent, "keydown", { ctrlKey: true, key: frame % 8 < 4 ? "ArrowLeft" : "ArrowRight" })`);
  await app.press("Fit", "Units", "Flow field");
  for (const crowd of ["10000", "100000"]) {
    await app.panel.getByLabel("Crowd").fill(crowd);
    await app.page.keyboard.press("Enter");
    await idle(app);
    await app.page.waitForTimeout(2500);
    report(`${crowd} units on a 1024 × 1024 field`, `${Math.round((100 * (await frameRate(app))) / still)}% of ${Math.round(still)} frames a second`);
  }
  await app.page.close();
}

async function strokes() {
  const app = await open(256, 2, "Scatter");
  await app.press("Finish");
  await app.page.evaluate(() => {
    window.late = [];
    addEventListener("pointermove", () => requestAnimationFrame(() => window.late.push(!document.querySelector(".board").dataset.worked)));
  });
  await app.drag([...Array(100).keys()].map((n) => [100 + (n % 7), 20 + 2 * n]));
  await app.frame();
  const late = await app.page.evaluate(() => window.late);
  report("Moves of a stroke whose searches are done by the next frame, two panes on 256 × 256", `${late.filter((is) => !is).length} of ${late.length}`);
  await app.page.close();
}

/** Gives a page on which each action's longest task and the memory after it are reported. */
async function watched() {
  const app = await open(0, 4);
  const megabytes = () => app.page.evaluate(() => Math.round(window.memory.buffer.byteLength / 1e6));
  const longest = async (what, act) => {
    await app.page.evaluate(() => (window.longest = 0));
    const began = Date.now();
    await act();
    await idle(app);
    const took = Date.now() - began;
    // The autosave follows.
    await app.page.waitForTimeout(3000);
    report(`${what} on 2048 × 2048, four panes`, `${took} ms in all; longest task ${(await app.page.evaluate(() => window.longest)) || "under 50"} ms; ${await megabytes()} MB`);
  };
  return { app, longest };
}

async function largest() {
  const { app, longest } = await watched();
  const unit = (size) => app.panel.getByLabel("Unit size").fill(size).then(() => app.page.keyboard.press("Enter"));
  await longest("Generating, searching and autosaving", () => app.resize(2048, 2048));
  await longest("A new maze", () => app.press("Maze"));
  await longest("A stroke", () => app.drag([[900, 300], [1000, 900], [1100, 1700]]));
  command(["generate", "caves", "--size", "2048x2048", "--seed", "1", "-o", "target/large.txt"]);
  await longest("Opening a level", async () => {
    await app.page.locator("input[type=file]").setInputFiles("target/large.txt");
    const began = Date.now();
    await app.button("Dismiss").waitFor();
    report("Until a 2048 × 2048 level shows", `${Date.now() - began} ms`);
  });
  await longest("Eight directions", () => app.page.getByLabel("Moves").selectOption("no-corners"));
  for (const algorithm of ["jps", "bidirectional", "theta", "greedy"]) await longest(`A pane of ${algorithm}`, () => app.choose(3, algorithm));
  for (const tool of ["Inspect", "Why not here?"]) await longest(tool, () => app.press(tool).then(() => app.click([1000, 1000])));
  await longest("Compare", () => app.press("Compare"));
  await longest("A 2 × 2 unit", () => app.press("Units").then(() => unit("2")));
  await longest("A 1 × 1 unit", () => unit("1"));
  for (const button of ["Flow field", "Walker", "Path", "Close", "Finish", "Clear", "Undo"]) await longest(button, () => app.press(button));
  await longest("Cropping", () => app.resize(2048, 2040));
  for (const round of [0, 1]) {
    await longest("250 edits", async () => {
      for (let edit = 0; edit < 250; edit++) await app.click([20 + ((edit * 37 + 250 * round) % 2000), 20 + ((edit * 91) % 2000)]);
    });
  }
  await app.page.close();
}

/** Every pane explores every cell. */
async function flooded() {
  const { app, longest } = await watched();
  const rows = Array(2048).fill(".".repeat(2048));
  rows.splice(0, 2, "G#".padEnd(2048, "."), "##".padEnd(2047, ".") + "S");
  writeFileSync("target/large.txt", rows.join("\n"));
  await longest("Open ground with no path", async () => {
    await app.page.locator("input[type=file]").setInputFiles("target/large.txt");
    await app.press("Dismiss", "Finish");
  });
  await longest("The same with eight directions", () => app.page.getByLabel("Moves").selectOption("no-corners"));
  for (const tool of ["Inspect", "Why not here?"]) await longest(tool, () => app.press(tool).then(() => app.click([1000, 1000])));
  await longest("As close as possible", () => app.press("Units").then(() => app.panel.getByRole("checkbox").check()));
  await app.press("Undo", "Close");
  for (const algorithm of ["astar", "dfs"]) {
    await longest(`Every pane ${algorithm}`, async () => {
      for (const pane of [0, 1, 2, 3]) await app.choose(pane, algorithm);
    });
  }
  await app.page.close();
}

/** Questions that take searches of their own, on ground where a search has to look at most cells. */
async function asked() {
  const { app, longest } = await watched();
  const enter = (label, text) => app.panel.getByLabel(label).fill(text).then(() => app.page.keyboard.press("Enter"));
  await longest("A maze", () => app.resize(2048, 2048));
  await longest("A unit that fits nowhere", () => app.press("Units").then(() => enter("Unit size", "2")));
  await enter("Unit size", "1");
  await longest("Terrain", () => app.press("Layouts").then(() => app.button("Terrain").last().click()));
  await longest("Eight directions", () => app.page.getByLabel("Moves").selectOption("no-corners"));
  await longest("Why not here?", () => app.press("Why not here?").then(() => app.click([1000, 30])));
  await longest("The same of a dive", () => app.choose(0, "dfs"));
  const why = () => app.press("Finish").then(() => app.pane().getByRole("button", { name: "Why?" }).click());
  await longest("Why?", why);
  await longest("A 2 × 2 unit", () => app.press("Units").then(() => enter("Unit size", "2")));
  await longest("Why?, for that unit", why);
  await longest("As close as possible", () => app.press("Units").then(() => app.panel.getByRole("checkbox").check()));
  await longest("A stroke then", () => app.drag([[900, 300], [1000, 900]]));
  for (const button of ["Walker", "Flow field", "Range"]) await longest(button, () => app.press(button));
  await app.page.close();
}

const parts = { load, searches, frames, strokes, largest, flooded, asked };
const [names, [map]] = [true, false].map((wanted) => process.argv.slice(2).filter((argument) => argument in parts === wanted));
console.log("| What | Figure |\n|---|---|");
try {
  for (const name of names.length ? names : Object.keys(parts)) await parts[name](map);
} finally {
  await browser.close();
  server.stop();
}
