/**
 * The page's side of the protocol: one worker, as promises.
 *
 * @import { Controls } from "./drive.js"
 * @import { Footprint } from "../engines.js"
 * @import { Loadable, Note, Numbered, Outcome, Reply, Request, Task } from "./protocol.js"
 * @typedef {Pick<Worker, "postMessage" | "addEventListener" | "terminate">} WorkerLike
 * @typedef {{signal?: AbortSignal, onProgress?: (progress: any) => void}} Listener
 */
import { buffersIn, namedError } from "./protocol.js";

/** The watchdog counts ticks, so that the time a laptop sleeps is not held against a worker. */
const TICKS = 10;

export class Remote {
  /** @type {Map<number, Listener & {resolve(result: any): void, reject(error: unknown): void}>} */
  #pending = new Map();
  /** @type {Map<Loadable, Promise<Footprint>>} */
  #loading = new Map();
  #lastId = 0;
  #silentTicks = 0;
  #worker;
  #watchdog;
  #onFailure;
  #onDownload;
  /** @type {Map<Loadable, Footprint>} The runtimes that it has loaded. */
  ready = new Map();
  /** @type {Error | undefined} Once set, this worker is gone. */
  failure;

  /**
   * @param {WorkerLike} worker
   * @param {{patienceMs: number, onFailure(error: Error, runtimes: Loadable[]): void, onDownload?(bytes: number): void}} options
   */
  constructor(worker, { patienceMs, onFailure, onDownload }) {
    this.#onDownload = onDownload;
    this.#worker = worker;
    this.#onFailure = onFailure;
    worker.addEventListener("message", (event) => this.#receive(event.data));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      const unloaded = "A worker could not start: its script is missing, or has the wrong MIME type.";
      this.#fail(new Error(event.message ? `A worker crashed: ${event.message}` : unloaded));
    });
    this.#watchdog = setInterval(() => {
      if (this.#pending.size === 0 || ++this.#silentTicks <= TICKS) return;
      this.#fail(new Error(`A worker crashed or hung: it has been silent for ${patienceMs / 1000} s.`));
    }, patienceMs / TICKS);
    // In Node, a timer would keep the program from ending.
    /** @type {any} */ (this.#watchdog).unref?.();
  }

  /** Requests that the worker is still busy with, even if nobody waits for them any more. */
  get backlog() {
    return this.#pending.size;
  }

  /** @param {Loadable} runtime */
  load(runtime) {
    let loading = this.#loading.get(runtime);
    if (!loading) {
      loading = this.request(
        { type: "load", runtime },
        { onProgress: ({ bytes }) => this.#onDownload?.(bytes) },
      );
      this.#loading.set(runtime, loading);
      loading.then(
        (footprint) => this.ready.set(runtime, footprint),
        () => this.#loading.delete(runtime),
      );
    }
    return loading;
  }

  /** @type {(task: Task, bytes: Uint8Array<ArrayBuffer>, controls: Controls) => Promise<Outcome>} */
  solve(task, bytes, controls) {
    return this.request({ type: "solve", task, bytes }, controls);
  }

  /** @type {(request: Request, controls?: Listener) => Promise<any>} */
  request(request, controls) {
    return this.open(request, controls).result;
  }

  /** @type {(request: Request, controls?: Listener) => {result: Promise<any>, tell(note: Note): void}} */
  open(request, { signal, onProgress } = {}) {
    const id = ++this.#lastId;
    const tell = (/** @type {Note | {type: "cancel"}} */ note) => this.#worker.postMessage({ ...note, id });
    let cancel = () => {};
    const result = new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.failure) throw this.failure;
      this.#worker.postMessage({ ...request, id }, buffersIn(request));
      this.#pending.set(id, { resolve, reject, signal, onProgress });
      cancel = () => {
        tell({ type: "cancel" });
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", cancel);
    }).finally(() => signal?.removeEventListener("abort", cancel));
    return { result, tell };
  }

  /** @param {Error} reason what anyone who still waits is told */
  close(reason) {
    this.failure ??= reason;
    clearInterval(this.#watchdog);
    this.#worker.terminate();
    for (const { reject } of this.#pending.values()) reject(reason);
    this.#pending.clear();
  }

  /** @param {Numbered<Reply>} reply */
  #receive(reply) {
    this.#silentTicks = 0;
    const waiting = this.#pending.get(reply.id);
    if (!waiting) return;
    if (reply.type === "progress") {
      if (!waiting.signal?.aborted) waiting.onProgress?.(reply.progress);
    } else if (reply.type === "failed" && reply.fatal) {
      this.#fail(new Error(`A worker crashed: ${reply.message}`));
    } else {
      this.#pending.delete(reply.id);
      if (reply.type === "done") waiting.resolve(reply.result);
      else waiting.reject(namedError(reply.name, reply.message));
    }
  }

  /** @param {Error} error */
  #fail(error) {
    if (this.failure) return;
    this.close(error);
    this.#onFailure(error, [...this.ready.keys()]);
  }
}
