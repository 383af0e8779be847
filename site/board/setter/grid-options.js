/** What belongs to the whole puzzle: its board, the rules that hold everywhere, and its title and words. */

import { byId, html } from "../../lib/dom.js";
import { createBoardOptions } from "./board-options.js";
import { variantOf } from "./editing.js";
import { labelled } from "./fields.js";
import { createGlobalRules } from "./global-rules.js";

/** @import { Position } from "../../context.js" */

/**
 * @param {import("../variants.js").Studio} studio
 * @param {import("./toolbox.js").Toolbox} toolbox
 */
export function mountGridOptions(studio, toolbox) {
  const { board } = studio;
  const parts = [createBoardOptions(studio, toolbox), createGlobalRules(board, toolbox)];
  const notes = /** @type {const} */ (["title", "author", "prose"]).map((name) => {
    /** @type {Position | undefined} After the last key, so that the next one joins its step in the history. */
    let typed;
    function oninput() {
      const position = { ...board.position, variant: { ...variantOf(board.position), [name]: input.value } };
      if (typed === board.position) board.amend(position);
      else board.setUp(position);
      typed = board.position === position ? position : undefined;
    }
    const input = html(name === "prose" ? "textarea" : "input", {
      id: `note-${name}`,
      maxlength: name === "prose" ? 5000 : 200,
      oninput,
    });
    return { name, input };
  });
  const element = html(
    "div",
    { class: "stack" },
    ...parts.map((part) => part.element),
    html(
      "div",
      { class: "side-by-side" },
      labelled("Title", notes[0].input),
      labelled("Author", notes[1].input),
    ),
    labelled("Rules in your own words", notes[2].input),
  );
  byId("variant-card").append(element);

  /** @type {unknown[]} */
  let shown = [];
  board.onDraw(() => {
    const { variant } = board.position;
    element.hidden = board.mode !== "givens";
    if (!variant || (variant === shown[0] && toolbox.tools === shown[1])) return;
    shown = [variant, toolbox.tools];
    for (const part of parts) part.show();
    for (const { name, input } of notes) if (input.value !== variant[name]) input.value = variant[name];
  });
}
