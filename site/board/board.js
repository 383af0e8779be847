import { html } from "../lib/dom.js";
import { geometryOf } from "../lib/geometry.js";
import { asLine, differingCells, filledCells } from "../lib/grid.js";
import { notify as notifyOnPage } from "../lib/notices.js";
import { digitsOf, isEmpty, positionOf, withChange } from "../lib/position.js";
import { isOtherPuzzle } from "./keeping/game.js";
import { Saves } from "./keeping/saves.js";
import { warnUnsaved } from "./keeping/storage.js";
import { Tab } from "./keeping/tab.js";
import { Cells } from "./view/cells.js";

/**
 * @import { Board, Change, Highlights, Notify, Position } from "../context.js"
 * @import { Mode } from "./keeping/game.js"
 * @import { Genre } from "./answers/genre.js"
 */

/**
 * The tab's game and how it is shown: the cursor, previews and highlights.
 * @implements {Board}
 */
export class BoardView {
  /** It may be a layer's cell, and then the keys write in that layer. */
  cursor = 0;
  /** Whether typing has gone past the last cell, where the cursor stays. */
  pastEnd = false;
  lacksRules = false;
  /** @type {number[]} The cells that a picture leaves in doubt. */
  doubtful = [];

  /** @type {{classic?: Genre, variant?: Genre}} */
  genres = {};
  cells = new Cells();

  /** @type {{position: Position, onEnd?: () => void} | null} */
  #preview = null;
  /** @type {{drawn: Highlights, onEnd?: () => void} | null} */
  #highlights = null;
  /** @type {Highlights | null} */
  #annotation = null;
  /** @type {Position | null} What is being printed, in place of all the above. */
  #printed = null;
  /** @type {Set<(position: Position) => void>} */
  #listeners = new Set();
  #events = new EventTarget();
  /** @type {ReturnType<Notify> | undefined} */
  #retract;

  /**
   * @param {Document | ShadowRoot} root That holds the board and its controls.
   * @param {Saves} saves
   * @param {Notify} notify
   */
  constructor(root = document, saves = new Saves(window, warnUnsaved), notify = notifyOnPage) {
    this.root = root;
    this.saves = saves;
    this.tab = new Tab(saves);
    this.notify = notify;
    this.frame = this.part("board");
    this.frame.append(html("div", { class: "canvas" }, this.cells.area));
    this.#placeCursor();
  }

  /** @param {string} id Of an element that is known to be there. */
  part(id) {
    return /** @type {HTMLElement} */ (this.root.getElementById(id));
  }

  get game() {
    return this.tab.game;
  }

  get position() {
    return this.game.position;
  }

  get mode() {
    return this.game.mode;
  }

  /** Undefined while that of the variants is on its way. */
  get genre() {
    return this.genres[this.position.variant ? "variant" : "classic"];
  }

  /** They give the solution away, so only someone who says that they are setting the puzzle sees them. */
  get showsCandidates() {
    return Boolean(this.position.variant) && this.mode === "givens" && this.game.isOwn;
  }

  /** The pencil marks that the player sees, which may be a hint's. */
  get shownMarks() {
    return this.#highlights?.drawn.marks ?? this.position.marks;
  }

  get previewing() {
    return this.#preview !== null;
  }

  /** @param {(position: Position) => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** @param {() => void} listener Called now, and after every redraw. */
  onDraw(listener) {
    this.#events.addEventListener("draw", listener);
    listener();
  }

  /** @param {() => void} listener */
  onMode(listener) {
    this.#events.addEventListener("mode", listener);
  }

  /** @param {() => void} listener */
  onDoubt(listener) {
    this.#events.addEventListener("doubt", listener);
  }

  /** @param {string | Position} puzzle */
  load(puzzle) {
    const { givens, entries, marks, variant } = typeof puzzle === "string" ? positionOf(puzzle) : puzzle;
    const line = variant ? givens : asLine(givens);
    if (!line) throw new Error("A puzzle is 81 characters: 1 to 9, and . or 0 for a blank");
    this.#change(() => this.tab.open(positionOf(line, entries, marks, variant)));
    this.setMode(isEmpty(this.position) ? "givens" : "entries");
    this.#placeCursor();
    this.endPreview();
    this.scrollIntoView();
  }

  /**
   * @param {string} id
   * @returns {boolean} Whether that game could be read.
   */
  resume(id) {
    if (!this.#change(() => this.tab.resume(id))) return false;
    this.#placeCursor();
    this.endPreview();
    this.scrollIntoView();
    return true;
  }

  /** @param {Position} position */
  play(position) {
    this.#change(() => this.tab.play(position));
  }

  /** @param {Position} position */
  setUp(position) {
    this.#change(() => this.tab.setUp(position));
  }

  /** @param {Position} position Takes the place of the last step. */
  amend(position) {
    this.#change(() => this.tab.amend(position));
  }

  undo() {
    this.#follow(() => this.tab.undo());
  }

  redo() {
    this.#follow(() => this.tab.redo());
  }

  /** @param {Change} change */
  apply(change) {
    if (this.mode === "givens") this.setMode("entries");
    this.play(withChange(this.position, change, (cell) => this.genre?.peersOf(cell) ?? []));
  }

  /**
   * @param {Position | null} position
   * @param {() => void} [onEnd]
   */
  preview(position, onEnd) {
    this.#preview = position && { position, onEnd };
    if (position) this.draw();
    else this.highlight(null);
  }

  endPreview() {
    const onEnd = this.#preview?.onEnd;
    this.preview(null);
    onEnd?.();
  }

  /**
   * @param {Highlights | null} drawn
   * @param {() => void} [onEnd]
   */
  highlight(drawn, onEnd) {
    const replaced = this.#highlights;
    this.#highlights = null;
    replaced?.onEnd?.();
    this.#highlights = drawn && { drawn, onEnd };
    this.draw();
  }

  /**
   * Highlights that outlast changes to the game, and give way to any others.
   * @param {Highlights | null} annotation
   */
  annotate(annotation) {
    this.#annotation = annotation;
    this.draw();
  }

  /** @param {number} cell */
  editGiven(cell) {
    this.setMode("givens");
    this.moveTo(cell);
    this.focus();
  }

  /** @param {number[]} cells */
  doubt(cells) {
    this.doubtful = cells;
    this.#events.dispatchEvent(new Event("doubt"));
    this.draw();
  }

  /** @param {Position | null} position Drawn bare, for paper. Null goes back to the screen's picture. */
  showForPrint(position) {
    this.#printed = position;
    this.draw();
  }

  /** Says why a key did nothing, until the next one does something. @param {Parameters<Notify>} notice */
  refuse(...notice) {
    this.#retract = this.notify(...notice);
  }

  /** @param {Mode} mode */
  setMode(mode) {
    if (mode === this.mode) return;
    this.tab.setMode(mode);
    this.#announceMode();
  }

  /** @param {boolean} isOwn Whether the user says that they are setting this puzzle. */
  setOwn(isOwn) {
    this.tab.setOwn(isOwn);
    this.#announceMode();
  }

  #announceMode() {
    this.#events.dispatchEvent(new Event("mode"));
    this.draw();
  }

  /**
   * The keyboard's focus follows the cursor, if it was on the board.
   * @param {number} cell
   */
  moveTo(cell, pastEnd = false) {
    this.#retract?.();
    [this.cursor, this.pastEnd] = [cell, pastEnd];
    this.draw();
  }

  /** To the next cell of the grid or the layer. @param {number} cell */
  movePast(cell) {
    const { first, count } = geometryOf(this.position).planeOf(cell);
    const isLast = cell === first + count - 1;
    this.moveTo(isLast ? cell : cell + 1, isLast);
  }

  focus() {
    const square = this.cells.squareOf(this.cursor);
    // Focusing lays the page out, even when the focus is there already.
    if (square !== this.root.activeElement) square.focus({ preventScroll: true });
  }

  scrollIntoView() {
    scrollTo(0, 0);
  }

  /** In a game that has just come up. Typing goes on after the last given, and not over the first. */
  #placeCursor() {
    const last = this.mode === "givens" ? filledCells(this.position.givens).at(-1) : undefined;
    if (last === undefined) this.moveTo(0);
    else this.movePast(last);
  }

  /**
   * Tells the listeners if `act` leaves another position on the board.
   * @template T
   * @param {() => T} act
   */
  #change(act) {
    const before = this.position;
    this.#retract?.();
    const result = act();
    if (this.position !== before) {
      if (isEmpty(this.position)) this.tab.setMode("givens");
      this.endPreview();
      for (const listener of [...this.#listeners]) listener(this.position);
    }
    return result;
  }

  /**
   * Takes the cursor to the one digit that a step through the history changes. A step that brings back
   * another puzzle within one game, as in a version 1 save, brings it back for playing.
   * @param {() => void} step
   */
  #follow(step) {
    const { game, position: before } = this;
    this.#change(step);
    if (game !== this.game) return this.#placeCursor();
    const changed = differingCells(digitsOf(before), digitsOf(this.position));
    if (changed.length === 1) this.moveTo(changed[0]);
    if (!isEmpty(this.position) && isOtherPuzzle(before, this.position)) this.setMode("entries");
    this.draw();
  }

  draw() {
    const { cells, genre } = this;
    const focused = this.frame.contains(this.root.activeElement);
    const position = this.#printed ?? this.#preview?.position ?? this.position;
    const isLive = !this.#printed && !this.previewing;
    this.cursor = Math.min(this.cursor, position.entries.length - 1);
    this.root.getElementById("play")?.classList.toggle("variant", Boolean(position.variant));
    cells.draw({
      position,
      highlights: (this.#printed ? null : (this.#highlights?.drawn ?? this.#annotation)) ?? {},
      cursor: this.cursor,
      doubtful: isLive ? this.doubtful : [],
      clashes: genre?.clashes(position),
      ...genre?.scenery?.(position, isLive),
    });
    if (focused) this.focus();
    this.#events.dispatchEvent(new Event("draw"));
  }
}
