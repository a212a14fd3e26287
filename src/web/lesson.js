/** The words of a move, as every panel shows them. */

/** @import {Candidate, Hint, Reply, Summary} from "./types.js" */
import { h } from "./dom.js";

const LISTED_RESULTS = 3;
const TURNS = /(?<=\. )(?<!link by link\. )(?=Here is |Suppose |Either every |Remove |Place )/;

/** @param {number} difficulty */
export function difficultyBadge(difficulty) {
  const level = [1.5, 2.5, 5, 9].filter((limit) => difficulty >= limit).length;
  const attributes = { class: "difficulty", "data-level": level, title: "Difficulty" };
  return h("span", attributes, difficulty.toFixed(1));
}

/** @param {Hint} hint */
export function heading(hint) {
  const number = hint.rule_number ? `Rule ${hint.rule_number}: ` : "";
  return h(
    "div",
    { class: "technique" },
    h("h2", {}, hint.name),
    difficultyBadge(hint.difficulty),
    hint.rule !== hint.name && h("p", {}, number + hint.rule),
  );
}

/** Cell names stand out, and colour names take their colour. @param {string} text */
function highlighted(text) {
  return text.split(/\b(r\dc\d|green|blue|red|orange|grape|grey)\b/i).map((piece, index) => {
    if (index % 2 === 0) return piece;
    return h("b", { "data-colour": !/\d/.test(piece) && piece.toLowerCase() }, piece);
  });
}

/** The service's own lines; or else paragraphs, split where the argument turns. @param {Hint} hint */
export function explanation({ explanation: text }) {
  const lined = text.includes("\n");
  const blocks = text.split(lined ? /(?<=\n)/ : TURNS).map((block) => {
    const line = h("p", {}, ...highlighted(block));
    const number = /^( *)[\d.]+ /.exec(block);
    if (number) line.dataset.depth = String(Math.min(number[1].length / 2, 3));
    return line;
  });
  return h("div", { class: "explanation" }, ...blocks);
}

/** "r1c2 = 4", or "r5c6 ≠ 4, r5c7 ≠ 4". @param {Summary} move */
export function outcome({ placements, eliminations }) {
  const say = (/** @type {Candidate[]} */ list, /** @type {string} */ sign) =>
    list.map(({ row, col, digit }) => `r${row}c${col}\u00a0${sign}\u00a0${digit}`);
  const all = [...say(placements, "="), ...say(eliminations, "≠")];
  const more = all.length - LISTED_RESULTS;
  return all.slice(0, LISTED_RESULTS).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** @param {Reply} reply */
export function remarks({ warnings = [], solutions }) {
  const messages = warnings.map(({ message }) => message);
  if (solutions === "many" && !messages.some((message) => /solutions?\b/.test(message)))
    messages.push("This position has several solutions. Every move given holds in all of them.");
  return messages.map((message) => h("p", { class: "remark" }, message));
}
