/** Streams a file through the Python parser, a piece at a time. */

import { CELLS } from "../../worker/engines.js";

/**
 * @import { Backend } from "../../worker/api/backend.js"
 * @import { Position } from "../context.js"
 *
 * @typedef {Position & {error: null} | {error: string}} Detail
 * @typedef {object} Piece The records that one piece of the file completed.
 * @property {Uint8Array} puzzles Packed. A damaged record or a variant has a stand-in that has no solution.
 * @property {Float64Array} lines Where each starts.
 * @property {string} labels Joined by newlines, or "" if none has one.
 * @property {Record<number, Detail>} details By index, for those that are damaged, variants or games in progress.
 * @property {string} skipped A sentence on the lines of prose so far, or "".
 * @property {number} bytesRead Of the file, so far.
 */

// Pieces are sized to take about PIECE_MS, since a hint may be waiting for the same worker.
const SMALLEST_PIECE = 16_384;
const LARGEST_PIECE = 2_000_000;
const PIECE_MS = 150;

let readings = 0;

/**
 * Each piece is read while the caller works on the one before.
 * @param {Backend} backend
 * @param {Blob} file
 * @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<Piece>}
 */
export async function* readPieces(backend, file, signal) {
  const reading = ++readings;
  let size = SMALLEST_PIECE;

  /** @type {(start: number) => Promise<Piece>} */
  async function parse(start) {
    const end = Math.min(start + size, file.size);
    const bytes = new Uint8Array(await file.slice(start, end).arrayBuffer());
    const args = { reading, first: start === 0, last: end === file.size };
    const began = performance.now();
    const reply = await backend.python("formats.feed", args, { bytes, signal, pinned: true });
    const growth = Math.min(4, PIECE_MS / (performance.now() - began));
    size = Math.round(Math.max(SMALLEST_PIECE, Math.min(LARGEST_PIECE, size * growth)));
    const { count, labels, details, skipped } = reply.value;
    const packed = reply.bytes ?? new Uint8Array();
    const lines = new Float64Array(packed.slice(0, 8 * count).buffer);
    return { puzzles: packed.subarray(8 * count), lines, labels, details, skipped, bytesRead: end };
  }

  /** @type {Promise<Piece> | null} */
  let next = parse(0);
  try {
    while (next) {
      /** @type {Piece} */
      const piece = await next;
      next = piece.bytesRead < file.size ? parse(piece.bytesRead) : null;
      next?.catch(() => {}); // reported when it is awaited
      yield piece;
    }
  } finally {
    const forget = () => backend.python("formats.forget", { reading }, { pinned: true });
    next?.then(forget, forget).catch(() => {});
  }
}

/**
 * The first `most` puzzles of a file, packed. A damaged record or a variant among them is an error.
 * @param {Backend} backend
 * @param {Blob} file
 * @param {{most?: number, signal?: AbortSignal}} [options]
 */
export async function readPacked(backend, file, { most = Infinity, signal } = {}) {
  const parts = [];
  let count = 0;
  for await (const { puzzles, lines, details } of readPieces(backend, file, signal)) {
    const wanted = Math.min(lines.length, most - count);
    const fault = Object.entries(details).find(
      ([index, detail]) => (detail.error !== null || detail.variant) && Number(index) < wanted,
    );
    if (fault)
      throw new Error(fault[1].error ?? `line ${lines[Number(fault[0])]}: only classic puzzles will do here`);
    parts.push(puzzles.slice(0, CELLS * wanted));
    count += wanted;
    if (count >= most) break;
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
