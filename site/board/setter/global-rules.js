/** The rules that hold everywhere, as boxes to tick. */

import { html, keep } from "../../lib/dom.js";
import { exceptMarked, variantOf, withRules } from "./editing.js";

/**
 * @import { Clue } from "../../../worker/api/variants.js"
 * @import { Variant } from "../../context.js"
 * @typedef {{name: string, clue: Clue, fits: boolean}} Switch
 */

/** Those that are not a class of clue by themselves. @type {(variant: Variant) => Switch[]} */
function presets({ side = 0, grids }) {
  /** @type {(name: string, first: number, step: number) => Switch} */
  const diagonal = (name, first, step) => ({
    name,
    clue: { type: "diagonal", cells: Array.from({ length: side }, (_, at) => first + at * step) },
    fits: side > 0 && !grids,
  });
  /** @type {(name: string, fields: Partial<Clue>) => Switch} */
  const negative = (name, fields) => ({ name, clue: { type: "negative", ...fields }, fits: true });
  return [
    diagonal("Diagonal ↘", 0, side + 1),
    diagonal("Diagonal ↙", side - 1, side - 1),
    negative("No consecutive neighbours", { differences: [1] }),
    negative("All dots are given", { differences: [1], ratios: [2] }),
    negative("All X and V are given", { sums: [5, 10] }),
  ];
}

/** @param {Clue} clue */
const identityOf = ({ type, cells, differences, ratios, sums }) =>
  [type, ...[cells, differences, ratios, sums].map((list) => list?.toSorted((a, b) => a - b))].join(" ");

/** @type {(board: import("../board.js").BoardView, toolbox: import("./toolbox.js").Toolbox) => {element: HTMLElement, show(): void}} */
export function createGlobalRules(board, toolbox) {
  const list = html("div", { class: "global-rules" });
  /** @type {Map<string, HTMLInputElement>} */
  const boxes = new Map();

  /** @type {(clue: Clue, wanted: boolean) => void} */
  function toggle(clue, wanted) {
    const others = variantOf(board.position).constraints.filter(
      (other) => identityOf(other) !== identityOf(clue),
    );
    const added = clue.type === "negative" ? exceptMarked(clue, others) : clue;
    board.setUp(withRules(board.position, { constraints: wanted ? [...others, added] : others }));
  }

  function show() {
    const variant = variantOf(board.position);
    const present = new Set(variant.constraints.map(identityOf));
    const classes = toolbox.tools
      .filter(({ gesture }) => gesture === "switch")
      .map(({ type, name, fits }) => ({ name, clue: { type }, fits }));
    const labels = [...classes, ...presets(variant)].map(({ name, clue, fits }) => {
      const box = boxes.get(name) ?? html("input", { type: "checkbox" });
      boxes.set(name, box);
      box.onchange = () => toggle(clue, box.checked);
      box.checked = present.has(identityOf(clue));
      box.disabled = !box.checked && !fits;
      return box.parentElement ?? html("label", { class: "tick" }, box, name);
    });
    keep(list, labels);
  }

  return { element: html("fieldset", {}, html("legend", {}, "Everywhere"), list), show };
}
