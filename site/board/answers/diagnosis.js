/** A classic puzzle's diagnosis, as the card words it. */

/**
 * @import { Diagnosis } from "../../../worker/api/index.js"
 * @import { Finding } from "./genre.js"
 */

/** @type {(diagnosis: Diagnosis, hasSolutions: boolean) => Finding} */
export function findingOf({ repairs, contradiction, ambiguous }, hasSolutions) {
  /** @type {(cells: number[]) => Finding} */
  const where = (cells) =>
    hasSolutions
      ? { differing: ambiguous }
      : { marked: { cells: cells.map((cell) => ({ cell, role: "pattern" })) } };
  if (repairs.length) {
    // It asks no more than the repairs allow: a wrong digit can leave several solutions, just as a missed one does.
    const missed = repairs.filter(({ kind }) => kind === "add").length;
    const question = missed === repairs.length ? "Was a given missed?" : "Is a given wrong, or missing?";
    const which = repairs.length === 1 ? "This change leaves" : "Each of these changes leaves";
    const note = `${which} one solution. Check it against your source.`;
    return {
      heading: missed ? question : "Is this the typo?",
      note,
      repairs,
      ...where(repairs[0].cells.slice(0, 1)),
    };
  }
  if (hasSolutions) return { note: "No single clue would leave one solution.", ...where([]) };
  if (!contradiction.length) return {};
  const note = `The ${contradiction.length} outlined givens contradict each other. Check them against your source.`;
  return { heading: "One of these is wrong", note, ...where(contradiction) };
}
