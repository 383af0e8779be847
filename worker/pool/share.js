/**
 * Shares out pieces of work: each member pulls the next as soon as it is free.
 *
 * @import { Controls } from "./drive.js"
 * @import { Member } from "./pool.js"
 * @import { Outcome, Task } from "./protocol.js"
 */

/**
 * @typedef {object} Piece
 * @property {Uint8Array<ArrayBuffer>} puzzles
 * @property {(outcome: Outcome) => void} accept
 *
 * @typedef {object} Plan How a job is cut up and put together again.
 * @property {() => Piece | undefined} next
 * @property {() => boolean} settled Whether the pieces that are still out can no longer change the answer.
 * @property {() => import("../engines.js").Answers & {finished: number}} answers
 * @property {() => boolean} [isMostlyCopying] Whether a member should have its next piece waiting.
 * @property {boolean} wholePuzzles Whether a piece's puzzles are the caller's, and so count as progress.
 */

/** Spares `abort` the making of an exception, which takes longer than solving a puzzle. */
const OVER = new Error("The job is over.");

/**
 * Work on several threads. However it ends, `over` is aborted, which cancels what is still under way.
 * @template T
 * @param {AbortSignal | undefined} signal
 * @param {(ends: {over: AbortSignal, finish(result: T): void, fail(error: unknown): void}) => void} begin
 * @returns {Promise<T>}
 */
export function job(signal, begin) {
  const over = new AbortController();
  return new Promise((resolve, reject) => {
    /** @type {(settle: (outcome: any) => void) => (outcome: unknown) => void} */
    const ending = (settle) => (outcome) => {
      over.abort(OVER);
      signal?.removeEventListener("abort", cancel);
      settle(outcome);
    };
    const cancel = () => ending(reject)(signal?.reason);
    signal?.throwIfAborted();
    signal?.addEventListener("abort", cancel);
    begin({ over: over.signal, finish: ending(resolve), fail: ending(reject) });
  });
}

/**
 * Members that are still starting join in when they are ready; nobody waits for them.
 * @param {Plan} plan
 * @param {Promise<Member>[]} members
 * @param {Task} task
 * @param {Controls} controls
 * @returns {Promise<Outcome>} where `computeMs` is that of the busiest member
 */
export function share(plan, members, task, { signal, onProgress }) {
  const total = { finished: 0, nodes: 0 };
  const busyMs = members.map(() => 0);

  return job(signal, ({ over, fail, finish }) => {
    const end = () =>
      finish({
        ...plan.answers(),
        nodes: total.nodes,
        cutOff: !plan.settled(),
        computeMs: Math.max(...busyMs),
      });

    /** @type {(member: Member, index: number, hasTwoOut?: boolean) => Promise<void>} */
    async function work(member, index, hasTwoOut = false) {
      while (!over.aborted) {
        const piece = plan.next();
        if (!piece) return;
        let counted = { finished: 0, nodes: 0 };
        /** @param {typeof counted} progress */
        const count = ({ finished, nodes }) => {
          if (plan.wholePuzzles) total.finished += finished - counted.finished;
          total.nodes += nodes - counted.nodes;
          counted = { finished, nodes };
          onProgress?.({ ...total });
        };
        const rest = { ...task, maxNodes: task.maxNodes - total.nodes };
        const outcome = await member.solve(rest, piece.puzzles, { signal: over, onProgress: count });
        if (over.aborted) return;
        busyMs[index] += outcome.computeMs;
        piece.accept(outcome);
        count(outcome);
        if (plan.settled() || outcome.cutOff || total.nodes >= task.maxNodes) end();
        if (!hasTwoOut && plan.isMostlyCopying?.()) {
          // The page then copies one piece while the member solves the other.
          hasTwoOut = true;
          work(member, index, true).catch(fail);
        }
      }
    }

    // One member that starts is enough.
    Promise.any(members).then(
      () => plan.settled() && end(),
      (all) => fail(all.errors[0]),
    );
    for (const [index, starting] of members.entries()) {
      starting
        .then(
          (member) => work(member, index),
          () => {},
        )
        .catch(fail);
    }
  });
}
