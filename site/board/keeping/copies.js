/** Ways to take the puzzle elsewhere. */

import { byId, causeOf } from "../../lib/dom.js";
import { notify } from "../../lib/notices.js";

/** @param {string} line */
function asGrid(line) {
  /** @type {(start: number) => string} */
  const row = (start) =>
    [0, 3, 6].map((at) => [...line.slice(start + at, start + at + 3)].join(" ")).join(" | ");
  const bands = [0, 27, 54].map((start) => [0, 9, 18].map((at) => `${row(start + at)}\n`).join(""));
  return bands.join("------+-------+------\n");
}

/**
 * Safari lets only the click itself write to the clipboard, so a text that is yet to come is promised to it.
 * @param {string | Promise<string>} text
 */
async function toClipboard(text) {
  if (typeof text === "string" || !("ClipboardItem" in window))
    return navigator.clipboard.writeText(typeof text === "string" ? text : await text);
  const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
  blob.catch(() => {});
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/** Rejects only if `text` does. @type {(text: string | Promise<string>, done: string) => Promise<void>} */
export async function copy(text, done) {
  try {
    await toClipboard(text);
    notify(done);
  } catch {
    const field = byId("puzzle-text", HTMLTextAreaElement);
    field.value = await text;
    field.focus();
    field.select();
    notify("This browser keeps the clipboard to itself. The text is selected, ready for you to copy.");
  }
}

/** @param {import("../board.js").BoardView} board */
export function mountCopies(board) {
  const actions = {
    "copy-link": async () => {
      try {
        const link = board.genre?.link(board.position) ?? Promise.reject(new Error("it is still loading"));
        await copy(link, "Link copied, with your entries and marks.");
      } catch (error) {
        notify(`No link was made: ${causeOf(error)}.`, { tone: "warning" });
      }
    },
    "copy-line": () => copy(board.position.givens, "Givens copied as a line."),
    "copy-grid": () => copy(asGrid(board.position.givens), "Givens copied as a grid."),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
}
