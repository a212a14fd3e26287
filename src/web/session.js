/** @import {Grid} from "./grid.js" */
/** @import {HintRequest, Position, Summary} from "./types.js" */
import { EMPTY, fromPosition, hasMarks, sameGrid } from "./grid.js";
import { toPosition, withMove, withoutMarks } from "./grid.js";

const UNDO_DEPTH = 1000;

/** The position with its history, and the techniques switched off. Fires "change". */
export class Session extends EventTarget {
  /** @type {Grid} */
  grid = EMPTY;
  /** @type {string[]} */
  exclude = [];
  /** @type {Grid[]} */
  #past = [];
  /** @type {Grid[]} */
  #future = [];

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @returns {HintRequest} */
  get request() {
    const position = toPosition(this.grid);
    return this.exclude.length ? { ...position, exclude: this.exclude } : position;
  }

  /** Begins afresh, with nothing to undo. @param {Grid} grid */
  start(grid) {
    this.#past = [];
    this.#future = [];
    this.#show(grid);
  }

  /** @param {Grid} grid */
  edit(grid) {
    if (sameGrid(grid, this.grid)) return;
    this.#past = [...this.#past.slice(1 - UNDO_DEPTH), this.grid];
    this.#future = [];
    this.#show(grid);
  }

  /**
   * A player who keeps no marks gets none until a move needs them.
   * @param {Position} position This position as the service read it.
   * @param {Summary[]} moves
   */
  play(position, moves) {
    const next = moves.reduce(withMove, this.#withOwnClues(position));
    const needsMarks = moves.some((move) => move.eliminations.length > 0);
    this.edit(needsMarks || hasMarks(this.grid) ? next : withoutMarks(next));
  }

  /** @param {Position} repaired */
  repair(repaired) {
    const next = this.#withOwnClues(repaired);
    this.edit(hasMarks(this.grid) ? next : withoutMarks(next));
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** @param {string[]} exclude */
  setExclude(exclude) {
    this.exclude = exclude;
    this.#show(this.grid);
  }

  /** @param {Position} position */
  #withOwnClues(position) {
    return fromPosition({ ...position, givens: toPosition(this.grid).givens ?? ".".repeat(81) });
  }

  /** @param {Grid[]} from @param {Grid[]} to */
  #travel(from, to) {
    const grid = from.pop();
    if (!grid) return;
    to.push(this.grid);
    this.#show(grid);
  }

  /** @param {Grid} grid */
  #show(grid) {
    this.grid = grid;
    this.dispatchEvent(new Event("change"));
  }
}
