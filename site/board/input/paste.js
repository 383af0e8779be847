/** Puzzles that arrive as text. All but a bare line or a share link go to the Python parser. */

import { byId, causeOf } from "../../lib/dom.js";
import { asLine } from "../../lib/grid.js";
import { notify } from "../../lib/notices.js";
import { samePosition, samePuzzle } from "../../lib/position.js";
import { sharedPosition } from "../keeping/links.js";
import { isTextField } from "./keyboard.js";

/**
 * @import { Context, Position } from "../../context.js"
 * @typedef {Context & {board: import("../board.js").BoardView}} Page
 */

/** Far more than any one puzzle needs, and little enough to read at once. */
const LONGEST_TEXT = 1_000_000;
const PATIENCE_MS = 200;

let reading = new AbortController();
let dismissLast = () => {};

/** @param {Parameters<typeof notify>} notice Replaces the last one about a text or a link. */
export function report(...notice) {
  dismissLast();
  dismissLast = notify(...notice);
}

/**
 * Offers the newest game that was begun on the puzzle which has just been opened.
 * @param {Page["board"]} board
 * @returns {boolean} Whether there is one.
 */
export function offerGameInProgress(board) {
  const begun = board.saves
    .list()
    .find(
      ({ played, position }) =>
        played && samePuzzle(position, board.position) && !samePosition(position, board.position),
    );
  if (!begun) return false;
  const action = { label: "Go on with it", run: () => board.resume(begun.id) };
  report("You have a game of this puzzle in progress.", { action });
  return true;
}

/**
 * @param {string} text
 * @param {Context["backend"]} backend
 * @param {AbortSignal} signal
 * @returns {Promise<{puzzle: string | Position, more?: boolean}>}
 */
async function read(text, backend, signal) {
  if (text.length > LONGEST_TEXT) throw new Error("it has over a million characters. Use Batches, below");
  // Beside dots, a 0 may be a digit.
  const puzzle = (!(text.includes("0") && text.includes(".")) && asLine(text.trim())) || sharedPosition(text);
  if (puzzle) return { puzzle };
  const isReady = backend.status("wheel").state === "ready";
  const doing = `Reading that${isReady ? "" : " as soon as Python has started"}…`;
  const timer = setTimeout(() => report(doing, { lasting: true }), isReady ? PATIENCE_MS : 0);
  const { value } = await backend
    .python("formats.paste", { text }, { signal })
    .finally(() => clearTimeout(timer));
  if (value.error) throw new Error(value.error);
  return { puzzle: value, more: value.more };
}

/**
 * Puts the first puzzle in `text` on the board, or says why not.
 * @param {string} text
 * @param {Page} context
 * @param {string} source What to call the text.
 * @returns {Promise<boolean>} Whether it did.
 */
export async function openText(text, { backend, board }, source) {
  reading.abort();
  reading = new AbortController();
  const { signal } = reading;
  try {
    const { puzzle, more } = await read(text, backend, signal);
    board.load(puzzle);
    dismissLast();
    if (text.includes("://")) offerGameInProgress(board);
    if (more) report("That held several puzzles, and this is the first. Batches, below, takes them all.");
    return true;
  } catch (error) {
    if (!signal.aborted) report(`${source} could not be read: ${causeOf(error)}`, { tone: "warning" });
    return false;
  }
}

/** @param {Page} context */
export function mountPaste(context) {
  // The player has moved on: a text that is still being read must not replace their game, nor a complaint cover it.
  context.board.subscribe(() => {
    reading.abort();
    dismissLast();
  });

  const field = byId("puzzle-text", HTMLTextAreaElement);
  const openField = async () => {
    if (!field.value.trim()) field.focus();
    else if (await openText(field.value, context, "The text")) field.value = "";
  };
  byId("open-text").addEventListener("click", openField);
  field.addEventListener("input", (event) => {
    if (event instanceof InputEvent && event.inputType === "insertFromPaste") openField();
  });

  // On the window, so that a feature that wants a paste can claim it first.
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text?.trim() || event.defaultPrevented || isTextField(event.target)) return;
    event.preventDefault();
    openText(text, context, "The pasted text");
  });
}
