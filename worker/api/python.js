/**
 * Calling the Python library, and starting it ahead of need.
 *
 * @import { Cancellable, Watchable } from "./types.js"
 */
import { download } from "../runtimes/download.js";
import { sharedBackend } from "./backend.js";

let lastNumber = 0;

/** For work that takes many calls, by which Python knows it again. */
export const newNumber = () => ++lastNumber;

/**
 * Node ends a program that has nothing left but workers to wait for.
 * @template T
 * @param {Promise<T>} work
 */
export function awake(work) {
  const timer = setInterval(() => {}, 1000);
  return work.finally(() => clearInterval(timer));
}

/** @type {(...call: Parameters<import("./backend.js").Backend["python"]>) => Promise<any>} */
export const python = async (...call) => (await awake(sharedBackend().python(...call))).value;

/** Lets Python forget some work, unless it has gone itself. @type {(name: string, number: number) => void} */
export function drop(name, number) {
  if (sharedBackend().status("wheel").state === "ready")
    python(name, { number }, { pinned: true }).catch(() => {});
}

/** @type {(name: string, leading: unknown[], options?: Cancellable & Record<string, unknown>) => Promise<any>} See _bridge/library.py. */
export function library(name, leading, { signal, ...options } = {}) {
  const bytes = leading[0] instanceof Uint8Array ? leading[0] : undefined;
  return python("library.call", { name, leading: leading.slice(bytes ? 1 : 0), options }, { bytes, signal });
}

/**
 * `ninefold.<name>`. An object of its keyword arguments follows the `leading` ones.
 * @type {(name: string, leading?: number) => (...given: any[]) => Promise<any>}
 */
export const inPython =
  (name, leading = 1) =>
  (...given) => {
    const count = given.slice(0, leading).findLastIndex((argument) => argument !== undefined) + 1;
    return library(name, given.slice(0, count), given[leading]);
  };

/** @param {Watchable} [options] */
export async function prepare({ signal, onProgress } = {}) {
  const backend = sharedBackend();
  // One more, so that the two are equal only at the end.
  const total = (await (await download("manifest.json")).json()).pyodideBytes + 1;
  const report = (/** @type {number} */ bytes) => onProgress?.(bytes, total);
  report(0);
  backend.downloadListeners.add(report);
  await python("library.prepare", {}, { signal }).finally(() => backend.downloadListeners.delete(report));
  report(total);
}
