export function duration(seconds) {
  const [scale, unit] = seconds >= 1 ? [1, "s"] : seconds >= 1e-3 ? [1e3, "ms"] : [1e6, "µs"];
  return `${Number((seconds * scale).toPrecision(3))} ${unit}`;
}

export const times = (ratio) => `${ratio.toFixed(ratio < 10 ? 2 : 1)}x`;

/** The nearest-rank quantile: 0.5 gives the median and 1 the largest. */
export function quantile(values, fraction) {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.ceil(fraction * sorted.length) - 1];
}

/** Prints objects that share their keys as a Markdown table. */
export function printTable(title, rows) {
  const names = Object.keys(rows[0]);
  const cells = [names, ...rows.map((row) => names.map((name) => String(row[name])))];
  const widths = names.map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  cells.splice(1, 0, widths.map((width) => "-".repeat(width)));
  const lines = cells.map((row) => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |`);
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}
