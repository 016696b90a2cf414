// Run by scripts/check-data.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";

const [command, data] = process.argv.slice(2);
const run = (...args) => spawnSync(command, [...args, "--json"], { encoding: "utf8", maxBuffer: 1 << 28 });

function json(...args) {
  const { status, stdout, stderr } = run(...args);
  assert.equal(status, 0, `${args.join(" ")}: ${stderr}`);
  return JSON.parse(stdout);
}

const levels = JSON.parse(readFileSync(join(data, "levels/expected.json"), "utf8"));
for (const { file, flags, refused, solve_cost: cost, ...expected } of levels) {
  const args = [join(data, "levels", file), ...flags];
  if (refused) {
    const { status, stderr } = run("info", ...args);
    assert.equal(status, 2, `${file} should be refused: ${refused}`);
    assert.match(stderr, /^error: /m);
  } else {
    const { width, height, walls } = json("info", ...args);
    assert.deepEqual({ file, width, height, walls }, { file, ...expected });
    if (cost) assert.equal(json("solve", ...args).cost, cost, file);
  }
}
console.log(`${levels.length} readings of level files are as expected`);

const scenarios = readdirSync(join(data, "benchmark")).filter((name) => name.endsWith(".scen"));
assert.notEqual(scenarios.length, 0);
for (const name of scenarios) {
  const scen = join(data, "benchmark", name);
  for (const algorithm of ["astar", "dijkstra", "jps", "bidirectional"]) {
    const options = ["--algorithm", algorithm, "--threads", availableParallelism()];
    const { queries, mismatches, skipped } = json("bench", scen.replace(/\.scen$/, ""), scen, ...options);
    console.log(`${name} ${algorithm}: ${queries} queries, ${mismatches} mismatches, ${skipped} skipped`);
    assert.deepEqual([mismatches, skipped], [0, 0]);
  }
}
