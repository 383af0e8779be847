/** The rules in words: the setter's own, a sentence for each kind of clue, and every clue in a list. */

import { button, byId, html } from "../../lib/dom.js";
import { geometryOf } from "../../lib/geometry.js";
import { withAnyOf } from "../setter/editing.js";

/** The engine's legend has all that is unusual about a board. @param {import("../../context.js").Variant} variant */
function basicRules(variant) {
  const [{ box, regions, houses = true }, { digits, symbols }] = [variant, geometryOf({ variant })];
  const kinds = [
    ...(houses ? ["row", "column"] : []),
    ...(box ? ["box"] : regions ? ["outlined region"] : []),
  ];
  const [first, second] = digits.map((digit) => symbols[digit]);
  const isLettered = first !== `${digits[0]}` && Boolean(variant.alphabet);
  const sentences = [
    kinds.length &&
      `No digit repeats in a ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(kinds)}.`,
    !variant.digits && `The digits are 1 to ${digits.length}.`,
    isLettered && `${first} stands for ${digits[0]}, ${second} for ${digits[1]}, and so on.`,
    !isLettered && digits.some((digit) => digit > 9) && "A stands for 10, B for 11, and so on.",
  ].filter(Boolean);
  return sentences.length ? [sentences.join(" ")] : [];
}

/**
 * @param {import("../variants.js").Studio} studio
 * @param {import("../setter/setter.js").Setter} setter
 */
export function mountRules({ board, study }, setter) {
  const words = html("div", { class: "stack rule-words" });
  const list = html("ul", { class: "clue-list every-clue" });
  const either = button("At least one of the ticked", () => board.setUp(withAnyOf(board.position, ticked())));
  const every = html("details", { ontoggle: drawList }, html("summary", {}, "Every clue"), list, either);
  list.addEventListener("change", () => {
    either.disabled = ticked().length < 2;
  });
  byId("variant-card").append(words, every);

  const ticked = () => [...list.querySelectorAll("input")].flatMap((box, at) => (box.checked ? at : []));

  /** @type {(sentence: string, at: number) => HTMLElement} */
  function item(sentence, at) {
    /** @type {(label: string, onclick: () => void) => HTMLElement | false} */
    const action = (label, onclick) =>
      board.mode === "givens" &&
      button(label, onclick, { class: "quiet", "aria-label": `${label} ${sentence}` });
    const edit = () => {
      setter.select(at);
      board.scrollIntoView();
      board.focus();
    };
    return html(
      "li",
      {},
      board.mode === "givens"
        ? html("label", { class: "tick" }, html("input", { type: "checkbox" }), sentence)
        : sentence,
      action("Edit", edit),
      action("Delete", () => setter.remove(at)),
    );
  }

  function drawList() {
    list.replaceChildren(...(every.open ? (study.drawing?.words.map(item) ?? []) : []));
    [either.hidden, either.disabled] = [board.mode !== "givens", true];
  }

  /** @type {unknown[]} */
  let shown = [];
  board.onDraw(() => {
    const [{ variant }, { drawing }] = [board.position, study];
    const now = [variant, drawing, board.mode];
    if (!variant || now.every((part, at) => part === shown[at])) return;
    shown = now;
    const { title, author, prose, warnings } = variant;
    const parts = [
      html("h2", {}, title || "Rules", author && html("span", { class: "muted small" }, ` by ${author}`)),
      ...warnings.map((warning) =>
        html("p", { class: "notice warning" }, `Not all of it was read: ${warning}`),
      ),
      prose && html("p", { class: "prose" }, prose),
      html(
        "ul",
        { class: "clue-list" },
        ...[...basicRules(variant), ...(drawing?.legend ?? [])].map((rule) => html("li", {}, rule)),
      ),
    ];
    words.replaceChildren(...parts.filter((part) => part !== ""));
    every.hidden = !drawing?.words.length;
    drawList();
  });
}
