// Every position on every path, asked for one at a time: how long hints take, and how big they are.
import { walk } from "./inputs.js";
import { duration, printTable, quantile } from "./report.js";
import { withDaemon } from "./server.js";

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The nodes of a chain or of all its cases, a cover's truths, or a net's steps at every depth. */
function proofSize(proof) {
  if (proof.kind === "chain") return proof.nodes.length;
  if (proof.kind === "cases") return sum(proof.branches.map((branch) => branch.nodes.length));
  if (proof.kind === "cover") return proof.truths.length;
  return sum(proof.steps.map((step) => (step.kind ? proofSize(step) : 1)));
}

async function sampleHints(server, puzzles) {
  const samples = [];
  for (const puzzle of puzzles)
    await walk(puzzle, async (body) => {
      const cpuBefore = server.cpuSeconds();
      const start = performance.now();
      const bytes = await server.post("/v1/hint", body);
      const clock = (performance.now() - start) / 1000;
      const cpu = server.cpuSeconds() - cpuBefore;
      const reply = JSON.parse(bytes);
      const proofs = reply.hint?.proofs.map((proof) => ({ kind: proof.kind, size: proofSize(proof) }));
      if (proofs) samples.push({ clock, cpu, proofs, body, technique: reply.hint.technique });
      return reply;
    });
  return { samples, peak: server.peakMegabytes() };
}

function latencyRow({ name, samples, peak }, slowest) {
  const clocks = samples.map((sample) => sample.clock);
  return {
    Set: name,
    Hints: samples.length,
    Median: duration(quantile(clocks, 0.5)),
    p99: duration(quantile(clocks, 0.99)),
    Worst: duration(quantile(clocks, 1)),
    "Worst CPU": `${duration(slowest.cpu)} (${slowest.technique})`,
    "Peak MB": peak.toFixed(1),
  };
}

function sizeRow({ name, samples }) {
  const isNet = (proof) => proof.kind === "net";
  const proofs = samples.flatMap((sample) => sample.proofs);
  const nets = samples.filter((sample) => sample.proofs.some(isNet)).length;
  const size = (list, fraction) => quantile(list.map((proof) => proof.size), fraction) ?? "-";
  return {
    Set: name,
    "Hints with a net": `${nets} (${((100 * nets) / samples.length).toFixed(2)}%)`,
    "Median proof": size(proofs, 0.5),
    "Largest proof": size(proofs, 1),
    "Median net": size(proofs.filter(isNet), 0.5),
    "Largest net": size(proofs.filter(isNet), 1),
  };
}

export async function latency(options) {
  const runs = [];
  for (const { name, puzzles } of options.puzzleSets())
    runs.push({ name, ...(await withDaemon(options, (server) => sampleHints(server, puzzles))) });
  const slowest = ({ samples }) => samples.reduce((a, b) => (b.cpu > a.cpu ? b : a));
  const rows = runs.map((run) => latencyRow(run, slowest(run)));
  printTable("/v1/hint: time at the client, over every position on every path", rows);
  printTable("Proof sizes: chain nodes, cover truths or net steps", runs.map(sizeRow));
  if (options.verbose) for (const run of runs) console.log(`\nSlowest in ${run.name}: ${slowest(run).body}`);
}
