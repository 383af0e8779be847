/**
 * A puzzle as a position, and what the board needs to know of its rules. Nothing is solved, and a bare line
 * needs no Python.
 *
 * @import { Puzzle } from "../../../worker/api/types.js"
 * @import { Clashes, Genre } from "../answers/genre.js"
 * @import { Drawing } from "../answers/study.js"
 * @import { Position } from "../../context.js"
 *
 * @typedef {Pick<Genre, "peersOf" | "allowed"> & {drawing?: Drawing, judge(position: Position): Promise<Clashes | undefined>}} Rules
 */
import { sharedBackend } from "../../../worker/api/backend.js";
import { python } from "../../../worker/api/python.js";
import { asLine } from "../../../worker/api/solving.js";
import { namedError } from "../../../worker/pool/protocol.js";
import { geometryOf } from "../../lib/geometry.js";
import { digitsOf, positionOf, revised } from "../../lib/position.js";
import { CLASSIC_RULES } from "../answers/classic.js";

/** @type {(puzzle: any, signal: AbortSignal) => Promise<Position>} */
async function positionIn(puzzle, signal) {
  if (puzzle.error) throw namedError("PuzzleError", puzzle.error);
  if (puzzle.sudoku) {
    const position = await positionIn(puzzle.puzzle ?? puzzle.sudoku, signal);
    return revised(position, { entries: puzzle.entries });
  }
  const line = asLine(puzzle);
  if (line) return positionOf(line);
  const written = puzzle instanceof Uint8Array ? new TextDecoder().decode(puzzle) : puzzle;
  const text = typeof written === "string" ? written : JSON.stringify(written);
  const { error, more, givens, entries, marks, variant } = await python(
    "formats.paste",
    { text },
    { signal },
  );
  if (error || more) throw namedError("PuzzleError", error ?? "there is more than one puzzle");
  return positionOf(givens, entries, marks, variant);
}

/** @type {(position: Position, signal: AbortSignal) => Promise<Rules>} */
async function rulesOf(position, signal) {
  const { givens, variant } = position;
  if (!variant) return { ...CLASSIC_RULES, judge: async (played) => CLASSIC_RULES.clashes(played) };
  const { variantsOf } = await import("../../../worker/api/variants.js");
  /** @type {(name: string, args?: object) => Promise<any>} */
  const ask = async (name, args) =>
    (await variantsOf(sharedBackend()).ask(name, { ...variant, givens }, args, signal)).value;
  /** @type {Drawing} */
  const drawing = { ...(await ask("drawing")), geometry: geometryOf(position) };
  return {
    drawing,
    peersOf: (cell) => drawing.groups.filter((group) => group.includes(cell)).flat(),
    allowed: (played) => ask("allowed", { digits: digitsOf(played) }),
    async judge(played) {
      const found = await ask("clashes", { digits: digitsOf(played) });
      return { ...found, text: found.words[0] ?? "" };
    },
  };
}

/** @type {(puzzle: Puzzle, signal: AbortSignal) => Promise<{position: Position, rules: Rules}>} */
export async function openPuzzle(puzzle, signal) {
  const position = await positionIn(puzzle, signal);
  return { position, rules: await rulesOf(position, signal) };
}
