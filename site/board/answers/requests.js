/** Solve, "Check my work" and "Reveal a cell", for every puzzle. */

import { afresh, digitsOf } from "../../lib/position.js";
import { mistakesIn } from "../keeping/game.js";
import { later } from "../on-demand.js";

/** @import { Request } from "./inquiry.js" */

/** @type {Request} */
export const check = async (...asked) => (await later()).check(...asked);

/** @type {Request} */
export const reveal = async (...asked) => (await later()).reveal(...asked);

/** @type {Request} */
export async function solve(asked) {
  const { board, genre, position, analysis, signal, onProgress } = asked;
  const { count, took, solution: first } = await genre.solve(position, analysis, { signal, onProgress });
  // Where there is a choice, the player's entries are part of the answer.
  const found = (count > 1 && (await genre.completion(position, digitsOf(position), signal))) || first;
  const solution = found && ((await genre.renumbered?.(position, found)) ?? found);
  if (count > 1) await analysis.decided;
  return () => {
    if (solution) board.play(afresh(position, solution));
    return { count, took, replaced: solution ? mistakesIn(position, solution).length : 0 };
  };
}
