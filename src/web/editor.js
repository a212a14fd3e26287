/** @import {Board} from "./board.js" */
/** @import {Notices} from "./notices.js" */
/** @import {Session} from "./session.js" */
import { button, enable, h, icon } from "./dom.js";
import { DIGITS, bit, openSquare, withAllMarks, withDigit, withSquare } from "./grid.js";

/** @typedef {"Digits" | "Marks" | "Clues"} Mode */
/** @type {Mode[]} */
const MODES = ["Digits", "Marks", "Clues"];

/** @param {Parameters<typeof icon>[0]} name @param {string} label @param {() => void} action */
const tool = (name, label, action) => button({ class: "tool" }, action, icon(name), label);

/** The keypad and the tools under the board, and the keys that do the same. */
export class Editor {
  /** @type {Mode} */
  #mode = "Digits";
  #session;
  #board;
  #notices;
  #modes = MODES.map((mode) => button({}, () => this.setMode(mode), mode));
  #undo = tool("undo", "Undo", () => this.#session.undo());
  #redo = tool("redo", "Redo", () => this.#session.redo());

  /** @param {Session} session @param {Board} board @param {Notices} notices */
  constructor(session, board, notices) {
    this.#session = session;
    this.#board = board;
    this.#notices = notices;
    const keys = DIGITS.map((digit) => button({}, () => this.#type(digit), String(digit)));
    this.element = h(
      "div",
      { class: "editor" },
      h("div", { class: "keypad", role: "group", "aria-label": "Keypad" }, ...keys),
      h(
        "div",
        { class: "modes", role: "group", "aria-label": "What a key writes" },
        ...this.#modes,
      ),
      h(
        "div",
        { class: "tools" },
        tool("erase", "Erase", () => this.#erase()),
        tool("marks", "Fill marks", () => this.#fillMarks()),
        this.#undo,
        this.#redo,
      ),
    );
    this.setMode("Digits");
    this.update();
  }

  update() {
    enable(this.#undo, this.#session.canUndo);
    enable(this.#redo, this.#session.canRedo);
  }

  /** @param {Mode} mode */
  setMode(mode) {
    this.#mode = mode;
    this.element.dataset.mode = mode;
    this.#modes.forEach((control, i) => (control.ariaPressed = String(MODES[i] === mode)));
  }

  /** @param {KeyboardEvent} event With no Ctrl, Alt or Meta. @returns {boolean} Was it used? */
  press({ key, code }) {
    const letter = key.toLowerCase();
    const shifted = /^Digit([1-9])$/.exec(code);
    if (/^[1-9]$/.test(key)) this.#type(Number(key));
    else if (shifted) this.#type(Number(shifted[1]), "Marks");
    else if (key === "Delete" || key === "Backspace") this.#erase();
    else if (key === "0" || key === ".") this.#type(0);
    else if (letter === "m") this.setMode(this.#mode === "Marks" ? "Digits" : "Marks");
    else if (letter === "c") this.setMode(this.#mode === "Clues" ? "Digits" : "Clues");
    else if (letter === "f") this.#fillMarks();
    else return false;
    return true;
  }

  /** Clues are typed as a line of text is: the selection moves on. @param {number} digit */
  #type(digit, mode = this.#mode) {
    const { grid } = this.#session;
    const cell = this.#board.selected;
    const square = grid[cell];
    if (!this.#board.touched) return this.#notices.note("Choose a cell first.");
    if (!digit || (mode === "Digits" && square.digit === digit)) this.#erase();
    else if (mode === "Clues") this.#session.edit(withDigit(grid, cell, digit, true));
    else if (square.clue) this.#refuse();
    else if (mode === "Digits") this.#session.edit(withDigit(grid, cell, digit));
    else if (square.digit) this.#notices.note("Erase this cell's digit before you mark it.");
    else this.#session.edit(withSquare(grid, cell, openSquare(square.marks ^ bit(digit))));
    if (mode === "Clues") this.#board.select(Math.min(cell + 1, 80));
  }

  #erase() {
    const { grid } = this.#session;
    const cell = this.#board.selected;
    if (!this.#board.touched) this.#notices.note("Choose a cell first.");
    else if (grid[cell].clue && this.#mode !== "Clues") this.#refuse();
    else this.#session.edit(withSquare(grid, cell, openSquare(0)));
  }

  #refuse() {
    this.#notices.note("That cell is a clue. Choose Clues to change it.");
  }

  #fillMarks() {
    this.#session.edit(withAllMarks(this.#session.grid));
  }
}
