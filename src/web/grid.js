/**
 * A player's position, and the edits to it. Grids are never changed in place.
 *
 * @import {Cell, Position, Summary} from "./types.js"
 * @typedef {object} Square
 * @property {number} digit 0 in an open cell.
 * @property {boolean} clue
 * @property {number} marks Bit 0 is the digit 1. With none, the cell is "not noted".
 * @typedef {readonly Readonly<Square>[]} Grid
 */

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {number} marks @returns {Square} */
export const openSquare = (marks) => ({ digit: 0, clue: false, marks });
/** @param {number} digit @param {boolean} clue @returns {Square} */
export const filledSquare = (digit, clue) => ({ digit, clue, marks: 0 });

/** @type {Grid} */
export const EMPTY = Array(81).fill(openSquare(0));

export const rowOf = (/** @type {number} */ cell) => Math.floor(cell / 9);
export const columnOf = (/** @type {number} */ cell) => cell % 9;
export const cellAt = (/** @type {Cell} */ { row, col }) => (row - 1) * 9 + col - 1;
export const bit = (/** @type {number} */ digit) => 1 << (digit - 1);
export const digitsOf = (/** @type {number} */ marks) => DIGITS.filter((d) => marks & bit(d));
export const hasMarks = (/** @type {Grid} */ grid) => grid.some((square) => square.marks);

const boxOf = (/** @type {number} */ cell) =>
  Math.floor(rowOf(cell) / 3) * 3 + Math.floor(columnOf(cell) / 3);

/** @param {number} a @param {number} b */
export function arePeers(a, b) {
  return a !== b && (rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b) || boxOf(a) === boxOf(b));
}

/** The digits that no filled peer rules out. @param {Grid} grid @param {number} cell */
export function legalMarks(grid, cell) {
  return grid.reduce(
    (marks, { digit }, other) => (digit && arePeers(cell, other) ? marks & ~bit(digit) : marks),
    0x1ff,
  );
}

/** @param {Grid} grid @param {number} cell @param {Square} square @returns {Grid} */
export function withSquare(grid, cell, square) {
  return grid.map((old, index) => (index === cell ? square : old));
}

/**
 * Fills a cell, and rubs its digit out of the peers' marks.
 * @param {Grid} grid @param {number} cell @param {number} digit @returns {Grid}
 */
export function withDigit(grid, cell, digit, clue = false) {
  return grid.map((square, index) => {
    if (index === cell) return filledSquare(digit, clue);
    return square.marks && arePeers(cell, index) ? openSquare(square.marks & ~bit(digit)) : square;
  });
}

/** @param {Grid} grid @returns {Grid} */
export function withAllMarks(grid) {
  return grid.map((square, cell) => (square.digit ? square : openSquare(legalMarks(grid, cell))));
}

/** @param {Grid} grid @returns {Grid} */
export function withoutMarks(grid) {
  return grid.map((square) => (square.digit ? square : openSquare(0)));
}

/** @param {Grid} grid With all its marks. @param {Summary} move @returns {Grid} */
export function withMove(grid, move) {
  for (const candidate of move.eliminations) {
    const cell = cellAt(candidate);
    grid = withSquare(grid, cell, openSquare(grid[cell].marks & ~bit(candidate.digit)));
  }
  return move.placements.reduce((next, at) => withDigit(next, cellAt(at), at.digit), grid);
}

/** @param {Grid} a @param {Grid} b */
export function sameGrid(a, b) {
  return a.every(
    (x, i) => x.digit === b[i].digit && x.clue === b[i].clue && x.marks === b[i].marks,
  );
}

/** @param {Grid} grid @returns {Position} */
export function toPosition(grid) {
  const position = {
    grid: grid.map(({ digit }) => digit || ".").join(""),
    candidates: grid.map(({ marks }) => digitsOf(marks).join("")),
  };
  if (!grid.some(({ clue }) => clue)) return position;
  return { ...position, givens: grid.map(({ digit, clue }) => (clue ? digit : ".")).join("") };
}

/**
 * Without `givens`, every filled cell is a clue.
 * @param {{grid: string, candidates?: string[], givens?: string}} position
 * @returns {Grid}
 */
export function fromPosition({ grid, candidates = [], givens = grid }) {
  if (!isLine(grid) || !isLine(givens))
    throw new TypeError("grid and givens must each be 81 digits or dots");
  return [...grid].map((character, cell) => {
    const digit = Number(character) || 0;
    if (digit) return filledSquare(digit, givens[cell] === character);
    const noted = DIGITS.filter((mark) => String(candidates[cell] ?? "").includes(String(mark)));
    return openSquare(noted.reduce((marks, mark) => marks | bit(mark), 0));
  });
}

/** Is it a grid in the one form that needs no service to read it? @param {string} text */
export function isLine(text) {
  return typeof text === "string" && /^[0-9.]{81}$/.test(text);
}
