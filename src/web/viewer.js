/** @import {Candidate, Hint} from "./types.js" */
import { Diagram } from "./diagram.js";
import { button, enable, fill, h, icon, iconButton } from "./dom.js";

/** As the diagram names it. @param {Candidate} candidate */
const nameOf = ({ row, col, digit }) => `r${row}c${col}#${digit}`;

/** A hint's diagram in the board's place, with the controls that walk through its proofs. */
export class Viewer {
  picture = h("div", { class: "picture", hidden: true });
  controls = h("div", { class: "viewer", hidden: true, role: "group", "aria-label": "Proof" });
  /** @type {Diagram | null} */
  #diagram = null;
  /** @type {Hint["proofs"]} */
  #proofs = [];
  /** @type {Candidate[]} */
  #eliminations = [];
  /** @type {{name: string, proof: number, chip: HTMLElement}[]} */
  #choices = [];
  #proof = 0;
  #step = 0;
  #toggled;
  #words = h("p", { class: "step-words", "aria-live": "polite" });
  #eureka = h("p", { class: "eureka" });
  #previous = iconButton("back", "Previous link", () => this.#go(this.#step - 1));
  #next = iconButton("forward", "Next link", () => this.#go(this.#step + 1));

  /** @param {(shown: boolean) => void} toggled */
  constructor(toggled) {
    this.#toggled = toggled;
    this.picture.addEventListener("click", (event) => this.#pickAt(event));
  }

  get shown() {
    return this.#diagram !== null;
  }

  /**
   * @param {string} text The hint's SVG.
   * @param {Hint} hint
   * @param {HTMLElement | false} [onward] Leads to the next diagram: on a phone its list is far below.
   */
  show(text, hint, onward) {
    const diagram = (this.#diagram = new Diagram(text));
    const several = hint.proofs.length > 1 || hint.clusters.length > 0;
    this.#proofs = hint.proofs;
    this.#eliminations = hint.eliminations;
    this.#choices = several ? this.#listChoices() : [];
    const keys = diagram.keys.map(({ swatch, label }) => h("li", {}, swatch, label));
    const back = button({ class: "quiet" }, () => this.hide(), icon("back"), "Back to the board");
    fill(this.picture, diagram.element);
    fill(
      this.controls,
      hint.proofs.length > 0 &&
        h("div", { class: "stepper" }, this.#previous, this.#words, this.#next),
      several &&
        h(
          "div",
          { class: "choices", role: "group", "aria-label": "Eliminations" },
          h("span", {}, "Why remove"),
          ...this.#choices.map(({ chip }) => chip),
        ),
      this.#eureka,
      h("ul", { class: "legend", "aria-label": "Key" }, ...keys),
      h("div", { class: "actions spread" }, back, onward),
    );
    this.#pick(null);
    this.#reveal(true);
    this.picture.scrollIntoView({ block: "nearest" });
  }

  hide() {
    if (!this.#diagram) return;
    this.#diagram = null;
    this.#reveal(false);
    fill(this.picture);
    fill(this.controls);
  }

  /** @param {KeyboardEvent} event @returns {boolean} Was it used? */
  press({ key }) {
    if (key === "ArrowRight") this.#go(this.#step + 1);
    else if (key === "ArrowLeft") this.#go(this.#step - 1);
    else if (key === "Escape") this.hide();
    else return false;
    return true;
  }

  /** @param {boolean} shown */
  #reveal(shown) {
    this.#toggled(shown);
    this.picture.hidden = this.controls.hidden = !shown;
  }

  #listChoices() {
    return this.#proofs.flatMap((proof, index) =>
      proof.eliminates.map((candidate) => {
        const name = nameOf(candidate);
        const label = `${candidate.digit} in r${candidate.row}c${candidate.col}`;
        const toggle = () => this.#pick(chip.ariaPressed === "true" ? null : name);
        const chip = button({ class: "chip" }, toggle, label);
        return { name, proof: index + 1, chip };
      }),
    );
  }

  /** A struck mark is a small target, so a click anywhere near it counts. @param {MouseEvent} event */
  #pickAt({ clientX, clientY }) {
    const distances = [...this.picture.querySelectorAll("[data-removes]")].map((strike) => {
      const { x, y, width, height } = strike.getBoundingClientRect();
      const distance = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) / width;
      return { distance, name: strike.getAttribute("data-removes") };
    });
    const [nearest] = distances.sort((a, b) => a.distance - b.distance);
    if (nearest?.distance < 1.5) this.#pick(nearest.name);
  }

  /** @param {string | null} name An elimination, or null for the overview. */
  #pick(name) {
    const picked = this.#choices.find((choice) => choice.name === name);
    for (const choice of this.#choices) choice.chip.ariaPressed = String(choice === picked);
    this.#proof = picked?.proof ?? 0;
    this.#go(0);
  }

  /** @param {number} step 0 shows the whole proof. */
  #go(step) {
    const number = this.#proof || 1;
    const steps = this.#diagram?.steps(number) ?? [];
    if (step < 0 || step > steps.length) return;
    this.#step = step;
    const proof = this.#proofs[number - 1];
    const removed = this.#proofs.length > 1 ? proof.eliminates : this.#eliminations;
    this.#diagram?.show(step ? number : this.#proof, step, removed.map(nameOf));
    fill(
      this.#words,
      h("small", {}, step ? `Step ${step} of ${steps.length}` : `Proof in ${steps.length} steps`),
      steps[step - 1] ?? "Step through it, and the board follows.",
    );
    fill(this.#eureka, proof?.kind === "chain" && proof.eureka);
    enable(this.#previous, step > 0);
    enable(this.#next, step < steps.length);
  }
}
