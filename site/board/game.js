import { EMPTY, samePosition } from "./position.js";

/** @import { Position } from "../context.js" */

const UNDO_DEPTH = 1000;

/** The position being played, with its history. */
export class Game {
  position = EMPTY;
  /** @type {Position[]} Oldest first. */
  past = [];
  /** @type {Position[]} The next to redo comes last. */
  future = [];
  /** @type {Set<(position: Position) => void>} */
  #listeners = new Set();

  /** @param {(position: Position) => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** @param {Position} position */
  play(position) {
    if (samePosition(position, this.position)) return;
    this.restore([...this.past, this.position, position].slice(-UNDO_DEPTH));
  }

  undo(steps = 1) {
    this.#travel(this.past, this.future, steps);
  }

  redo() {
    this.#travel(this.future, this.past, 1);
  }

  /** @param {Position[]} history Oldest first, ending with the position to show. */
  restore(history) {
    this.past = history.slice(0, -1);
    this.position = history[history.length - 1];
    this.future = [];
    this.#publish();
  }

  /**
   * @param {Position[]} from
   * @param {Position[]} to
   * @param {number} steps
   */
  #travel(from, to, steps) {
    if (!from.length) return;
    for (const position of from.splice(-steps).reverse()) {
      to.push(this.position);
      this.position = position;
    }
    this.#publish();
  }

  #publish() {
    for (const listener of [...this.#listeners]) listener(this.position);
  }
}
