// What the benchmark runs on: the user's corpus, or puzzles from qqwing.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

export const linesOf = (text) =>
  String(text)
    .split(/\r?\n/)
    .filter((line) => line && !line.startsWith("#"));

export const readLines = (path) => linesOf(readFileSync(path));

export function generate(count, difficulty) {
  const args = ["--generate", String(count), "--difficulty", difficulty, "--one-line"];
  return count ? linesOf(execFileSync("qqwing", args, { maxBuffer: Infinity })) : [];
}

/** A list of {name, puzzles}: the corpus's puzzles/*.txt, narrowed to `sets` if that is given. */
export function puzzleSets({ corpus, sets, count }) {
  if (!corpus) return [{ name: "generated", puzzles: generate(count ?? 100, "expert") }];
  const folder = join(corpus, "puzzles");
  const all = readdirSync(folder).filter((file) => file.endsWith(".txt"));
  return (sets?.split(",") ?? all.sort().map((file) => basename(file, ".txt"))).map((name) => ({
    name,
    puzzles: readLines(join(folder, `${name}.txt`)).slice(0, count),
  }));
}

export async function withScratchFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), "sudoku-bench-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Asks for hints until the puzzle is solved. `ask` takes a request body and gives the reply. */
export async function walk(puzzle, ask) {
  let request = { grid: puzzle, givens: puzzle };
  for (;;) {
    const reply = await ask(JSON.stringify(request));
    if (reply.status === "solved") return;
    if (reply.status !== "hint") throw new Error(`${puzzle} ends as ${reply.status}`);
    request = reply.next;
  }
}
