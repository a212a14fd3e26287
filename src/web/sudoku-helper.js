/** The module that a site loads. It defines <sudoku-helper>; docs/web.md is its manual. */

/** @import {Position} from "./types.js" */
import { SudokuClient } from "./client.js";
import { h } from "./dom.js";
import { fromPosition, toPosition } from "./grid.js";
import { Helper } from "./helper.js";
import { Memory } from "./memory.js";
import { Session } from "./session.js";

export { ServiceError, SudokuClient } from "./client.js";

const STYLESHEETS = ["helper.css", "board.css", "panels.css", "diagram.css"];

export class SudokuHelper extends HTMLElement {
  static observedAttributes = ["grid"];

  #session = new Session();
  #positionWasSet = false;
  /** @type {Helper | null} */
  #helper = null;
  /** @type {Memory | null} */
  #memory = null;
  #followLink = () => this.#memory?.openLink();

  /** The board, as a request to the service would give it. @returns {Position} */
  get position() {
    return toPosition(this.#session.grid);
  }

  /** @param {{grid: string, candidates?: string[], givens?: string}} position */
  set position(position) {
    this.#session.start(fromPosition(position));
    this.#positionWasSet = true;
  }

  connectedCallback() {
    if (!this.#helper) this.#build();
    addEventListener("hashchange", this.#followLink);
  }

  disconnectedCallback() {
    removeEventListener("hashchange", this.#followLink);
    this.#helper?.notices.cancel();
  }

  attributeChangedCallback() {
    const text = this.getAttribute("grid");
    if (text) this.#helper?.exchange.load(text, (grid) => this.#session.start(grid));
  }

  #build() {
    this.#adoptEarlyPosition();
    const client = new SudokuClient(this.getAttribute("service") ?? undefined);
    const link = () => this.#memory?.link(client.base) ?? "";
    const helper = new Helper(client, this.#session, link);
    const key = this.getAttribute("storage-key");
    const memory = new Memory(this.#session, helper.notices, key, this.hasAttribute("share-links"));
    this.#helper = helper;
    this.#memory = memory;
    this.#attach(helper.element);
    if (!this.#positionWasSet) this.attributeChangedCallback();
    memory.restore();
    this.#session.addEventListener("change", () => {
      memory.save();
      this.dispatchEvent(new CustomEvent("positionchange", { detail: this.position }));
    });
  }

  /** A script may have set `position` before this module loaded, which hides the accessor. */
  #adoptEarlyPosition() {
    const early = Object.getOwnPropertyDescriptor(this, "position");
    if (early && Reflect.deleteProperty(this, "position")) this.position = early.value;
  }

  /** Shows the content once its styles have come, or failed to. @param {HTMLElement} content */
  #attach(content) {
    const links = STYLESHEETS.map((name) =>
      h("link", { rel: "stylesheet", href: new URL(name, import.meta.url).href }),
    );
    const settled = links.map((link) => new Promise((done) => (link.onload = link.onerror = done)));
    content.hidden = true;
    Promise.all(settled).then(() => (content.hidden = false));
    this.attachShadow({ mode: "open" }).append(...links, content);
  }
}

if (!customElements.get("sudoku-helper")) customElements.define("sudoku-helper", SudokuHelper);
