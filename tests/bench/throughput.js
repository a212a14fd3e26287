// Whole puzzles: CPU time beside the peers', and the gain from a second worker.
import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { linesOf, withScratchFolder } from "./inputs.js";
import { duration, printTable, quantile, times } from "./report.js";
import { withDaemon } from "./server.js";

const MAX_BATCH = 10000;

function childrenCpuSeconds() {
  const fields = readFileSync("/proc/self/stat", "utf8").split(") ").at(-1).split(" ");
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

/** A peer's CPU time a puzzle, less its start-up, which a run on an empty file measures. */
function peerSeconds(command, puzzles) {
  return withScratchFolder((cwd) => {
    const run = (list) => {
      writeFileSync(join(cwd, "puzzles.txt"), list.map((puzzle) => `${puzzle}\n`).join(""));
      const before = childrenCpuSeconds();
      execSync(command, { cwd, stdio: ["ignore", "ignore", "pipe"], maxBuffer: Infinity });
      return childrenCpuSeconds() - before;
    };
    const startUp = run([]);
    return (run(puzzles) - startUp) / puzzles.length;
  });
}

/** The reply's lines. Giving up on a puzzle must not pass for speed. */
export async function rateAll(server, puzzles) {
  const results = [];
  for (let first = 0; first < puzzles.length; first += MAX_BATCH) {
    const body = puzzles.slice(first, first + MAX_BATCH).join("\n");
    results.push(...linesOf(await server.post("/v1/rate", body)).map((line) => JSON.parse(line)));
  }
  const unsolved = puzzles.findIndex((_, i) => results[i]?.status !== "solved");
  if (unsolved >= 0) throw new Error(`${puzzles[unsolved]}: ${JSON.stringify(results[unsolved])}`);
  return results;
}

async function pathAll(server, puzzles) {
  for (const puzzle of puzzles) {
    const { status } = JSON.parse(await server.post("/v1/path", puzzle));
    if (status !== "solved") throw new Error(`${puzzle} ends as ${status}`);
  }
}

async function measureSet(options, solveAll, peer, { name, puzzles }) {
  const { each, peak } = await withDaemon(options, async (server) => {
    const before = server.cpuSeconds();
    let solved = 0;
    do {
      await solveAll(server, puzzles);
      solved += puzzles.length;
    } while (server.cpuSeconds() - before < options.seconds);
    return { each: (server.cpuSeconds() - before) / solved, peak: server.peakMegabytes() };
  });
  const row = { Set: name, Puzzles: puzzles.length, Ours: duration(each), "Peak MB": peak.toFixed(1) };
  if (!peer) return row;
  const theirs = await peerSeconds(peer, puzzles);
  return { ...row, Peer: duration(theirs), "Peer / ours": times(theirs / each) };
}

async function compareWithPeer(route, options, solveAll, peer) {
  const rows = [];
  for (const set of options.puzzleSets()) rows.push(await measureSet(options, solveAll, peer, set));
  printTable(`${route}: CPU time a puzzle`, rows);
}

export const rate = (options) => compareWithPeer("/v1/rate", options, rateAll, options["rate-peer"]);
export const path = (options) => compareWithPeer("/v1/path", options, pathAll, options["path-peer"]);

async function puzzlesASecond(server, puzzles) {
  const start = performance.now();
  await rateAll(server, puzzles);
  return (puzzles.length * 1000) / (performance.now() - start);
}

async function scaleSet(options, { name, puzzles }) {
  const speed = (list, workers) =>
    withDaemon(options, (server) => puzzlesASecond(server, list), workers);
  const wanted = Math.min(MAX_BATCH, (await speed(puzzles, 1)) * options.seconds);
  const batch = Array(Math.max(1, Math.floor(wanted / puzzles.length))).fill(puzzles).flat();
  const rounds = [];
  for (let round = 0; round < 3; round++) rounds.push([await speed(batch, 1), await speed(batch, 2)]);
  const [one, two] = [0, 1].map((i) => quantile(rounds.map((speeds) => speeds[i]), 0.5));
  return { Set: name, "1 worker": one.toFixed(1), "2 workers": two.toFixed(1), Gain: times(two / one) };
}

export async function workers(options) {
  const rows = [];
  for (const set of options.puzzleSets()) rows.push(await scaleSet(options, set));
  printTable("/v1/rate: puzzles a second by the clock, median of three rounds", rows);
}
