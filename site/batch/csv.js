/** Results as CSV. docs/formats.md describes the file; a change to its columns needs a new version. */

import { breathe } from "../../worker/pool/drive.js";
import { inert } from "../lib/downloads.js";

/** @import { Results } from "./results.js" */

const COLUMNS = "line,label,status,puzzle,solution,error,version";
/** Version 2 adds these, and may hold variants. Results with neither are written as version 1. */
const RATING_COLUMNS = ",rating,technique,difficulty";

/**
 * @param {Results} results
 * @param {string} unfinished Why the results end before the file does, or "".
 * @param {{signal?: AbortSignal, onProgress?: (rows: number) => void}} [controls]
 */
export async function toCsv(results, unfinished, { signal, onProgress } = {}) {
  const { csvFormatRow, dsvFormat } = await import("d3-dsv");
  // A spreadsheet may part cells at a semicolon or a tab too, and run what follows it.
  const [comma, semicolon, tab] = [",", ";", "\t"].map((delimiter) => dsvFormat(delimiter).formatValue);
  /** For the two columns of free text. The others never need quotes. @param {string} text */
  const cell = (text) =>
    text && (text.includes(";") ? semicolon : text.includes("\t") ? tab : comma)(inert(text));
  const version = results.rated || results.variants ? 2 : 1;
  const header = `${COLUMNS}${version === 2 ? RATING_COLUMNS : ""}\r\n`;
  /** @param {import("./results.js").Rating} [rating] */
  const end = (rating) =>
    version === 1
      ? "1"
      : rating
        ? `2,${rating.value.toFixed(1)},${rating.technique},${rating.label}`
        : "2,,,";
  const parts = [];
  let [rows, ascii] = [0, true];
  for (const group of results.groups()) {
    const text = group
      .map(
        ({ line, label, status, puzzle, solution, error, rating }) =>
          `${line},${cell(label)},${status},${puzzle[0] === "{" ? comma(puzzle) : puzzle},${solution},${cell(error)},${end(rating)}\r\n`,
      )
      .join("");
    const part = new Blob([text]);
    ascii &&= part.size === text.length;
    parts.push(part);
    rows += group.length;
    onProgress?.(rows);
    await breathe();
    signal?.throwIfAborted();
  }
  if (unfinished) parts.push(`${csvFormatRow(["", "", "partial", "", "", unfinished])},${end()}\r\n`);
  // Without the mark, Excel takes UTF-8 for a legacy code page.
  return new Blob([ascii ? header : `\ufeff${header}`, ...parts], { type: "text/csv" });
}
