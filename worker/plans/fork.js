/**
 * Shares one search of the general kernel. It begins whole on one worker. While another is idle, a busy part is
 * asked to fork, and its twin travels to the idle one as bytes: no memory is shared.
 *
 * @import { Pool } from "../pool/pool.js"
 * @import { Goal, Note, Origin, Report } from "../pool/protocol.js"
 *
 * @typedef {object} Findings
 * @property {number} count Up to the limit. A search for candidates counts only the solutions that it met.
 * @property {number} nodes
 * @property {number} share How much of the search is done, by estimate, from 0 to 1.
 * @property {Uint32Array} seen For each cell, a mask of the digits that solutions have had.
 * @property {string[]} solutions The first `keep`.
 * @property {boolean} cutOff Whether it gave up at `maxNodes`.
 * @property {number} parts How many the search has been shared out as.
 *
 * @typedef {Partial<Goal> & Controls} SearchOptions
 * @typedef {object} Controls
 * @property {ArrayLike<number>} [seen] Candidates that are known already.
 * @property {number} [poolSize] The most workers that it may use.
 * @property {AbortSignal} [signal] Rejects the call at once, with the signal's reason.
 * @property {(findings: Findings) => void} [onProgress]
 *
 * @typedef {{tell(note: Note): void, last: Pick<Report, "count" | "nodes" | "share">, asked: boolean}} Part
 */
import { job } from "../pool/share.js";
import { addSeen, cellsIn } from "../runtimes/general.js";

/** @type {(pool: Pool, program: Int32Array, options: SearchOptions) => Promise<Findings>} */
export function forkSearch(pool, program, options) {
  const { candidates = false, limit = candidates ? Infinity : 2, keep = 1, maxNodes = Infinity } = options;
  const { poolSize = 1, signal, onProgress } = options;
  const goal = { limit, candidates, keep, maxNodes };
  const seen = Uint32Array.from(options.seen ?? { length: cellsIn(program) });
  /** @type {Findings} */
  const found = { count: 0, nodes: 0, share: 0, seen, solutions: [], cutOff: false, parts: 0 };
  /** @type {Set<Part>} */
  const parts = new Set();

  return job(signal, ({ over, finish, fail }) => {
    /** @param {Origin} origin */
    function begin(origin) {
      const { result, tell } = pool
        .freest(poolSize)
        .open(
          { type: "search", goal, ...origin },
          { signal: over, onProgress: (report) => take(part, report) },
        );
      const part = { tell, last: { count: 0, nodes: 0, share: 0 }, asked: false };
      parts.add(part);
      found.parts++;
      result
        .then((report) => {
          parts.delete(part);
          if (!over.aborted) take(part, report);
        })
        .catch(fail);
    }

    /** @type {(part: Part, report: Report) => void} */
    function take(part, report) {
      found.count = Math.min(found.count + report.count - part.last.count, limit);
      found.nodes += report.nodes - part.last.nodes;
      found.share += report.share - part.last.share;
      found.solutions.push(...report.solutions.slice(0, keep - found.solutions.length));
      found.cutOff ||= report.cutOff;
      part.last = report;
      const isNews = addSeen(seen, report.seen) && candidates;
      if (found.count >= limit || !parts.size) return finish(found);
      for (const other of parts) if (isNews && other !== part) other.tell({ type: "seen", seen });
      if (report.twin) {
        part.asked = false;
        begin(report.twin);
      }
      askForForks();
      onProgress?.(found);
    }

    /** One for each idle worker. The oldest parts tend to be the largest. */
    function askForForks() {
      let idle =
        maxNodes < Infinity ? 0 : pool.idle(poolSize) - [...parts].filter(({ asked }) => asked).length;
      for (const part of parts) {
        if (part.asked || idle-- <= 0) continue;
        part.asked = true;
        part.tell({ type: "fork" });
      }
    }

    begin({ program: program.slice(), seen: seen.slice() });
    askForForks();
  });
}
