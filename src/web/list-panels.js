/** The two panels that list moves: those on offer now, and the path to the solution. */

/** @import {Context} from "./helper.js" */
/** @import {Hint, HintsReply, PathReply, Reply} from "./types.js" */
import { button, enable, fill, h, icon, iconButton } from "./dom.js";
import { difficultyBadge, explanation, heading, outcome, remarks } from "./lesson.js";
import { repairButton, verdict } from "./verdict.js";

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @template {Reply} R
 * @typedef {object} Listing
 * @property {string} name
 * @property {"hints" | "path"} route
 * @property {string} invitation
 * @property {string} askLabel
 * @property {string} working
 * @property {string} noun
 * @property {string} playLabel
 * @property {(context: Context, signal: AbortSignal) => Promise<R>} ask
 * @property {(reply: R) => Hint[]} moves
 * @property {(context: Context, reply: R) => Node} summary
 * @property {(moves: Hint[], index: number) => Hint[]} played
 */

/** @type {Listing<HintsReply>} */
export const MOVES = {
  name: "Moves",
  route: "hints",
  invitation: "See the moves on offer in this position, easiest first.",
  askLabel: "List the moves",
  working: "Looking for every move…",
  noun: "move",
  playLabel: "Apply",
  ask: ({ client, session }, signal) => client.hints(session.request, { signal }),
  moves: (reply) => reply.hints,
  summary: (_, { hints, truncated }) =>
    h(
      "p",
      { class: "lead" },
      `${truncated ? "The first " : ""}${counted(hints.length, "move")} on offer.`,
    ),
  played: (moves, index) => [moves[index]],
};

/** @type {Listing<PathReply>} */
export const PATH = {
  name: "Path",
  route: "path",
  invitation: "Walk the whole solution from here, and see how hard it is.",
  askLabel: "Solve from here",
  working: "Solving…",
  noun: "step",
  playLabel: "Play to here",
  ask: ({ client, session }, signal) => client.path(session.request, { signal }),
  moves: (reply) => reply.steps,
  summary(context, reply) {
    const { rating, steps } = reply;
    if (!rating) return verdict(context, reply);
    const hardest = steps.find(({ technique }) => technique === rating.hardest)?.name;
    return h(
      "div",
      { class: "rating" },
      difficultyBadge(rating.score),
      h("h2", {}, `Rating: ${rating.grade}`),
      h("p", {}, `${counted(steps.length, "step")}. Hardest: ${hardest ?? rating.hardest}.`),
    );
  },
  played: (moves, index) => moves.slice(0, index + 1),
};

/** @template {Reply} R */
export class ListPanel {
  element = h("div");
  #context;
  #listing;
  /** @type {R | null} */
  #reply = null;
  /** @type {HTMLElement[]} */
  #rows = [];
  #chosen = -1;
  #lesson = h("div", { class: "stages", "aria-live": "polite" });
  #previous;
  #next;
  #play;

  /** @param {Context} context @param {Listing<R>} listing */
  constructor(context, listing) {
    this.name = listing.name;
    this.#context = context;
    this.#listing = listing;
    const { noun, playLabel } = listing;
    this.#previous = iconButton("back", `Previous ${noun}`, () => this.#choose(this.#chosen - 1));
    this.#next = iconButton("forward", `Next ${noun}`, () => this.#choose(this.#chosen + 1));
    this.#play = button({ class: "primary" }, () => this.#playChosen(), playLabel);
    this.element.addEventListener("keydown", (event) => this.#press(event));
    this.reset();
  }

  open() {
    if (this.#reply) return;
    const { ask, working } = this.#listing;
    const list = (/** @type {R} */ reply) => this.#list(reply);
    this.#context.notices.request(working, (signal) => ask(this.#context, signal), list);
  }

  reset() {
    this.#reply = null;
    const { askLabel, invitation } = this.#listing;
    const ask = button({ class: "primary" }, () => this.open(), askLabel);
    fill(this.element, h("div", { class: "actions" }, ask), h("p", { class: "lead" }, invitation));
  }

  /** @param {R} reply */
  #list(reply) {
    this.#reply = reply;
    const moves = this.#listing.moves(reply);
    if (!moves.length) {
      fill(this.element, verdict(this.#context, reply), repairButton(this.#context, reply));
      return;
    }
    this.#rows = moves.map((move, index) =>
      button(
        {},
        () => this.#choose(index),
        h("strong", {}, move.name),
        h("span", { class: "outcome" }, outcome(move)),
        difficultyBadge(move.difficulty),
      ),
    );
    fill(
      this.element,
      h("div", { class: "actions" }, this.#previous, this.#next, this.#play),
      this.#listing.summary(this.#context, reply),
      ...remarks(reply),
      h("ol", { class: "moves" }, ...this.#rows.map((row) => h("li", {}, row))),
      this.#lesson,
    );
    this.#mark(-1);
    fill(this.#lesson);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const from = this.#rows.findIndex((row) => row === event.target);
    const to = { ArrowUp: from - 1, ArrowDown: from + 1 }[event.key];
    if (from < 0 || to === undefined) return;
    event.preventDefault();
    this.#rows[to]?.focus({ preventScroll: true });
    this.#choose(to);
  }

  /** @param {number} index */
  #mark(index) {
    this.#chosen = index;
    this.#rows.forEach((row, i) => {
      row.ariaCurrent = i === index ? "true" : null;
      row.tabIndex = i === Math.max(index, 0) ? 0 : -1;
    });
    enable(this.#previous, index > 0);
    enable(this.#next, index < this.#rows.length - 1);
    enable(this.#play, index >= 0);
    const row = this.#rows[index];
    row?.closest("ol")?.scrollTo({ top: row.offsetTop - 2 * row.offsetHeight });
  }

  /** @param {number} index */
  #choose(index) {
    const { client, notices, session, viewer } = this.#context;
    const move = this.#reply && this.#listing.moves(this.#reply)[index];
    if (!move) return;
    this.#mark(index);
    const which = { of: this.#listing.route, move: index + 1 };
    notices.request(
      "Drawing the move…",
      (signal) => client.diagram(session.request, { ...which, signal }),
      (diagram) => {
        fill(this.#lesson, heading(move), explanation(move));
        viewer.show(diagram, move, index + 1 < this.#rows.length && this.#onward(index + 1));
      },
    );
  }

  /** @param {number} index */
  #onward(index) {
    const label = `On to ${this.#listing.noun} ${index + 1}`;
    return button({ class: "quiet" }, () => this.#choose(index), label, icon("forward"));
  }

  #playChosen() {
    const reply = this.#reply;
    if (!reply) return;
    const { moves, played } = this.#listing;
    this.#context.session.play(reply.position, played(moves(reply), this.#chosen));
    this.open();
  }
}
