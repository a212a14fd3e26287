/** @import {Grid} from "./grid.js" */
import { columnOf, digitsOf, legalMarks } from "./grid.js";

const THIRDS = [0, 3, 6];

/** A boxed pencil-mark grid. A cell with no notes lists its legal digits. @param {Grid} grid */
export function forumGrid(grid) {
  const groups = grid.map(
    ({ digit, marks }, cell) =>
      String(digit || digitsOf(marks || legalMarks(grid, cell)).join("")) || ".",
  );
  const widths = Array(9).fill(1);
  groups.forEach((group, cell) => {
    widths[columnOf(cell)] = Math.max(widths[columnOf(cell)], group.length);
  });
  const padded = groups.map((group, cell) => group.padEnd(widths[columnOf(cell)]));
  const boxes = (/** @type {number} */ row) =>
    THIRDS.map((third) => ` ${padded.slice(row * 9 + third, row * 9 + third + 3).join("  ")} `);
  const rule = `+${boxes(0)
    .map((box) => "-".repeat(box.length))
    .join("+")}+\n`;
  const band = (/** @type {number} */ top) =>
    [top, top + 1, top + 2].map((row) => `|${boxes(row).join("|")}|\n`).join("");
  return rule + THIRDS.map(band).join(rule) + rule;
}
