/** What the review can ask about a picture: a digit, a total or a border, with a button for each answer. */

import { button, html } from "../lib/dom.js";
import { BLANK, SYMBOLS } from "../lib/grid.js";
import { digitsOf } from "../lib/position.js";
import { Borders, cagesOf, sideOf, withSymbol, withTotal } from "./mending.js";

/**
 * @import { Position } from "../context.js"
 * @import { Reading } from "./review.js"
 *
 * @typedef {object} Question
 * @property {"digit" | "total" | import("./mending.js").Border} about
 * @property {number[]} cells One, or the two on either side of a border.
 */

/** @param {Question} question */
export const keyOf = ({ about, cells }) => `${about} ${cells}`;

/** @type {(reading: Reading) => Question[]} */
export const doubtsOf = (reading) => [
  ...reading.doubtful_walls.map((cells) => /** @type {Question} */ ({ about: "wall", cells })),
  ...reading.doubtful_cages.map((cells) => /** @type {Question} */ ({ about: "cage", cells })),
  ...Object.keys(reading.doubtful_totals).map(
    (cell) => /** @type {Question} */ ({ about: "total", cells: [Number(cell)] }),
  ),
  ...reading.doubtful.map((cell) => /** @type {Question} */ ({ about: "digit", cells: [cell] })),
];

const BORDER_ANSWERS = { cage: ["One cage", "Apart"], wall: ["No wall", "Wall"] };

export class Questions {
  borders = { cage: new Borders("cage"), wall: new Borders("wall") };

  /**
   * @param {Reading} reading
   * @param {() => Position} current
   * @param {(question: Question, position: Position) => void} answer
   */
  constructor(reading, current, answer) {
    this.reading = reading;
    this.current = current;
    this.answer = answer;
  }

  /** @param {Question} question */
  nameOf({ about, cells }) {
    const side = sideOf(this.current());
    const names = cells.map((cell) => `r${Math.floor(cell / side) + 1}c${(cell % side) + 1}`).join(" and ");
    return about === "total" ? `Total at ${names}` : names;
  }

  /** @type {(question: Question, inFull: boolean) => HTMLElement[]} */
  controls(question, inFull) {
    const { about, cells } = question;
    if (about === "digit") return this.#digits(question, inFull);
    if (about === "total") return this.#totals(question);
    const borders = this.borders[about];
    return [false, true].map((parts) =>
      this.#button(
        question,
        BORDER_ANSWERS[about][+parts],
        parts === borders.parts(this.current(), cells),
        (now) => borders.withEdge(now, cells, parts),
      ),
    );
  }

  /** @type {(question: Question, label: string, isSo: boolean, mend: (now: Position) => Position) => HTMLElement} */
  #button(question, label, isSo, mend) {
    const attributes = { "aria-label": `${label}: ${this.nameOf(question)}`, "aria-pressed": `${isSo}` };
    return button(
      label,
      () => this.answer(question, isSo ? this.current() : mend(this.current())),
      attributes,
    );
  }

  /** A corrected digit keeps its kind. @type {(question: Question, inFull: boolean) => HTMLElement[]} */
  #digits(question, inFull) {
    const [[cell], position] = [question.cells, this.current()];
    const [now, isGiven] = [digitsOf(position)[cell], position.entries[cell] === BLANK];
    const offered = inFull ? SYMBOLS.slice(1, sideOf(position) + 1) : now + this.reading.runners_up[cell];
    const digits = [...new Set([...offered].filter((symbol) => symbol !== BLANK)), BLANK].map((symbol) =>
      this.#button(question, symbol === BLANK ? "Blank" : symbol, symbol === now, (before) =>
        withSymbol(before, cell, symbol, isGiven),
      ),
    );
    const kinds = (now === BLANK ? [] : [true, false]).map((asGiven) =>
      this.#button(question, asGiven ? "Given" : "Entry", asGiven === isGiven, (before) =>
        withSymbol(before, cell, now, asGiven),
      ),
    );
    return [...digits, html("span", { class: "cluster" }, ...kinds)];
  }

  /** @type {(question: Question) => HTMLElement[]} */
  #totals(question) {
    const [cell] = question.cells;
    const now = cagesOf(this.current()).find(({ cells }) => cells.includes(cell))?.value;
    const totals = new Set([...(now ? [now] : []), ...(this.reading.doubtful_totals[cell] ?? [])]);
    const other = html("input", {
      type: "number",
      min: 1,
      max: 999,
      placeholder: "Other",
      "aria-label": this.nameOf(question),
      onchange: () => {
        if (other.value && other.reportValidity())
          this.answer(question, withTotal(this.current(), cell, other.valueAsNumber));
      },
    });
    const buttons = [...totals].map((total) =>
      this.#button(question, `${total}`, total === now, (before) => withTotal(before, cell, total)),
    );
    return [...buttons, other];
  }
}
