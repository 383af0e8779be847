/** Asks Python for steps. A variant's answer is worked out in slices, between which it can be given up. */

import { asText } from "../../worker/api/variants.js";

/**
 * @import { Context, Position } from "../context.js"
 * @import { Answer, Step } from "../hints/steps.js"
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
