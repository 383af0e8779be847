/** The earlier games, each with its buttons. */

import { button, html, svg } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { geometryOf } from "../../lib/geometry.js";
import { filledCells } from "../../lib/grid.js";
import { notify } from "../../lib/notices.js";

/** @import { Position } from "../../context.js" */

/** @param {Position} position */
function thumbnail(position) {
  const [{ givens, entries }, { places, height, width }] = [position, geometryOf(position)];
  /** @type {(line: string) => string} */
  const squares = (line) =>
    filledCells(line.slice(0, givens.length))
      .map((cell) => `M${places[cell][1] * 4} ${places[cell][0] * 4}h3v3h-3z`)
      .join("");
  return svg(
    "svg",
    { class: "thumbnail", viewBox: `-2 -2 ${4 * width + 3} ${4 * height + 3}`, "aria-hidden": "true" },
    svg("path", { d: squares(givens) }),
    svg("path", { d: squares(entries), class: "entered" }),
  );
}

/** @param {Position} position */
function progressOf({ givens, entries, variant }) {
  const given = filledCells(givens).length;
  const name = variant
    ? `${variant.title || "A variant"}: ${counted(variant.constraints.length, "clue")}, `
    : "";
  return `${name}${counted(given, "given")}, ${filledCells(entries.slice(0, givens.length)).length} of ${givens.length - given} filled`;
}

/**
 * @param {import("../board.js").BoardView} board
 * @param {HTMLElement} shelf
 * @param {() => void} draw Lists the games again.
 */
export function shelfItems(board, shelf, draw) {
  const { saves } = board;

  /** @param {string} id */
  function open(id) {
    if (board.resume(id)) board.focus();
    else notify("That game could not be read.", { tone: "warning" });
  }

  /** @param {string} id */
  function remove(id) {
    const game = saves.read(id);
    saves.remove(id);
    shelf.querySelector("summary")?.focus();
    draw();
    if (!game) return;
    const run = () => {
      saves.write(game);
      draw();
    };
    notify("That game is deleted.", { action: { label: "Bring it back", run } });
  }

  /** @param {ReturnType<typeof saves.list>[number]} game */
  function item({ id, position, savedAt }) {
    const when = new Date(savedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const text = html("span", {}, progressOf(position), " ", html("small", { class: "muted" }, when));
    const named = { "aria-label": `Delete the game of ${when}`, title: "Delete" };
    return html(
      "li",
      {},
      button([thumbnail(position), text], () => open(id)),
      button("✕", () => remove(id), { class: "quiet", ...named }),
    );
  }

  return item;
}
