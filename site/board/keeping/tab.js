import { isEmpty, samePosition, samePuzzle } from "../../lib/position.js";
import { EXAMPLE, Game, hasWork, isOtherPuzzle } from "./game.js";

/**
 * @import { Position } from "../../context.js"
 * @import { Mode } from "./game.js"
 *
 * @typedef {object} Trail The games that undo and redo lead on to, the nearest last.
 * @property {string[]} back Their ids.
 * @property {{id: string, from: number}[]} forward Each with the step from which redo goes on to it.
 */

const LONGEST_TRAIL = 50;

/**
 * A browser tab's game, and its way from one game to another. Every change is saved. A move changes only the
 * game on the board, and one that would cost that game its puzzle, or steps that the player has not just undone,
 * is made in a copy.
 */
export class Tab {
  #saves;
  #trail;
  /** Whether the game came up with steps to redo, and they are still ahead. */
  #cameUndone;
  /** Whether redo led into the game, and nothing has been done there since. */
  #isPassing = false;

  /** @param {import("./saves.js").Saves} saves */
  constructor(saves) {
    const { game, trail } = saves.recall();
    this.#saves = saves;
    this.#trail = trail;
    this.game = game ?? new Game([EXAMPLE]);
    this.#cameUndone = this.game.future.length > 0;
    saves.secure(this.game);
    saves.remember(this.game, trail);
  }

  get canUndo() {
    const { at, setAt, mode } = this.game;
    if (mode !== "givens" && setAt > 0) return at > setAt;
    return at > 0 || this.#trail.back.length > 0;
  }

  get canRedo() {
    return this.game.future.length > 0 || this.#trail.forward.length > 0;
  }

  /** @param {Position} position */
  play(position) {
    const { game } = this;
    if (samePosition(position, game.position)) return;
    if (this.#wouldLose(position)) this.#fork();
    if (samePuzzle(position, game.position)) this.game.draft = false;
    this.#move(position);
  }

  /**
   * A change made in Set up. The first to a puzzle that stood complete begins another game.
   * @param {Position} position
   */
  setUp(position) {
    const { game } = this;
    if (samePosition(position, game.position)) return;
    if (this.#wouldLose(position)) this.#fork();
    else if (!game.draft && (!isEmpty(game.position) || game.future.some(hasWork))) {
      this.game = game.fork();
      game.mode = "entries";
      this.#saves.write(game);
    }
    this.game.draft = true;
    this.#move(position, this.game.mode === "givens");
  }

  /**
   * Replaces the last step, so that a drag or a number of two digits is undone as one.
   * @param {Position} position
   */
  amend(position) {
    const { game } = this;
    game.steps = game.steps.slice(0, game.at--);
    this.#move(position, true);
  }

  /** Takes the givens as complete, so that typing over them leaves a copy. */
  endDraft() {
    this.game.draft = false;
  }

  /** @param {Mode} mode */
  setMode(mode) {
    this.game.mode = mode;
    if (mode !== "givens") this.endDraft();
    this.#save();
  }

  /** @param {boolean} isOwn */
  setOwn(isOwn) {
    this.game.isOwn = isOwn;
    this.#save();
  }

  /**
   * Begins a game, unless the board holds just that position.
   * @param {Position} position
   */
  open(position) {
    if (!samePosition(position, this.game.position)) this.#switchTo(new Game([position]));
  }

  /**
   * @param {string} id
   * @returns {boolean} Whether that game could be read.
   */
  resume(id) {
    if (id === this.game.id) return true;
    const game = this.#saves.read(id);
    if (game) this.#switchTo(game);
    return Boolean(game);
  }

  undo() {
    const { game } = this;
    const { back, forward } = this.#trail;
    if (!this.canUndo) return;
    if (game.at > 0) game.at--;
    else {
      const earlier = this.#nearest(() => back.pop());
      if (earlier) {
        this.#shelveWhole(game);
        forward.push({ id: game.id, from: earlier.at });
        this.#arrive(earlier);
      }
    }
    this.#save();
  }

  redo() {
    const { game } = this;
    const { back, forward } = this.#trail;
    const onward = game.at === forward.at(-1)?.from || !game.future.length;
    const later = onward && this.#nearest(() => forward.pop()?.id);
    if (later) {
      this.#leave();
      back.push(game.id);
      later.at = 0;
      this.#arrive(later, true);
    } else if (game.future.length) game.at++;
    if (!this.game.future.length) this.#cameUndone = this.#isPassing = false;
    this.#save();
  }

  /** Whether a move would drop steps that the player has not given up. @param {Position} position */
  #wouldLose(position) {
    const { future, draft, at, setAt } = this.game;
    if (this.#cameUndone) return true;
    return (
      !draft && (at < setAt || future.some((undone) => hasWork(undone) && isOtherPuzzle(undone, position)))
    );
  }

  #fork() {
    const { game } = this;
    this.game = game.fork();
    this.#shelveWhole(game);
  }

  /** @param {Position} position */
  #move(position, isSetUp = false) {
    this.game.play(position);
    if (isSetUp) this.game.setAt = this.game.at;
    this.#cameUndone = this.#isPassing = false;
    this.#trail.forward = [];
    this.#save();
  }

  /** @param {Game} game */
  #arrive(game, isPassing = false) {
    [this.game, this.#cameUndone, this.#isPassing] = [game, game.future.length > 0, isPassing];
  }

  #leave() {
    if (this.#isPassing) this.#shelveWhole(this.game);
    else this.#saves.secure(this.game);
  }

  /** @param {Game} game */
  #switchTo(game) {
    this.#leave();
    const back = [...this.#trail.back, this.game.id].filter((id) => id !== game.id);
    this.#trail = { back: back.slice(-LONGEST_TRAIL), forward: [] };
    this.#arrive(game);
    this.#save();
  }

  /**
   * Leaves a game at its last step, so that Earlier games shows all that was done in it.
   * @param {Game} game
   */
  #shelveWhole(game) {
    game.at = game.steps.length - 1;
    if (!game.draft && game.mode === "givens" && hasWork(game.position)) game.mode = "entries";
    this.#saves.write(game);
  }

  /**
   * The next game on the trail that has not been deleted.
   * @param {() => string | undefined} take
   */
  #nearest(take) {
    for (let id = take(); id; id = take()) {
      const game = this.#saves.read(id);
      if (game) return game;
    }
  }

  #save() {
    this.#saves.write(this.game);
    this.#saves.remember(this.game, this.#trail);
  }
}
