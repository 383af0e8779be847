import { byId } from "../dom.js";
import { createCells } from "./cells.js";
import { Game } from "./game.js";
import { asLine, EMPTY_LINE } from "./grid.js";
import { positionOf, withChange } from "./position.js";

/** @import { Board, Change, Highlights, Position } from "../context.js" */

/**
 * The game and how it is shown: the cursor, what a digit key writes, previews and highlights.
 * @implements {Board}
 */
export class BoardView {
  game = new Game();
  cursor = 0;
  /** @type {"givens" | "entries" | "marks"} */
  mode = "givens";
  /** Called after every redraw. */
  onDraw = () => {};

  #cells = createCells(byId("board"));
  grid = this.#cells.grid;
  /** @type {{position: Position, onEnd?: () => void} | null} */
  #preview = null;
  /** @type {Highlights | null} */
  #highlights = null;

  constructor() {
    this.game.subscribe(() => {
      if (this.position.givens === EMPTY_LINE) this.mode = "givens";
      this.endPreview();
    });
    byId("end-preview").addEventListener("click", () => this.endPreview());
    this.#draw();
  }

  get position() {
    return this.game.position;
  }

  get previewing() {
    return this.#preview !== null;
  }

  /** @param {(position: Position) => void} listener */
  subscribe(listener) {
    return this.game.subscribe(listener);
  }

  /** @param {string | Position} puzzle */
  load(puzzle) {
    const { givens, entries, marks } = typeof puzzle === "string" ? positionOf(puzzle) : puzzle;
    const line = asLine(givens);
    if (!line) throw new Error("A puzzle is 81 characters: 1 to 9, and . or 0 for a blank");
    this.mode = line === EMPTY_LINE ? "givens" : "entries";
    this.cursor = 0;
    this.game.play(positionOf(line, entries, marks));
    this.endPreview();
    this.scrollIntoView();
  }

  /** @param {Change} change */
  apply(change) {
    this.game.play(withChange(this.position, change));
  }

  /**
   * @param {Position | null} position
   * @param {() => void} [onEnd]
   */
  preview(position, onEnd) {
    this.#preview = position && { position, onEnd };
    if (!position) this.#highlights = null;
    this.#draw();
  }

  endPreview() {
    const onEnd = this.#preview?.onEnd;
    this.preview(null);
    onEnd?.();
  }

  /** @param {Highlights | null} highlights */
  highlight(highlights) {
    this.#highlights = highlights;
    this.#draw();
  }

  /** @param {BoardView["mode"]} mode */
  setMode(mode) {
    this.mode = mode;
    this.#draw();
  }

  /**
   * The keyboard's focus follows the cursor, if it was on the board.
   * @param {number} cell
   */
  moveTo(cell) {
    this.cursor = cell;
    this.#draw();
  }

  focus() {
    this.#cells.elements[this.cursor].focus({ preventScroll: true });
  }

  scrollIntoView() {
    this.grid.scrollIntoView({ block: "nearest" });
  }

  #draw() {
    this.#cells.draw(this.#preview?.position ?? this.position, this.#highlights ?? {}, this.cursor);
    this.grid.setAttribute("aria-readonly", `${this.previewing}`);
    byId("preview-bar").hidden = !this.previewing;
    if (this.grid.contains(document.activeElement)) this.focus();
    this.onDraw();
  }
}
