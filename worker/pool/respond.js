/**
 * A worker's side of the protocol. Jobs that overlap take turns, a slice each.
 *
 * @import { Note, Numbered, Reply, Request } from "./protocol.js"
 */

import { footprint, loadGeneral, loadPython, loadRuntime } from "../runtimes/index.js";
import { drive } from "./drive.js";
import { searchPart } from "./part.js";
import { buffersIn } from "./protocol.js";

const SLICE_MS = 10;
const REPORT_MS = 50;

/**
 * @param {Request} request
 * @param {{signal: AbortSignal, notes: Note[], send(progress: any): void}} line
 */
async function perform(request, line) {
  let reported = performance.now();
  /** @param {unknown} progress */
  function onProgress(progress) {
    if (performance.now() - reported < REPORT_MS) return;
    reported = performance.now();
    line.send(progress);
  }
  switch (request.type) {
    case "load":
      if (request.runtime === "general") return loadGeneral().then(() => ({ bytes: 0 }));
      return footprint(request.runtime, await loadRuntime(request.runtime, (bytes) => onProgress({ bytes })));
    case "solve": {
      const solvers = await loadRuntime(request.task.runtime);
      return drive(solvers, request.task, request.bytes, {
        sliceMs: SLICE_MS,
        signal: line.signal,
        onProgress,
      });
    }
    case "search":
      return (await loadGeneral()).use(request, request.goal, (kernel) =>
        searchPart(kernel, request.goal, line),
      );
    case "python":
      return (await loadPython()).call(request.name, request.args, request.bytes);
  }
}

/**
 * @param {any} error
 * @returns {Reply}
 */
function failure(error) {
  const fatal = error instanceof WebAssembly.RuntimeError || Boolean(error?.pyodide_fatal_error);
  const message = String(error?.message ?? error);
  if (error?.name !== "PythonError") return { type: "failed", name: error?.name ?? "Error", message, fatal };
  // The message is a traceback: the console gets all of it, the page its last line.
  console.error(message);
  return { type: "failed", name: error.type, message: message.trim().split("\n").at(-1) ?? "", fatal };
}

/** @param {Pick<MessagePort, "postMessage" | "onmessage">} port */
export function respondOn(port) {
  /** @type {Map<number, {stop: AbortController, notes: Note[]}>} */
  const running = new Map();

  port.onmessage = async (
    /** @type {MessageEvent<Numbered<Request | Note | {type: "cancel"}>>} */ { data },
  ) => {
    const { id } = data;
    if (data.type === "cancel") return running.get(id)?.stop.abort();
    if (data.type === "fork" || data.type === "seen") return running.get(id)?.notes.push(data);

    /** @type {(reply: Reply, transfer: ArrayBuffer[]) => void} */
    const send = (reply, transfer) => port.postMessage({ ...reply, id }, transfer);
    const [stop, notes] = [new AbortController(), /** @type {Note[]} */ ([])];
    running.set(id, { stop, notes });
    try {
      const result = await perform(data, {
        signal: stop.signal,
        notes,
        send: (progress) => send({ type: "progress", progress }, buffersIn(progress.twin)),
      });
      send({ type: "done", result }, buffersIn(result));
    } catch (error) {
      send(failure(error), []);
    } finally {
      running.delete(id);
    }
  };
}
