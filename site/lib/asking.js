/** Asks Python for steps. A variant's answer is worked out in slices, between which it can be given up. */

import { asText } from "../../worker/api/variants.js";

/**
 * @import { Context, Position } from "../context.js"
 * @typedef {Omit<import("../../worker/api/types.js").Step, "substeps" | "cases"> & Extras} Step
 * @typedef {{substeps: Step[], cases: Step[], board?: {houses: number[][], peers: number[][]}}} Extras
 *   `board` has a variant's units, and the cells that each cell sees.
 *
 * @typedef {object} Answer
 * @property {Step[]} steps
 * @property {number[]} candidates What the first deduction works from.
 * @property {string} [summary]
 * @property {{value: number, label: string, text: string}} [rating] Of a variant's path, with its hard steps in words.
 *
 * @typedef {{name: "hint" | "steps" | "explain", position: Position, without: string[], asRated?: boolean}} Question
 */

/** @type {(step: Step, board: Step["board"]) => void} */
function setOn(step, board) {
  step.board = board;
  for (const substep of step.substeps) setOn(substep, board);
}

/**
 * @param {Context["backend"]} backend
 * @param {Question} question
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Answer>}
 */
export async function ask(backend, { name, position, without, asRated }, signal, onProgress) {
  const { givens, entries, marks, variant } = position;
  if (!variant) {
    const game = { givens, entries, marks, without, as_rated: asRated };
    return (await backend.python(`techniques.${name}`, game, { signal })).value;
  }
  const game = { question: name, puzzle: asText({ ...variant, givens }), entries, marks, without };
  for (;;) {
    const { value } = await backend.python("variant_hints.ask", game, { signal, pinned: true });
    if (value.steps) {
      for (const step of value.steps) setOn(step, { houses: value.houses, peers: value.peers });
      return value;
    }
    onProgress(value.progress);
  }
}
