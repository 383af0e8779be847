import { CELLS } from "../engines.js";

/** Parts differ widely in size, so each worker gets several. */
const PARTS_PER_WORKER = 2;
const DIGITS = new TextEncoder().encode("123456789");

/** @type {(one: number, other: number) => boolean} */
function sharesUnit(one, other) {
  /** @param {(cell: number) => number} place */
  const same = (place) => Math.trunc(place(one)) === Math.trunc(place(other));
  const sameBox = same((cell) => cell / 27) && same((cell) => (cell % 9) / 3);
  return sameBox || same((cell) => cell / 9) || same((cell) => cell % 9);
}

/**
 * Fills the first blank with each of its candidates, then the next blank, until there are enough parts.
 * Every solution belongs to one part, and an earlier part has smaller solutions.
 * @param {Uint8Array} puzzle
 * @param {number} wanted
 */
export function splitPuzzle(puzzle, wanted) {
  let parts = [new Uint8Array(puzzle)];
  for (let cell = 0; cell < CELLS && parts.length < wanted; cell++) {
    if (puzzle[cell] !== ".".charCodeAt(0) && puzzle[cell] !== "0".charCodeAt(0)) continue;
    const next = parts.flatMap((part) =>
      [...DIGITS]
        .filter((digit) => !part.some((byte, other) => byte === digit && sharesUnit(cell, other)))
        .map((digit) => part.with(cell, digit)),
    );
    // The verdict on a dead end is still the engine's to give.
    if (next.length === 0) break;
    parts = next;
  }
  return parts;
}

/**
 * Cuts one puzzle into parts whose counts add up.
 * @param {Uint8Array} puzzle
 * @param {number} workers
 * @param {number} limit
 * @returns {import("../pool/share.js").Plan}
 */
export function splitPlan(puzzle, workers, limit) {
  const parts = splitPuzzle(puzzle, PARTS_PER_WORKER * workers);
  /** @type {(import("../pool/protocol.js").Outcome | undefined)[]} */
  const outcomes = parts.map(() => undefined);
  let handedOut = 0;

  const found = () => outcomes.reduce((sum, outcome) => sum + (outcome?.counts[0] ?? 0), 0);
  /** @param {(typeof outcomes)[number]} outcome */
  const isOpen = (outcome) => !outcome || outcome.cutOff;

  /** A solution wins once every earlier part has turned out to have none. */
  function settled() {
    if (!outcomes.some(isOpen)) return true;
    return found() >= limit && !isOpen(outcomes.find((outcome) => isOpen(outcome) || outcome?.counts[0]));
  }

  return {
    wholePuzzles: false,
    next() {
      if (handedOut === parts.length || found() >= limit) return;
      const index = handedOut++;
      return { puzzles: parts[index], accept: (outcome) => void outcomes.splice(index, 1, outcome) };
    },
    settled,
    answers: () => ({
      solutions: outcomes.find((outcome) => outcome?.counts[0])?.solutions ?? new Uint8Array(puzzle),
      counts: Uint32Array.of(Math.min(found(), limit)),
      finished: Number(settled()),
    }),
  };
}
