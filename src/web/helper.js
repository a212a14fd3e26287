/** @import {SudokuClient} from "./client.js" */
/** @import {Session} from "./session.js" */
import { Board } from "./board.js";
import { h } from "./dom.js";
import { Editor } from "./editor.js";
import { Exchange } from "./exchange.js";
import { HintPanel } from "./hint-panel.js";
import { ListPanel, MOVES, PATH } from "./list-panels.js";
import { Notices } from "./notices.js";
import { Tabs } from "./tabs.js";
import { TechniquesPanel } from "./techniques-panel.js";
import { Viewer } from "./viewer.js";

/**
 * What the panels share.
 * @typedef {Pick<Helper, "client" | "session" | "notices" | "board" | "editor" | "viewer">} Context
 */

/** Puts the parts together, and routes changes and keys between them. */
export class Helper {
  notices = new Notices();
  board = new Board();
  viewer = new Viewer((shown) => this.#swapBoard(shown));
  /** @type {HintPanel} */
  #hint;
  /** @type {import("./tabs.js").Panel[]} */
  #panels;
  #tabs;

  /** @param {SudokuClient} client @param {Session} session @param {() => string} link */
  constructor(client, session, link) {
    this.client = client;
    this.session = session;
    this.editor = new Editor(session, this.board, this.notices);
    /** @type {Exchange} */
    this.exchange = new Exchange(this, link);
    this.#hint = new HintPanel(this);
    const lists = [new ListPanel(this, MOVES), new ListPanel(this, PATH)];
    this.#panels = [this.#hint, ...lists, new TechniquesPanel(this)];
    this.#tabs = new Tabs(this.#panels, () => this.#dropView());
    this.element = this.#layOut();
    this.element.addEventListener("keydown", (event) => this.#press(event));
    this.element.addEventListener("paste", (event) => this.#paste(event));
    this.#keepFocus();
    session.addEventListener("change", () => this.#changed());
    this.#changed();
  }

  #layOut() {
    const { board, editor, viewer } = this;
    const stage = h("div", { class: "stage" }, board.element, viewer.picture);
    return h(
      "div",
      { class: "helper", tabindex: -1 },
      h("div", { class: "card play" }, stage, editor.element, viewer.controls),
      h("div", { class: "side" }, this.#tabs.element, this.exchange.element),
      this.notices.element,
    );
  }

  /** When the focused control goes away, the keys would go to the page instead of the helper. */
  #keepFocus() {
    /** @type {HTMLElement | null} */
    let last = null;
    const gone = () => last !== null && !(last.isConnected && last.offsetParent);
    this.element.addEventListener("focusin", (event) => {
      last = /** @type {HTMLElement} */ (event.target);
    });
    const forgetIfLeft = () => {
      if (!gone() && !last?.matches(":focus")) last = null;
    };
    this.element.addEventListener("focusout", () => queueMicrotask(forgetIfLeft));
    const rescue = () => gone() && this.element.focus({ preventScroll: true });
    const changes = { subtree: true, childList: true, attributeFilter: ["hidden"] };
    new MutationObserver(rescue).observe(this.element, changes);
  }

  #dropView() {
    this.notices.cancel();
    this.viewer.hide();
  }

  #changed() {
    this.#dropView();
    this.board.show(this.session.grid);
    this.editor.update();
    this.exchange.reset();
    for (const panel of this.#panels) panel.reset();
  }

  /** @param {boolean} diagramShown */
  #swapBoard(diagramShown) {
    const focusWasOurs = this.viewer.controls.matches(":focus-within");
    this.board.element.hidden = this.editor.element.hidden = diagramShown;
    this.#hint.refresh();
    if (!diagramShown && (focusWasOurs || this.element.matches(":focus"))) this.board.select();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.defaultPrevented || event.altKey || event.target instanceof HTMLTextAreaElement)
      return;
    if (this.#use(event)) event.preventDefault();
  }

  /** @param {KeyboardEvent} event @returns {boolean} */
  #use(event) {
    const letter = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (letter === "y" || (letter === "z" && event.shiftKey)) this.session.redo();
      else if (letter === "z") this.session.undo();
      return letter === "y" || letter === "z";
    }
    if (letter !== "h") return (this.viewer.shown ? this.viewer : this.editor).press(event);
    this.#tabs.open(this.#hint);
    this.#hint.advance();
    return true;
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    const text = event.clipboardData?.getData("text/plain");
    if (!text || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    this.exchange.load(text);
  }
}
