/** @import {Context} from "./helper.js" */
/** @import {Grid} from "./grid.js" */
/** @import {Reply} from "./types.js" */
import { button, fill, h } from "./dom.js";
import { forumGrid } from "./forum-grid.js";
import { EMPTY, fromPosition, isLine, sameGrid, withAllMarks, withoutMarks } from "./grid.js";
import { SAMPLES } from "./samples.js";
import { decodeGrid, linkedCode } from "./saved.js";

/** A server may hang up on a huge request, which would look as if it were away. */
const LONGEST_TEXT = 100_000;

/**
 * The service fills in every mark. They are kept only if the text had its own: it did if they are
 * not simply the legal ones, or if it has digits enough to list them.
 * @param {string} text @param {Reply} reply
 */
function asWritten(text, { position }) {
  const grid = fromPosition(position);
  const listed = (text.match(/[1-9]/g)?.length ?? 0) >= position.candidates.join("").length;
  return listed || !sameGrid(grid, withAllMarks(grid)) ? grid : withoutMarks(grid);
}

/** Positions in and out: pasting, samples, share links and forum grids. */
export class Exchange {
  #context;
  #text = h("textarea", {
    id: "pasted",
    rows: 2,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: "81 digits, a forum grid, a link…",
    "aria-describedby": "unread",
  });
  #error = h("p", { id: "unread", class: "error", role: "alert" });
  #copy = h("div", { class: "copy" });

  /** @param {Context} context @param {() => string} link */
  constructor(context, link) {
    this.#context = context;
    const { session } = context;
    const samples = SAMPLES.map(({ name, code }) =>
      button({ class: "chip" }, () => this.#take(decodeGrid(code)), name),
    );
    this.element = h(
      "div",
      { class: "card exchange" },
      h("label", { for: "pasted" }, "Paste a position"),
      h(
        "div",
        { class: "paste" },
        this.#text,
        button({}, () => this.load(this.#text.value), "Load"),
      ),
      this.#error,
      h("div", { class: "choices" }, h("span", {}, "Or try"), ...samples),
      h(
        "div",
        { class: "actions even" },
        button({}, () => this.#startBlank(), "New puzzle"),
        button({}, () => this.#offer("Share link", link(), 2), "Share link"),
        button({}, () => this.#offer("Forum grid", forumGrid(session.grid), 13), "Copy grid"),
      ),
      this.#copy,
    );
    this.#text.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.load(this.#text.value);
    });
  }

  reset() {
    fill(this.#copy);
  }

  /**
   * Reads a position in any form. Only a plain line and a share link are read without the service.
   * @param {string} text
   * @param {(grid: Grid) => void} [take]
   */
  async load(text, take = (grid) => this.#take(grid)) {
    const { client, notices } = this.#context;
    const line = text.trim();
    const code = linkedCode(/#\S*$/.exec(line.slice(-400))?.[0] ?? "");
    this.#complain("");
    if (!line) return this.#complain("Paste or type a position first.");
    if (text.length > LONGEST_TEXT) return this.#complain("That is too long to be one position.");
    if (isLine(line)) return take(fromPosition({ grid: line }));
    if (code !== null) return this.#loadLink(code, take);
    return notices.request(
      "Reading the position…",
      (signal) => client.hint({ grid: text, techniques: ["full-house"] }, { signal }),
      (reply) => {
        take(asWritten(text, reply));
        if (reply.warnings?.length) notices.note(reply.warnings.map((w) => w.message).join(" "));
      },
      (message) => this.#complain(message),
    );
  }

  /** @param {string} code @param {(grid: Grid) => void} take */
  #loadLink(code, take) {
    try {
      take(decodeGrid(code));
    } catch (error) {
      this.#complain(`That link cannot be opened: ${/** @type {Error} */ (error).message}.`);
    }
  }

  /** @param {string} message */
  #complain(message) {
    fill(this.#error, message);
    this.#text.ariaInvalid = message ? "true" : null;
    if (message) this.#error.scrollIntoView({ block: "nearest" });
  }

  /** @param {Grid} grid */
  #take(grid) {
    const { board, editor, notices, session, viewer } = this.#context;
    this.#complain("");
    notices.cancel();
    viewer.hide();
    session.edit(grid);
    editor.setMode("Digits");
    board.element.scrollIntoView({ block: "nearest" });
  }

  #startBlank() {
    const { board, editor, notices } = this.#context;
    this.#take(EMPTY);
    editor.setMode("Clues");
    board.select(0);
    notices.note("Type the clues row by row, with 0 for a blank. Then choose Digits to play.");
  }

  /**
   * The clipboard is closed to pages on plain HTTP, so the text is always shown as well.
   * @param {string} label @param {string} text @param {number} rows
   */
  async #offer(label, text, rows) {
    const wrap = rows > 2 ? "off" : "soft";
    const field = h("textarea", { readonly: true, rows, wrap, "aria-label": label }, text);
    fill(this.#copy, field);
    field.select();
    try {
      await navigator.clipboard.writeText(text);
      this.#context.notices.note(`${label} copied.`);
    } catch {
      field.focus();
      this.#context.notices.note(`${label} selected: copy it from the box.`);
    }
  }
}
