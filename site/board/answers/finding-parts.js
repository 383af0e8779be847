/** A finding's words and buttons. */

import { button, html } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { positionOf } from "../../lib/position.js";

/**
 * @import { Highlights } from "../../context.js"
 * @import { BoardView } from "../board.js"
 * @import { Finding, Repair } from "./genre.js"
 */

const FIRST_REPAIRS = 3;

/** @type {(cells: number[], role: "pattern" | "target") => Highlights} */
const marked = (cells, role) => ({ cells: cells.map((cell) => ({ cell, role })) });

/** @type {(board: BoardView, repair: Repair, likeliest: boolean) => HTMLElement} */
function repairItem(board, { puzzle, kind, cells, digit, text }, likeliest) {
  const cell = cells[cells.length - 1];
  const show = () =>
    board.highlight({
      ...marked(cells, "target"),
      candidates: kind === "add" || kind === "move" ? [{ cell, digit, role: "place" }] : [],
    });
  const hide = () => board.highlight(null);
  const onclick = () => {
    const { entries, marks } = board.game.unsolved;
    board.play(positionOf(puzzle, entries, marks));
    board.moveTo(cell);
    board.scrollIntoView();
    board.focus();
  };
  const label = [
    html("span", {}, text.replace(/r(\d)c(\d)/g, "row\u00a0$1, column\u00a0$2")),
    likeliest && html("span", { class: "badge good" }, "Likeliest"),
  ];
  const previews = { onpointerenter: show, onfocus: show, onpointerleave: hide, onblur: hide };
  return html("li", {}, button(label, onclick, previews));
}

/** @type {(board: BoardView, cells: number[], atOnce: boolean) => HTMLElement} */
function differencesButton(board, cells, atOnce) {
  const label = `Show where two differ (${counted(cells.length, "cell")})`;
  const toggle = button(label, () => show(toggle.ariaPressed !== "true"));
  /** @type {(on: boolean) => void} */
  const show = (on) => {
    toggle.ariaPressed = `${on}`;
    board.annotate(on ? marked(cells, "pattern") : null);
  };
  show(atOnce);
  return html("div", { class: "cluster" }, toggle);
}

/** @type {(board: BoardView, finding: Finding, isExact: boolean) => HTMLElement[]} */
export function partsOf(board, { heading, note, repairs = [], clues, differing }, isExact) {
  const items = repairs.map((repair, rank) => repairItem(board, repair, rank === 0 && repairs.length > 1));
  const rest = items.splice(FIRST_REPAIRS);
  /** @type {(label: string, items: HTMLElement[]) => HTMLElement} */
  const choices = (label, items) => html("ol", { class: "choices", "aria-label": label }, ...items);
  return [
    differing && differencesButton(board, differing, isExact),
    Boolean(heading || note) &&
      html("div", {}, heading && html("h2", {}, heading), note && html("p", { class: "muted small" }, note)),
    clues && html("ul", { class: "clue-list" }, ...clues.map((words) => html("li", {}, words))),
    items.length > 0 && choices("Repairs", items),
    rest.length > 0 &&
      html(
        "details",
        {},
        html("summary", {}, counted(rest.length, "more repair")),
        choices("More repairs", rest),
      ),
  ].filter((part) => part instanceof HTMLElement);
}
