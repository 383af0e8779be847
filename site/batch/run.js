/** One pass through a file: Python reads it while the wasm pool solves what has been read. */

import { causeOf } from "../lib/dom.js";
import { counted, formatBytes } from "../lib/format.js";
import { readPieces } from "../lib/reading.js";
import { objectionTo } from "../lib/unread.js";

/**
 * @import { Backend } from "../../worker/api/backend.js"
 * @import { Results } from "./results.js"
 *
 * @typedef {{share: number, records: number, seconds: number, skipped: string}} Progress
 * `share` is of the file, from 0 to 1.
 * @typedef {Omit<import("./results.js").Answer, "puzzle">} Verdict
 */

// Each record takes 90 bytes of the page's memory, and its label.
const MOST_RECORDS = 5_000_000;
const LARGEST_FILE = 1_000_000_000;
const ENGINE = /** @type {const} */ ({ algorithm: "auto", runtime: "bare", placement: "pool" });
const ELSEWHERE = "The ninefold command takes files of any size.";

/** An alphabet starts at the digit 1. @type {(solution: string, alphabet?: string) => string} */
const spelt = (solution, alphabet) =>
  alphabet ? solution.replace(/./g, (digit) => alphabet[Number.parseInt(digit, 36) - 1]) : solution;

/**
 * As many at a time as there are workers, which share the last searches when no other is left.
 * @param {Backend} backend
 * @param {import("../lib/reading.js").Piece["details"]} details
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 */
async function solveVariants(backend, details, signal, onProgress) {
  /** @type {Map<number, import("./results.js").Answer>} */
  const answers = new Map();
  const puzzles = Object.entries(details).flatMap(([index, detail]) =>
    detail.error === null && detail.variant ? [{ index, ...detail.variant, givens: detail.givens }] : [],
  );
  if (!puzzles.length) return answers;
  const { asText, variantsOf } = await import("../../worker/api/variants.js");
  /** @type {(error: string) => Verdict} One record's failure does not end the batch. */
  const refusal = (error) => ({ status: "unreadable", solution: "", error });
  /** @type {(puzzle: (typeof puzzles)[number]) => Promise<Verdict>} */
  async function verdictOn(puzzle) {
    const { status, solution } = await variantsOf(backend).solve(puzzle, { signal });
    const count = status === "multiple" ? 2 : Number(status === "unique");
    const error = await objectionTo(backend, puzzle, { count, solution }, signal);
    return error ? refusal(error) : { status, solution: spelt(solution ?? "", puzzle.alphabet), error };
  }
  const waiting = puzzles.values();
  async function work() {
    for (const puzzle of waiting) {
      const unread = puzzle.warnings;
      const notes = unread.length ? { version: 2, unread, solution: puzzle.solution } : {};
      answers.set(Number(puzzle.index), {
        puzzle: JSON.stringify({ ...JSON.parse(asText(puzzle)), ...notes }),
        ...(await verdictOn(puzzle).catch((error) => refusal(causeOf(error)))),
      });
      signal.throwIfAborted();
      onProgress(answers.size / puzzles.length);
    }
  }
  await Promise.all(Array.from({ length: backend.poolSize }, work));
  return answers;
}

/**
 * Adds the file's records to `results`. The clock starts once the workers have.
 * @param {Backend} backend
 * @param {Blob} file
 * @param {Results} results
 * @param {{signal: AbortSignal, onProgress(progress: Progress): void}} controls
 */
export async function runBatch(backend, file, results, { signal, onProgress }) {
  if (file.size > LARGEST_FILE) {
    throw new Error(
      `It has ${formatBytes(file.size)}, and the page takes ${formatBytes(LARGEST_FILE)}. ${ELSEWHERE}`,
    );
  }
  backend.prepare(ENGINE).catch(() => {}); // `solve` reports a failure
  // Forgetting nothing starts Python and imports the parser.
  await backend.python("formats.forget", { reading: 0 }, { signal, pinned: true });
  const began = performance.now();
  let [bytesDone, skipped] = [0, ""];
  /** @type {(bytes: number, records: number) => void} */
  const report = (bytes, records) =>
    onProgress({
      share: bytes / (file.size || 1),
      records,
      seconds: (performance.now() - began) / 1000,
      skipped,
    });

  for await (const piece of readPieces(backend, file, signal)) {
    const [done, size] = [results.count(), piece.lines.length];
    if (done >= MOST_RECORDS && size) {
      throw new Error(`The page stops after ${counted(MOST_RECORDS, "puzzle")}. ${ELSEWHERE}`);
    }
    if (size) {
      const answers = await backend.solve(ENGINE, piece.puzzles, {
        signal,
        onProgress: ({ finished }) =>
          report(bytesDone + ((piece.bytesRead - bytesDone) * finished) / size, done + finished),
      });
      const onVariant = (/** @type {number} */ share) =>
        report(bytesDone + (piece.bytesRead - bytesDone) * share, done);
      const variants = await solveVariants(backend, piece.details, signal, onVariant);
      signal.throwIfAborted();
      results.add(piece, answers, variants);
    }
    [bytesDone, skipped] = [piece.bytesRead, piece.skipped];
    report(bytesDone, results.count());
  }
}
