/** A position as text: URL parameters, as in a share link, or for a variant JSON. See docs/page.md. */

import { geometryOf } from "../../lib/geometry.js";
import { asLine, BLANK, CELLS, EMPTY_LINE } from "../../lib/grid.js";
import { positionOf } from "../../lib/position.js";

/** @import { Position } from "../../context.js" */

const MARKS = /^(?:[0-9a-f][0-9a-v]){81}$/;

/**
 * Blanks are zeros, because chat programs cut the dots off the end of a link.
 * @param {Position} position
 */
export function encodePosition({ givens, entries, marks, variant }) {
  if (variant) return JSON.stringify({ givens, entries, marks, variant });
  const fields = [`p=${givens}`];
  if (entries !== EMPTY_LINE) fields.push(`e=${entries}`);
  if (marks.some(Boolean)) fields.push(`m=${marks.map((set) => set.toString(32).padStart(2, "0")).join("")}`);
  return fields.join("&").replaceAll(BLANK, "0");
}

/** @type {(text: string, name: string) => string} */
function decodeLine(text, name) {
  const line = asLine(text);
  if (line) return line;
  throw new Error(
    `its ${name} ${text.length === 81 ? "are not all digits" : `have ${text.length} cells, not 81`}`,
  );
}

/** Its rules are the engine's to check. @param {Required<Position>} position */
function decodeVariant({ givens, entries, marks, variant }) {
  const { size, places } = geometryOf({ variant });
  const fits = givens.length === size && entries.length === places.length && marks.length === places.length;
  if (!fits || !variant.constraints.every(Boolean)) throw new Error("it is damaged");
  return positionOf(givens, entries, marks, variant);
}

/**
 * Throws an error that names the fault.
 * @param {string} text
 */
export function decodePosition(text) {
  if (text[0] === "{") return decodeVariant(JSON.parse(text));
  const fields = new URLSearchParams(text);
  const givens = decodeLine(fields.get("p") ?? "", "givens");
  const entries = decodeLine(fields.get("e") ?? EMPTY_LINE, "entries");
  const marks = fields.get("m") ?? "00".repeat(81);
  if (!MARKS.test(marks)) throw new Error("its pencil marks are cut short or damaged");
  const sets = CELLS.map((cell) => Number.parseInt(marks.slice(2 * cell, 2 * cell + 2), 32));
  return positionOf(givens, entries, sets);
}
