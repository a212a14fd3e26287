/** @import {Context} from "./helper.js" */
/** @import {Hint, HintReply} from "./types.js" */
import { button, fill, h, icon } from "./dom.js";
import { explanation, heading, remarks } from "./lesson.js";
import { verdict } from "./verdict.js";

const INVITATION =
  "A hint starts as a gentle nudge. Ask again for a clearer one, then the technique, " +
  "then the whole argument drawn on the board. Stop as soon as you see it.";

/**
 * The staged hint. One button does every stage, so Enter or a thumb can stay where it is, and no
 * stage is in the document before its turn.
 */
export class HintPanel {
  name = "Hint";
  #context;
  /** @type {HintReply | null} */
  #reply = null;
  /** How many stages are on show: each nudge, the technique, the diagram. */
  #stage = 0;
  #main = button({ class: "primary" }, () => this.advance());
  #reveal = button({ class: "quiet" }, () => this.#draw());
  #progress = h("div", { class: "progress", "aria-hidden": "true" });
  #stages = h("div", { class: "stages", "aria-live": "polite" });

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    const actions = h("div", { class: "actions" }, this.#main, this.#reveal);
    this.element = h("div", {}, actions, this.#progress, this.#stages);
    this.reset();
  }

  open() {
    this.refresh();
  }

  reset() {
    this.#reply = null;
    this.#stage = 0;
    fill(this.#stages, h("p", { class: "lead" }, INVITATION));
    this.refresh();
  }

  /** Brings the buttons up to date. */
  refresh() {
    const hint = this.#reply?.hint;
    const left = hint ? hint.nudges.length + 2 - this.#stage : -1;
    if (this.#reply?.status === "mistake" && this.#reply.next) fill(this.#main, "Repair");
    else if (left < 0) fill(this.#main, icon("bulb"), "Hint");
    else if (left === 0) fill(this.#main, icon("tick"), "Apply");
    else fill(this.#main, ["Show the move", "Name the technique"][left - 1] ?? "Next hint");
    this.#reveal.hidden = left < 0 || left === 1 || this.#context.viewer.shown;
    fill(this.#reveal, left === 0 ? "Show the diagram" : "Skip to the answer");
    const marks = Array.from({ length: hint ? this.#stage + left : 0 }, (_, index) =>
      h("span", { "data-done": index < this.#stage }),
    );
    fill(this.#progress, ...marks);
  }

  advance() {
    const { session } = this.#context;
    const reply = this.#reply;
    if (reply?.status === "mistake" && reply.next) session.repair(reply.next);
    else if (!reply?.hint) this.#ask();
    else if (this.#stage <= reply.hint.nudges.length) this.#addStage(reply.hint);
    else if (this.#stage === reply.hint.nudges.length + 1) this.#draw();
    else session.play(reply.position, [reply.hint]);
  }

  #ask() {
    const { client, notices, session } = this.#context;
    notices.request(
      "Looking for a move…",
      (signal) => client.hint(session.request, { signal }),
      (reply) => {
        this.#reply = reply;
        fill(this.#stages, ...remarks(reply));
        if (reply.hint) this.#addStage(reply.hint);
        else this.#stages.prepend(verdict(this.#context, reply));
        this.refresh();
      },
    );
  }

  /** @param {Hint} hint */
  #addStage(hint) {
    const nudge = hint.nudges[this.#stage++];
    this.#stages.append(nudge ? h("p", { class: "nudge" }, nudge) : heading(hint));
    this.refresh();
  }

  #draw() {
    const { client, notices, session, viewer } = this.#context;
    const reply = this.#reply;
    const hint = reply?.hint;
    if (!hint) return;
    notices.request(
      "Drawing the move…",
      (signal) => client.diagram(session.request, { signal }),
      (diagram) => {
        this.#stage = hint.nudges.length + 2;
        fill(this.#stages, heading(hint), explanation(hint), ...remarks(reply));
        viewer.show(diagram, hint);
      },
    );
  }
}
