/**
 * The messages between the page and a worker. A request gets any number of `progress` replies, then one
 * `done` or `failed`. Buffers are transferred, both ways.
 *
 * @import { Algorithm, Answers, Footprint, Runtime } from "../engines.js"
 *
 * @typedef {Runtime | "general"} Loadable An engine's runtime, or the general kernel as bare wasm.
 * @typedef {{algorithm: Algorithm, runtime: Runtime, limit: number, maxNodes: number}} Task
 * @typedef {{finished: number, nodes: number}} Progress
 * @typedef {Answers & Progress & {cutOff: boolean, computeMs: number}} Outcome
 * @typedef {{value: any, bytes: Uint8Array<ArrayBuffer> | null}} Returned
 *
 * @typedef {object} Goal Of a part of a search of the general kernel.
 * @property {number} limit It ends at this many solutions.
 * @property {boolean} candidates Whether it looks only for solutions that show a new candidate.
 * @property {number} keep How many of its solutions it sends.
 * @property {number} maxNodes It gives up after about this many.
 *
 * @typedef {{bytes: Uint8Array<ArrayBuffer>, size: number, cells: number}} Twin A search's memory, as far as it is in use.
 * @typedef {{program: Int32Array, seen: Uint32Array} | Twin} Origin
 *
 * @typedef {object} Report What a part has done in all, but for `solutions`, which are the new ones.
 * @property {number} count
 * @property {number} nodes
 * @property {number} share Of the whole search, by estimate.
 * @property {Uint32Array} seen
 * @property {string[]} solutions
 * @property {boolean} cutOff
 * @property {Twin} [twin]
 *
 * @typedef {{type: "load", runtime: Loadable}
 *   | {type: "solve", task: Task, bytes: Uint8Array<ArrayBuffer>}
 *   | {type: "search", goal: Goal} & Origin
 *   | {type: "python", name: string, args: unknown, bytes: Uint8Array<ArrayBuffer> | null}} Request
 * `load` gives a Footprint, `solve` an Outcome, `search` a Report, `python` a Returned.
 *
 * @typedef {{type: "fork"} | {type: "seen", seen: Uint32Array}} Note
 * For a search that is under way. `fork` stands until the part has something to give, which it reports as a `twin`.
 *
 * @typedef {{type: "progress", progress: Progress | Report | {bytes: number}}
 *   | {type: "done", result: Footprint | Outcome | Report | Returned}
 *   | {type: "failed", name: string, message: string, fatal: boolean}} Reply
 * After a fatal failure the worker is unfit for use.
 */

/**
 * @template Message
 * @typedef {Message & {id: number}} Numbered A reply, a note and a `cancel` carry the number of their request.
 */

/**
 * The buffers to transfer with an object.
 * @param {unknown} holder
 */
export function buffersIn(holder) {
  return Object.values(holder ?? {})
    .filter(ArrayBuffer.isView)
    .map((view) => /** @type {ArrayBuffer} */ (view.buffer));
}

/**
 * An error whose `name` survives the trip from a worker, such as "PuzzleError".
 * @param {string} name
 * @param {string} message
 */
export const namedError = (name, message) => Object.assign(new Error(message), { name });
