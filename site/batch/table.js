/** Totals by status, which also filter a table of the rows, a page at a time. */

import { button, html } from "../lib/dom.js";
import { formatCount } from "../lib/format.js";
import { STATUSES } from "./results.js";

/**
 * @import { Board } from "../context.js"
 * @import { Results, Row, Status } from "./results.js"
 */

const PAGE_SIZE = 10;
/** @type {Record<Status, {name: string, tone: string, meaning: string}>} */
const WORDING = {
  unique: { name: "Unique", tone: "good", meaning: "Exactly one solution" },
  multiple: { name: "Multiple", tone: "warning", meaning: "More than one solution" },
  unsolvable: { name: "Unsolvable", tone: "danger", meaning: "No solution" },
  invalid: { name: "Invalid", tone: "danger", meaning: "Two givens clash" },
  unreadable: { name: "Unreadable", tone: "", meaning: "Not a puzzle, not read whole, or too large" },
};

/** @type {(row: Row, board: Board) => HTMLElement} */
function rowElement({ line, label, status, puzzle, error, game, rating }, board) {
  const open = { class: "quiet", "aria-label": `Open line ${line} on the board` };
  return html(
    "tr",
    {},
    html("th", { scope: "row", class: "number" }, formatCount(line)),
    html(
      "td",
      {},
      html("span", { class: `badge ${WORDING[status].tone}` }, WORDING[status].name),
      !error &&
        Boolean(game?.variant?.warnings.length) &&
        html("div", { class: "small muted" }, "By the clues read"),
      rating &&
        html("div", { class: "small muted", title: rating.technique }, `Rated ${rating.value.toFixed(1)}`),
    ),
    html(
      "td",
      { class: "batch-record" },
      label && html("div", { title: label }, label),
      error ? html("p", {}, error.replace(/^line \d+: /, "")) : html("code", { class: "muted" }, puzzle),
    ),
    html("td", {}, (game || !error) && button("Open", () => board.load(game ?? puzzle), open)),
  );
}

/**
 * @param {Results} results
 * @param {Board} board
 */
export function createTable(results, board) {
  /** @type {Status | null} */
  let filter = null;
  let first = 0;
  let shown = "";

  /** @type {(status: Status | null, row: number) => void} */
  function show(status, row) {
    filter = status;
    first = Math.max(0, Math.min(row, results.count(status) - 1));
    update();
  }

  const tiles = [null, ...STATUSES].map((status) => {
    const { name, tone, meaning } = status
      ? WORDING[status]
      : { name: "All", tone: "", meaning: "Every record" };
    const figure = html("strong");
    const label = [html("span", {}, name), " ", figure];
    return { status, figure, tile: button(label, () => show(status, 0), { class: tone, title: meaning }) };
  });
  const body = html("tbody");
  const range = html("span", { class: "muted small" });
  /** @type {(name: string, step: number) => HTMLButtonElement} */
  const turner = (name, step) =>
    button(name, () => first + step < results.count(filter) && show(filter, first + step), {
      "aria-label": `${name} rows`,
    });
  const [previous, next] = [turner("Previous", -PAGE_SIZE), turner("Next", PAGE_SIZE)];
  const jump = html("input", {
    type: "number",
    min: 1,
    placeholder: "Go to line",
    "aria-label": "Go to line",
    oninput: () => show(filter, results.countBefore(filter, jump.valueAsNumber || 0)),
  });
  const headings = [
    html("th", { scope: "col", class: "number" }, "Line"),
    html("th", { scope: "col" }, "Status"),
    html("th", { scope: "col" }, "Puzzle"),
    html("th", { scope: "col" }, html("span", { class: "visually-hidden" }, "Board")),
  ];
  const element = html(
    "div",
    { class: "stack", hidden: true },
    html(
      "div",
      { class: "batch-totals", role: "group", "aria-label": "Totals by status" },
      ...tiles.map(({ tile }) => tile),
    ),
    html(
      "div",
      { class: "table-scroll", tabindex: 0, role: "group", "aria-label": "Rows of the batch" },
      html(
        "table",
        { class: "batch-table", "aria-label": "Batch results" },
        html("thead", {}, html("tr", {}, ...headings)),
        body,
      ),
    ),
    html("div", { class: "cluster batch-pager" }, range, jump, previous, next),
  );

  function update() {
    element.hidden = results.count() === 0;
    for (const { status, figure, tile } of tiles) {
      figure.textContent = formatCount(results.count(status));
      tile.ariaPressed = String(status === filter);
      tile.disabled = results.count(status) === 0;
    }
    const total = results.count(filter);
    const end = Math.min(first + PAGE_SIZE, total);
    range.textContent = `${formatCount(first + 1)}–${formatCount(end)} of ${formatCount(total)}`;
    // Not `disabled`, which would drop the keyboard's focus on the last page.
    previous.ariaDisabled = String(first === 0);
    next.ariaDisabled = String(end === total);
    // Rows that have not changed stay, so that a click on one is not lost while the batch runs.
    const wanted = `${filter} ${first} ${end} ${results.rated}`;
    if (wanted === shown) return;
    shown = wanted;
    body.replaceChildren(...results.page(filter, first, PAGE_SIZE).map((row) => rowElement(row, board)));
  }

  return { element, update };
}
