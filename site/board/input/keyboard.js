import { byId } from "../../lib/dom.js";
import { geometryOf } from "../../lib/geometry.js";
import { EMPTY_LINE } from "../../lib/grid.js";
import { backspace, erase, skip, toggleMarks, write } from "./entry.js";

/** @import { BoardView } from "../board.js" */

/** @param {EventTarget | null} target */
export const isTextField = (target) =>
  target instanceof Element &&
  target.matches("textarea, input:not([type=radio], [type=checkbox], [type=file], [type=range])");

/** @type {(board: BoardView, way: number[], toEnd?: boolean) => void} */
function step(board, way, toEnd = false) {
  const cells = geometryOf(board.position).beyond(board.cursor, way);
  board.moveTo(cells.at(toEnd ? -1 : 0) ?? board.cursor);
}

/** @type {Record<string, (board: BoardView) => void>} Keys that work from anywhere beside the board. */
const ANYWHERE = {
  0: skip,
  ".": skip,
  // The decimal key of many number pads.
  ",": skip,
  "ctrl+z": (board) => board.undo(),
  "ctrl+shift+z": (board) => board.redo(),
  "ctrl+y": (board) => board.redo(),
  "ctrl+enter": (board) => board.root.getElementById("solve")?.click(),
};

/** @type {Record<string, (board: BoardView) => void>} Keys that have another use outside the grid. */
const IN_GRID = {
  " ": skip,
  backspace,
  delete: erase,
  m: toggleMarks,
  arrowup: (board) => step(board, [-1, 0]),
  arrowdown: (board) => step(board, [1, 0]),
  arrowleft: (board) => step(board, [0, -1]),
  arrowright: (board) => step(board, [0, 1]),
  home: (board) => step(board, [0, -1], true),
  end: (board) => step(board, [0, 1], true),
  "ctrl+home": (board) => board.moveTo(0),
  "ctrl+end": (board) => board.moveTo(board.position.givens.length - 1),
};

/**
 * @param {KeyboardEvent} event
 * @param {boolean} inGrid
 * @param {BoardView} board
 * @returns {((board: BoardView) => void) | undefined}
 */
export function commandFor({ key, code, ctrlKey, metaKey, shiftKey }, inGrid, { position, cursor }) {
  const geometry = geometryOf(position);
  const digits = geometry.planeOf(cursor).values;
  const name =
    ctrlKey || metaKey ? `ctrl+${shiftKey ? "shift+" : ""}${key}`.toLowerCase() : key.toLowerCase();
  // The character comes first, because some layouts need Shift for a plain digit.
  if (/^[1-9]$/.test(name) || (name === "0" && digits.includes(0)))
    return (board) => write(board, Number(key));
  if (shiftKey && !ctrlKey && !metaKey && /^Digit\d$/.test(code)) {
    return (board) => board.mode !== "givens" && write(board, Number(code.at(-1)), true);
  }
  const letter = digits.find((digit) => geometry.symbols[digit].toLowerCase() === name);
  if (letter !== undefined) return (board) => write(board, letter, shiftKey || undefined);
  return ANYWHERE[name] ?? (inGrid ? IN_GRID[name] : undefined);
}

/** @param {BoardView} board */
export function mountKeyboard(board) {
  document.addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.defaultPrevented) return;
    if (event.key === "Escape") return board.endPreview();
    if (!(target instanceof Element) || event.altKey || isTextField(target) || target.matches("select"))
      return;
    const inGrid = board.frame.contains(target);
    if (inGrid && board.genre?.setter?.takesKey(event)) return event.preventDefault();
    const idle = target === document.body && board.frame.getBoundingClientRect().bottom > 0;
    if (!idle && !byId("play").contains(target)) return;
    // On a board that is still blank, a space is the puzzle's first cell rather than a wish to scroll.
    const command = commandFor(
      event,
      inGrid || (idle && event.key === " " && board.mode === "givens"),
      board,
    );
    if (!command) return;
    event.preventDefault();
    // Someone who types at the example without choosing a cell is typing their own puzzle.
    if (idle && board.game.isExample && /^[0-9.]$/.test(event.key)) board.load(EMPTY_LINE);
    board.focus();
    command(board);
  });
}
