import { BLANK, differingCells, filledCells } from "../../lib/grid.js";
import { digitsOf, isEmpty, positionOf, revised, samePosition, samePuzzle } from "../../lib/position.js";

/**
 * @import { Position } from "../../context.js"
 * @typedef {"givens" | "entries" | "marks"} Mode What a digit key writes.
 */

const KEPT_STEPS = 2000;

/** What a first visit opens on. */
export const EXAMPLE = positionOf(
  "8.32....1..7.9.2...2.4...78...1.98.7.7.....4.3.57.4...75...6.2...8.4.7..1....76.9",
);

export const newId = () => Math.random().toString(36).slice(2);

/** @param {Position} position */
export const hasWork = ({ entries, marks }) => /[^.]/.test(entries) || marks.some(Boolean);

/**
 * Classic, and more than a typo apart.
 * @type {(one: Position, other: Position) => boolean}
 */
export const isOtherPuzzle = (one, other) =>
  !one.variant && differingCells(one.givens, other.givens).length > 2;

/**
 * Whether Solve made this step. That can be read from the history: the player writes one entry at a time.
 * @type {(before: Position | undefined, after: Position) => boolean}
 */
const isSolving = (before, after) =>
  before !== undefined &&
  !digitsOf(after).includes(BLANK) &&
  samePuzzle(before, after) &&
  differingCells(before.entries, after.entries).length > 1;

/** @type {(position: Position, solution: string) => number[]} */
export const mistakesIn = ({ entries }, solution) =>
  filledCells(entries).filter((cell) => entries[cell] !== solution[cell]);

/** One game: an id, and every position that it has been through. */
export class Game {
  id = newId();
  /** Whether its givens are still being typed. */
  draft = false;
  /** The last step that was made in Set up. In Play, undo stops there. */
  setAt = 0;
  /** Whether the user has said that they are setting this puzzle. */
  isOwn = false;

  /**
   * @param {Position[]} steps Oldest first. Never changed in place.
   * @param {number} at The present step. Those after it have been undone.
   */
  constructor(steps, at = 0) {
    this.steps = steps;
    this.at = at;
    /** @type {Mode} */
    this.mode = isEmpty(this.position) ? "givens" : "entries";
  }

  get position() {
    return this.steps[this.at];
  }

  get future() {
    return this.steps.slice(this.at + 1);
  }

  /** The position without a solution that was just filled in, which would not fit other givens. */
  get unsolved() {
    const before = this.steps[this.at - 1];
    return isSolving(before, this.position) ? before : this.position;
  }

  /** Whether it holds anybody's work. Opening a puzzle and pressing Solve is none. */
  get played() {
    const [first, second, third] = this.steps;
    return hasWork(first) || Boolean(third || (second && !isSolving(first, second)));
  }

  get isExample() {
    return this.steps.length === 1 && this.position === EXAMPLE;
  }

  /** The same history, under an id of its own. */
  fork() {
    return Object.assign(new Game(this.steps), this, { id: newId() });
  }

  /** @param {Position} position */
  play(position) {
    if (samePosition(position, this.position)) return;
    const dropped = Math.max(this.at + 2 - KEPT_STEPS, 0);
    this.setAt = Math.max(Math.min(this.setAt, this.at) - dropped, 0);
    this.steps = [...this.steps.slice(dropped, this.at + 1), position];
    this.at = this.steps.length - 1;
  }

  /**
   * The entries and marks from just before the first mistake, on the present givens. Null if the history does
   * not show that mistake being written.
   * @param {string} solution
   */
  beforeMistakes(solution) {
    const { position } = this;
    const steps = this.steps
      .slice(0, this.at + 1)
      // A solution that gave way to other givens was never the player's.
      .filter((step, at, all) => samePuzzle(step, all[at + 1] ?? step) || !isSolving(all[at - 1], step))
      .filter(({ givens }) => givens.length === position.givens.length)
      .map(({ entries, marks }) => revised(position, { entries, marks }));
    const at = steps.findLastIndex((step) => !mistakesIn(step, solution).length);
    const [sound, next] = [steps[at], steps[at + 1]];
    return sound && next && differingCells(sound.entries, next.entries).length === 1 ? sound : null;
  }
}
