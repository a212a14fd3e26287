import { button, h } from "./dom.js";

/**
 * @typedef {object} Panel
 * @property {string} name
 * @property {HTMLElement} element
 * @property {() => void} open Called each time its tab is chosen.
 * @property {() => void} reset Forgets what it knew of the position.
 */

/** Arrows only move between the tabs, and Enter opens one: passing over a tab spoils nothing. */
export class Tabs {
  #panels;
  #tabs;
  #pages;
  #leaving;

  /** @param {Panel[]} panels @param {() => void} leaving */
  constructor(panels, leaving) {
    this.#panels = panels;
    this.#leaving = leaving;
    this.current = panels[0];
    this.#tabs = panels.map((panel, i) =>
      button(
        { role: "tab", id: `tab-${i}`, "aria-controls": `panel-${i}` },
        () => this.open(panel),
        panel.name,
      ),
    );
    this.#pages = panels.map(({ element }, i) =>
      h("div", { role: "tabpanel", id: `panel-${i}`, "aria-labelledby": `tab-${i}` }, element),
    );
    const list = h("div", { role: "tablist", "aria-label": "Help" }, ...this.#tabs);
    list.addEventListener("keydown", (event) => this.#press(event));
    this.element = h("div", { class: "card tabs" }, list, ...this.#pages);
    this.#mark();
  }

  /** @param {Panel} panel */
  open(panel) {
    if (panel !== this.current) this.#leaving();
    this.current = panel;
    this.#mark();
    panel.open();
  }

  #mark() {
    this.#panels.forEach((panel, i) => {
      const chosen = panel === this.current;
      this.#tabs[i].ariaSelected = String(chosen);
      this.#tabs[i].tabIndex = chosen ? 0 : -1;
      this.#pages[i].hidden = !chosen;
    });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const count = this.#tabs.length;
    const at = this.#tabs.findIndex((tab) => tab === event.target);
    const to = { ArrowLeft: at + count - 1, ArrowRight: at + 1, Home: 0, End: count - 1 }[
      event.key
    ];
    if (to === undefined) return;
    event.preventDefault();
    this.#tabs[to % count].focus();
  }
}
