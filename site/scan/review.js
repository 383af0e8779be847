/** The straightened picture and its doubts. Each is settled with a tap: in the list, on the picture or on the board. */

import { button, byId, html } from "../lib/dom.js";
import { counted, sentence } from "../lib/format.js";
import { digitsOf } from "../lib/position.js";
import { openChooser } from "./chooser.js";
import { areasOf, cagesOf, withKindsSwapped } from "./mending.js";
import { doubtsOf, keyOf, Questions } from "./questions.js";
import { StraightPicture } from "./straight.js";

/**
 * @import { Board, Position, Variant } from "../context.js"
 * @import { Question } from "./questions.js"
 *
 * @typedef {object} Reading See _bridge/vision.py.
 * @property {string} givens
 * @property {string} entries
 * @property {Omit<Variant, keyof import("../context.js").Notes>} rules
 * @property {boolean} is_classic
 * @property {string} refusal
 * @property {string[]} warnings
 * @property {number[]} doubtful
 * @property {number[]} unsure_kinds
 * @property {Record<number, number[]>} doubtful_totals
 * @property {number[][]} doubtful_cages
 * @property {number[][]} doubtful_walls
 * @property {string[]} runners_up
 * @property {number[][]} corners
 * @property {number} width
 * @property {number} margin
 */

/** With more changes at once than this, the board holds another puzzle. */
const MOST_CORRECTED = 4;

/** @type {(before: Position, after: Position) => boolean} */
function isAnotherPuzzle(before, after) {
  const [old, now] = [before, after].map(({ givens, variant }) => [
    ...[...givens].map((symbol, cell) => `${cell} ${symbol}`),
    ...(variant?.constraints.map((clue) => JSON.stringify(clue)) ?? []),
  ]);
  const changes = [old.filter((each) => !now.includes(each)), now.filter((each) => !old.includes(each))];
  return changes.some(({ length }) => length > MOST_CORRECTED);
}

/**
 * @param {Board} board
 * @param {Reading} reading
 * @param {Uint8Array<ArrayBuffer>} pixels
 * @param {AbortSignal} signal Ends the review.
 * @param {() => void} close
 */
export function review(board, reading, pixels, signal, close) {
  const questions = new Questions(reading, () => board.position, answer);
  const picture = new StraightPicture(reading, pixels, askOfPicture);
  const summary = html("p", { class: "small", "aria-live": "polite" });
  const list = html("ul", { class: "scan-doubts" });
  let [open, unsureKinds, before] = [doubtsOf(reading), reading.unsure_kinds, board.position];
  /** @type {HTMLDialogElement | undefined} */
  let chooser;

  /** @param {Position} position */
  function mend(position) {
    before = position;
    board.setUp(position);
    draw();
  }

  /** @type {(question: Question, position: Position) => void} */
  function answer(question, position) {
    const wasInList = !chooser?.open;
    chooser?.close();
    const cages = cagesOf(position);
    // A new cage needs a total, and one that has gone needs none.
    const bare = cages.filter(({ value }) => !value && question.about === "cage");
    const asked = [...open, ...bare.map(({ cells }) => totalOf(cells[0]))].filter(
      (each) => each.about !== "total" || cages.some(({ cells }) => cells[0] === each.cells[0]),
    );
    const left = new Map(asked.map((each) => [keyOf(each), each]));
    left.delete(keyOf(question));
    open = [...left.values()];
    mend(position);
    if (wasInList) (list.querySelector("button") ?? byId("solve")).focus({ preventScroll: true });
  }

  /** @type {(cell: number) => Question} */
  const totalOf = (cell) => ({ about: "total", cells: [cell] });

  /** @type {(question: Question, inFull: boolean) => HTMLElement} */
  const row = (question, inFull) =>
    html(
      "li",
      {},
      picture.crop(question.cells),
      html("span", { class: "small muted" }, questions.nameOf(question)),
      html("span", { class: "cluster" }, ...questions.controls(question, inFull)),
    );

  /** @type {(rows: HTMLElement[], at: DOMRect) => void} */
  function ask(rows, at) {
    if (rows.length) chooser = openChooser(at, rows);
  }

  /** @type {(cell: number, edge: number[] | undefined, at: DOMRect) => void} */
  function askOfPicture(cell, edge, at) {
    const borders = Object.values(questions.borders).filter(
      ({ kind }) => areasOf(board.position, kind).length,
    );
    const cage = cagesOf(board.position).find(({ cells }) => cells.includes(cell));
    /** @type {Question[]} */
    const ofCell = [...(cage ? [totalOf(cage.cells[0])] : []), { about: "digit", cells: [cell] }];
    const asked = edge && borders.length ? borders.map(({ kind }) => ({ about: kind, cells: edge })) : ofCell;
    ask(
      asked.map((question) => row(question, true)),
      at,
    );
  }

  /** @param {MouseEvent} event */
  function askOfBoard({ target }) {
    const element = target instanceof Element ? target.closest("[data-cell]") : null;
    if (!element) return;
    const cell = Number(element.getAttribute("data-cell"));
    const rows = open.filter(({ cells }) => cells.includes(cell)).map((question) => row(question, true));
    ask([...(unsureKinds.includes(cell) ? [kindsQuestion()] : []), ...rows], element.getBoundingClientRect());
  }

  function kindsQuestion() {
    /** @param {number[]} cells */
    const swap = (cells) => () => {
      chooser?.close();
      unsureKinds = [];
      mend(withKindsSwapped(board.position, cells));
    };
    const text = html("p", { class: "small" }, "Are the givens and the entries the right way round?");
    const buttons = [button("Yes", swap([])), button("Swap them", swap(unsureKinds))];
    return html("li", { class: "scan-kinds" }, text, html("span", { class: "cluster" }, ...buttons));
  }

  function draw() {
    const count = open.length + Math.sign(unsureKinds.length);
    board.doubt([...new Set([...open.flatMap(({ cells }) => cells), ...unsureKinds])]);
    picture.draw(board.position, Object.values(questions.borders), open);
    list.replaceChildren(
      ...(unsureKinds.length ? [kindsQuestion()] : []),
      ...open.map((each) => row(each, false)),
    );
    summary.textContent = count
      ? `${counted(count, "thing is", "things are")} doubtful. Tap what each should be.`
      : "Nothing is in doubt. To change something, tap it in the picture.";
  }

  const stop = board.subscribe((position) => {
    if (position === before) return;
    if (isAnotherPuzzle(before, position)) return close();
    const [old, now] = [digitsOf(before), digitsOf(position)];
    open = open.filter(({ about, cells: [cell] }) => about !== "digit" || old[cell] === now[cell]);
    before = position;
    draw();
  });
  byId("board").addEventListener("click", askOfBoard, { signal });
  signal.addEventListener("abort", () => {
    stop();
    chooser?.close();
    board.doubt([]);
  });
  draw();
  return [
    ...reading.warnings.map((warning) => html("p", { class: "notice warning" }, sentence(warning))),
    html("div", { class: "scan-review" }, picture.element, html("div", { class: "stack" }, summary, list)),
  ];
}
