/** @import {Context} from "./helper.js" */
/** @import {Technique} from "./types.js" */
import { button, fill, h } from "./dom.js";
import { fromPosition } from "./grid.js";
import { explanation, heading } from "./lesson.js";

/** @param {string} family */
function familyName(family) {
  if (family === "als") return "Almost locked sets";
  return family[0].toUpperCase() + family.slice(1).replace("-fish", " fish");
}

/** The ladder: a switch and an example for each technique. */
export class TechniquesPanel {
  name = "Techniques";
  element = h("div");
  #context;
  /** @type {{box: HTMLInputElement, ids: string[]}[]} */
  #switches = [];
  #count = h("p", { class: "lead" });
  #lesson = h("div", { class: "stages", "aria-live": "polite" });

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    const list = button({ class: "primary" }, () => this.open(), "List the techniques");
    fill(this.element, h("div", { class: "actions" }, list));
  }

  open() {
    const { client, notices } = this.#context;
    if (this.#switches.length) return;
    notices.request(
      "Fetching the techniques…",
      (signal) => client.techniques({ signal }),
      ({ techniques }) => this.#list(techniques),
    );
  }

  reset() {
    const { exclude } = this.#context.session;
    for (const { box, ids } of this.#switches) {
      const on = ids.filter((id) => !exclude.includes(id)).length;
      box.checked = on === ids.length;
      box.indeterminate = on > 0 && on < ids.length;
    }
    fill(this.#count, exclude.length ? `${exclude.length} switched off.` : "All are switched on.");
    fill(this.#lesson);
  }

  /** @param {Technique[]} techniques */
  #list(techniques) {
    const families = [...new Set(techniques.map(({ family }) => family))].map((family) =>
      this.#family(
        familyName(family),
        techniques.filter((technique) => technique.family === family),
      ),
    );
    const allOn = button(
      { class: "quiet" },
      () => this.#context.session.setExclude([]),
      "Switch all on",
    );
    fill(
      this.element,
      h("div", { class: "actions spread" }, this.#count, allOn),
      h("div", { class: "ladder" }, ...families),
      this.#lesson,
    );
    this.reset();
  }

  /** @param {string} name @param {Technique[]} members */
  #family(name, members) {
    const rows = members.map((technique) =>
      h(
        "li",
        {},
        this.#switch(technique.name, [technique]),
        button(
          { class: "chip", "aria-label": `Example of ${technique.name}` },
          () => this.#showExample(technique),
          "Example",
        ),
        h("p", {}, technique.description),
      ),
    );
    return h("fieldset", {}, h("legend", {}, this.#switch(name, members)), h("ul", {}, ...rows));
  }

  /** @param {string} label @param {Technique[]} techniques */
  #switch(label, techniques) {
    const { session } = this.#context;
    const ids = techniques.map(({ id }) => id);
    const box = h("input", { type: "checkbox" });
    box.addEventListener("change", () => {
      const others = session.exclude.filter((id) => !ids.includes(id));
      session.setExclude(box.checked ? others : [...others, ...ids]);
    });
    this.#switches.push({ box, ids });
    return h("label", {}, box, label);
  }

  /** The example is only shown: the player's own position stays. @param {Technique} technique */
  #showExample({ id, example }) {
    const { client, notices, session, viewer } = this.#context;
    const request = { ...example, techniques: [id] };
    notices.request(
      "Drawing the example…",
      (signal) =>
        Promise.all([client.hint(request, { signal }), client.diagram(request, { signal })]),
      ([{ hint, position }, diagram]) => {
        if (!hint) return;
        const take = button({}, () => session.edit(fromPosition(position)), "Play this position");
        fill(this.#lesson, heading(hint), explanation(hint), take);
        viewer.show(diagram, hint);
      },
    );
  }
}
