/**
 * Share links and saved games. Both outlive a release: a version that has shipped must always be
 * read, so a change of format takes a new number. docs/web.md defines them.
 *
 * @import {Grid} from "./grid.js"
 * @typedef {{grid: Grid, exclude: string[]}} Game
 */
import { filledSquare, openSquare } from "./grid.js";

const CLUE = 512;
const ENTRY = 544;
const LINK_KEY = "sudoku";

/** @param {Grid} grid */
export function encodeGrid(grid) {
  const values = grid.map(({ digit, clue, marks }) =>
    digit ? (clue ? CLUE : ENTRY) + digit : marks,
  );
  return `1.${values.map((value) => value.toString(32).padStart(2, "0")).join("")}`;
}

/** @param {string} code @returns {Grid} */
export function decodeGrid(code) {
  const version = /^(\d+)\./.exec(code)?.[1];
  if (version && version !== "1") throw new Error("it is from a newer release of this page");
  const squares = /^1\.((?:[0-9a-f][0-9a-v]|[gh][1-9]){81})$/.exec(code)?.[1].match(/../g);
  if (!squares) throw new Error("it is damaged or cut short");
  return squares.map((pair) => {
    const value = parseInt(pair, 32);
    return value < CLUE ? openSquare(value) : filledSquare(value % 32, value < ENTRY);
  });
}

/** @param {string | URL} page @param {Grid} grid */
export function shareLink(page, grid) {
  const link = new URL(page);
  link.hash = `${LINK_KEY}=${encodeGrid(grid)}`;
  return link.href;
}

/** The position's code in a URL's fragment, or null. @param {string} hash */
export function linkedCode(hash) {
  return new URLSearchParams(hash.slice(1)).get(LINK_KEY);
}

/** @param {Game} game */
export function encodeGame({ grid, exclude }) {
  return JSON.stringify({ version: 1, position: encodeGrid(grid), exclude });
}

/** @param {string} text @returns {Game} */
export function decodeGame(text) {
  let saved;
  try {
    saved = JSON.parse(text);
  } catch {
    throw new Error("it is damaged");
  }
  if (saved?.version > 1) throw new Error("it is from a newer release of this page");
  const exclude = Array.isArray(saved?.exclude) ? saved.exclude.map(String) : [];
  return { grid: decodeGrid(String(saved?.position)), exclude };
}
