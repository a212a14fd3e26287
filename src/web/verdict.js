/** @import {Context} from "./helper.js" */
/** @import {Reply} from "./types.js" */
import { button, h } from "./dom.js";
import { cellAt } from "./grid.js";

/** @param {string} kind @param {string} title @param {...import("./dom.js").Child} body */
const card = (kind, title, ...body) =>
  h("div", { class: `verdict ${kind}` }, h("h2", {}, title), ...body);

/** @param {Context} context @param {Reply} reply */
function mistakeCard({ board }, { mistakes = [] }) {
  board.flag(mistakes.flatMap(({ cells }) => cells.map(cellAt)));
  return card(
    "mistaken",
    mistakes.length > 1 ? "Some mistakes come first" : "A mistake comes first",
    ...mistakes.map(({ message }) => h("p", {}, message)),
  );
}

/** @param {Context} context @param {Reply} reply */
function whyStuck({ session }, { solutions }) {
  if (solutions === "many")
    return "No move holds in all of this position's solutions. Is a clue missing?";
  return session.exclude.length
    ? "The techniques that are switched on find no move. Switch more on under Techniques."
    : "No technique finds a move here.";
}

/**
 * What to say of a reply that has no move. Mistakes are flagged on the board too.
 * @param {Context} context @param {Reply} reply
 */
export function verdict(context, reply) {
  if (reply.status === "mistake") return mistakeCard(context, reply);
  if (reply.status === "solved")
    return card("solved", "Solved", h("p", {}, "Every digit is right."));
  return card("stuck", "No move", h("p", {}, whyStuck(context, reply)));
}

/** @param {Context} context @param {Reply} reply */
export function repairButton({ session }, { status, next }) {
  if (status !== "mistake" || !next) return null;
  return button({ class: "primary" }, () => session.repair(next), "Repair");
}
