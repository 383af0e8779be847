/** Which techniques the hints may use. The choice is kept on this device. */

import { html } from "../lib/dom.js";

const KEY = "ninefold-hint-options";
const VERSION = 1;

/** The families of the Python package's tables, but for the singles and the clues, without which nothing is solved. */
const FAMILIES = [
  "locked candidates",
  "subsets",
  "fish",
  "turbot fish",
  "wings",
  "chains",
  "uniqueness",
  "colouring",
  "almost locked sets",
  "aligned exclusion",
  "forcing chains",
  "contradictions",
  "sums",
  "trial and error",
];

/** @returns {string[]} */
function recall() {
  try {
    const { without } = JSON.parse(localStorage.getItem(KEY) ?? "");
    return FAMILIES.filter((family) => without.includes(family));
  } catch {
    return [];
  }
}

/** @param {string[]} without */
function remember(without) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, without }));
  } catch {
    // The choice then lasts for this visit. The board reports storage that does not work.
  }
}

export class Options {
  #boxes = FAMILIES.map((value) => html("input", { type: "checkbox", value }));
  #asRated = html("input", { type: "checkbox" });
  #title = html("summary");
  element = html(
    "details",
    { class: "hint-options" },
    this.#title,
    html(
      "fieldset",
      {},
      html("legend", {}, "Use these techniques"),
      ...this.#boxes.map((box) => html("label", {}, box, box.value[0].toUpperCase() + box.value.slice(1))),
    ),
    html("label", {}, this.#asRated, "Show the steps that the rating takes"),
  );

  /** @param {() => void} onChange */
  constructor(onChange) {
    const without = recall();
    for (const box of this.#boxes) box.checked = !without.includes(box.value);
    this.element.addEventListener("change", () => {
      remember(this.without);
      this.#draw();
      onChange();
    });
    this.#draw();
  }

  get without() {
    return this.#boxes.filter((box) => !box.checked).map((box) => box.value);
  }

  get asRated() {
    return this.#asRated.checked;
  }

  #draw() {
    const { length } = this.without;
    this.#title.textContent = length ? `Techniques (${length} left out)` : "Techniques";
  }
}
