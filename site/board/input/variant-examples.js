/** The bundled variants, one for each common family. */

import { variantExamples } from "../../../worker/api/examples.js";
import { button, byId, html } from "../../lib/dom.js";
import { positionOf } from "../../lib/position.js";

/** @param {import("../variants.js").Studio} studio */
export function mountVariantExamples({ board }) {
  const chips = html("div", { class: "chips cluster", role: "group", "aria-label": "Variant examples" });
  byId("variant-starts").after(chips);
  return async () => {
    const buttons = (await variantExamples()).map(({ title, givens, side, box, regions, constraints }) => {
      const variant = { side, box, regions, constraints, title, author: "", prose: "", warnings: [] };
      return button(title, () => board.load(positionOf(givens, undefined, [], variant)));
    });
    chips.replaceChildren(...buttons);
    buttons[0].focus();
  };
}
