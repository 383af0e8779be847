/** What a key does to the cell under the cursor, whether it is on a keyboard or on the pad. */

import { geometryOf } from "../../lib/geometry.js";
import { BLANK, FEWEST_GIVENS, filledCells, SYMBOLS } from "../../lib/grid.js";
import {
  isEmpty,
  isGiven,
  revised,
  withEntry,
  withErased,
  withGiven,
  withLayerGiven,
} from "../../lib/position.js";
import { filled } from "./fill.js";

/** @import { BoardView } from "../board.js" */

/**
 * Whether keys write givens. Without any there is nothing to play, so then they do in every mode.
 * @param {BoardView} board
 */
function settingUp(board) {
  if (isEmpty(board.position)) board.setMode("givens");
  return board.mode === "givens";
}

/**
 * Whether the cursor's cell can be changed. If not, says why.
 * @param {BoardView} board
 */
function editable(board) {
  if (board.previewing) {
    board.refuse("A preview cannot be changed.", {
      action: { label: "Leave it", run: () => board.endPreview() },
    });
    return false;
  }
  if (board.mode === "givens" || !isGiven(board.position, board.cursor)) return true;
  const run = () => {
    board.setMode("givens");
    board.focus();
  };
  board.refuse("That cell is a given.", { action: { label: "Edit the givens", run } });
  return false;
}

/** @type {(board: BoardView, digit: number | string) => void} */
function setGiven(board, digit) {
  const { game, cursor } = board;
  const set = cursor < game.position.givens.length ? withGiven : withLayerGiven;
  board.setUp(withErased(set(game.unsolved, cursor, digit), cursor));
}

/**
 * Only givens advance the cursor, since only they are copied in reading order.
 * @param {BoardView} board
 * @param {number | string} digit A digit, or BLANK.
 */
function typeGiven(board, digit) {
  if (board.pastEnd) {
    board.refuse(
      `That key came after the ${board.position.variant ? "last" : "81st"} cell, so it was left out. Does a row have one too many?`,
    );
    return;
  }
  // Starting again from the top is the start of another puzzle.
  const { givens, variant } = board.position;
  if (board.cursor === 0 && !variant && filledCells(givens).length >= FEWEST_GIVENS) board.tab.endDraft();
  setGiven(board, digit);
  board.movePast(board.cursor);
}

/**
 * @param {BoardView} board
 * @param {number} digit
 */
export function write(board, digit, asMark = board.mode === "marks") {
  const { position, cursor, genre, shownMarks } = board;
  if (!genre || genre.setter?.takesDigit(digit)) return;
  const geometry = geometryOf(position);
  if (!geometry.planeOf(cursor).values.includes(digit) || !editable(board)) return;
  if (settingUp(board)) typeGiven(board, SYMBOLS[digit]);
  else if (asMark)
    board.play(
      revised(position, { marks: shownMarks.with(cursor, shownMarks[cursor] ^ geometry.bitOf(digit)) }),
    );
  else board.play(withEntry(position, cursor, digit, genre.peersOf(cursor)));
}

/** @param {BoardView} board */
export function erase(board) {
  if (board.genre?.setter?.takesDigit(null) || !editable(board)) return;
  if (settingUp(board)) setGiven(board, BLANK);
  else board.play(withErased(board.position, board.cursor));
  // The last cell can be typed again.
  board.moveTo(board.cursor);
}

/**
 * Moves on. Among the givens it leaves a blank, so that a puzzle can be typed over another.
 * @param {BoardView} board
 */
export function skip(board) {
  if (board.genre?.setter?.takesDigit(0)) return;
  if (!settingUp(board)) {
    board.movePast(board.cursor);
    board.pastEnd = false;
  } else if (editable(board)) typeGiven(board, BLANK);
}

/**
 * Among the givens, steps back from a blank first, as in a line of text.
 * @param {BoardView} board
 */
export function backspace(board) {
  if (board.genre?.setter?.takesDigit(null)) return;
  if (settingUp(board) && !board.pastEnd && board.position.givens[board.cursor] === BLANK) {
    board.moveTo(Math.max(board.cursor - 1, 0));
  }
  erase(board);
}

/** @param {BoardView} board */
export function toggleMarks(board) {
  board.setMode(board.mode === "marks" ? "entries" : "marks");
}

/** @param {BoardView} board */
export async function fillMarks(board) {
  if (board.mode === "givens") board.setMode("entries");
  const { position, game, genre } = board;
  const marked = genre && (await filled(game.steps.slice(0, game.at + 1), (step) => genre.allowed(step)));
  if (marked && position === board.position) board.play(marked);
}
