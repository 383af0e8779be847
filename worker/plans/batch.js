import { CELLS } from "../engines.js";

/** Bounds a worker's memory, and the time that the page spends on one copy. */
const LARGEST_CHUNK = 16_384;
/** The most that is handed out before anything is known of the pace. */
const FIRST_CHUNK = 1024;
/** A chunk should outlast its round trip by far, yet not leave the other workers idle for long at the end. */
const SHORTEST_MS = 5;
const LONGEST_MS = 250;
/** If even the largest chunk is solved sooner, waiting for the page to copy it is much of a worker's time. */
const QUICK_CHUNK_MS = 25;

/**
 * How many puzzles the next chunk takes: half of a fair share of the rest, so that chunks shrink towards the end.
 * @param {number} left
 * @param {number} workers
 * @param {number} pace puzzles in a millisecond, or 0 if not yet known
 */
export function chunkSize(left, workers, pace) {
  if (workers === 1) return Math.min(left, LARGEST_CHUNK);
  const fairShare = left / workers;
  const wanted = pace
    ? Math.min(Math.max(fairShare / 2, pace * SHORTEST_MS), pace * LONGEST_MS)
    : Math.min(fairShare / 2, FIRST_CHUNK);
  return Math.min(Math.ceil(wanted), left, LARGEST_CHUNK);
}

/**
 * Cuts a batch into chunks, and puts their answers back in order.
 * @param {Uint8Array} puzzles
 * @param {number} workers
 * @param {Uint8Array<ArrayBuffer>} [into] For the solutions.
 * @returns {import("../pool/share.js").Plan}
 */
export function batchPlan(puzzles, workers, into) {
  const size = puzzles.length / CELLS;
  const counts = new Uint32Array(size);
  let solutions = into ?? new Uint8Array(puzzles.length);
  /** @type {Map<number, number>} For each chunk that is back, from its first puzzle to its first unanswered one. */
  const answered = new Map();
  /** @type {ArrayBuffer[]} Buffers that came back. Reusing one is cheaper than touching fresh memory. */
  const spares = [];
  let handedOut = 0;
  let finished = 0;
  let pace = 0;

  return {
    wholePuzzles: true,
    next() {
      if (handedOut === size) return;
      const first = handedOut;
      handedOut += chunkSize(size - first, workers, pace);
      const source = puzzles.subarray(CELLS * first, CELLS * handedOut);
      const spare = spares.pop();
      const fits = spare && spare.byteLength >= source.length;
      const chunk = fits ? new Uint8Array(spare, 0, source.length) : new Uint8Array(source.length);
      chunk.set(source);
      return {
        puzzles: chunk,
        accept(outcome) {
          counts.set(outcome.counts, first);
          if (outcome.counts.length === size && !into) {
            solutions = outcome.solutions;
          } else {
            solutions.set(outcome.solutions, CELLS * first);
            spares.push(outcome.solutions.buffer);
          }
          pace = outcome.finished / outcome.computeMs || 0;
          answered.set(first, first + outcome.finished);
          for (let end = answered.get(finished); end !== undefined; end = answered.get(finished)) {
            answered.delete(finished);
            finished = end;
          }
        },
      };
    },
    isMostlyCopying: () => LARGEST_CHUNK < pace * QUICK_CHUNK_MS,
    settled: () => finished === size,
    answers: () => ({ solutions, counts, finished }),
  };
}
