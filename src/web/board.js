/** @import {Grid, Square} from "./grid.js" */
import { fill, h, setAttributes } from "./dom.js";
import { DIGITS, EMPTY, arePeers, bit, columnOf, digitsOf, legalMarks, rowOf } from "./grid.js";

/** @type {Record<string, (cell: number) => number>} */
const MOVES = {
  ArrowLeft: (cell) => rowOf(cell) * 9 + ((cell + 8) % 9),
  ArrowRight: (cell) => rowOf(cell) * 9 + ((cell + 1) % 9),
  ArrowUp: (cell) => (cell + 72) % 81,
  ArrowDown: (cell) => (cell + 9) % 81,
  Home: (cell) => rowOf(cell) * 9,
  End: (cell) => rowOf(cell) * 9 + 8,
};

/** @param {Square} square */
function describe({ digit, clue, marks }) {
  if (digit) return clue ? `clue ${digit}` : String(digit);
  return marks ? `marks ${digitsOf(marks).join(" ")}` : "empty";
}

/** @param {string} side */
function ruler(side) {
  const numbers = DIGITS.map((line) => h("span", {}, String(line)));
  return h("div", { class: `ruler ${side}`, "aria-hidden": "true" }, ...numbers);
}

/** The grid that a player edits. It shows positions only: hints are the service's to draw. */
export class Board {
  selected = 0;
  /** No cell looks selected until the player has been to one. */
  touched = false;
  #grid = EMPTY;
  /** @type {Set<number>} */
  #flagged = new Set();
  #cells = EMPTY.map(() => h("div", { role: "gridcell" }));

  constructor() {
    const rows = DIGITS.map((row) =>
      h("div", { role: "row" }, ...this.#cells.slice(row * 9 - 9, row * 9)),
    );
    const grid = h("div", { role: "grid", "aria-label": "Sudoku board" }, ...rows);
    this.element = h("div", { class: "board" }, ruler("top"), ruler("left"), grid);
    this.#cells.forEach((cell, index) => cell.addEventListener("focus", () => this.#mark(index)));
    grid.addEventListener("keydown", (event) => {
      if (!Object.hasOwn(MOVES, event.key) || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.select(MOVES[event.key](this.selected));
    });
    this.#paint();
  }

  /** @param {number} cell */
  select(cell = this.selected) {
    this.#mark(cell);
    this.#cells[cell].focus();
  }

  /** @param {Grid} grid */
  show(grid) {
    this.#grid = grid;
    this.flag([]);
  }

  /** Marks cells as mistaken until the next change. @param {number[]} cells */
  flag(cells) {
    this.#flagged = new Set(cells);
    this.#paint();
  }

  /** @param {number} cell */
  #mark(cell) {
    this.selected = cell;
    this.touched = true;
    this.#highlight();
  }

  #paint() {
    this.#grid.forEach((square, cell) => {
      const { digit, marks } = square;
      const clashes = digit > 0 && !(legalMarks(this.#grid, cell) & bit(digit));
      const mistaken = this.#flagged.has(cell);
      const label = `Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}: ${describe(square)}`;
      setAttributes(this.#cells[cell], {
        class: square.clue ? "clue" : digit ? "entry" : "open",
        "aria-label": mistaken ? `${label}, mistake` : clashes ? `${label}, repeated` : label,
        "aria-invalid": mistaken && "true",
        "data-clash": clashes,
      });
      const notes = digitsOf(marks).map((mark) => h("span", { "data-mark": mark }, `${mark} `));
      fill(this.#cells[cell], ...(digit ? [String(digit)] : notes));
    });
    this.#highlight();
  }

  #highlight() {
    const chosen = this.touched ? this.#grid[this.selected].digit : 0;
    this.#cells.forEach((element, cell) => {
      const { digit } = this.#grid[cell];
      setAttributes(element, {
        tabindex: cell === this.selected ? 0 : -1,
        "aria-selected": String(this.touched && cell === this.selected),
        "data-peer": this.touched && arePeers(cell, this.selected),
        "data-same": chosen > 0 && digit === chosen,
      });
      for (const note of element.children)
        note.toggleAttribute("data-same", note.textContent === `${chosen} `);
    });
  }
}
