// Likewise for Node, which has neither web workers nor a `fetch` for files.
import { readFile } from "node:fs/promises";
import { parentPort, Worker } from "node:worker_threads";

export { locate } from "./files.js";

/** @param {URL} url */
export async function fetchFile(url) {
  const type = url.pathname.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  return new Response(await readFile(url), { headers: { "Content-Type": type } });
}

/** A worker never keeps the program alive: index.js does, while a call is under way. */
export function spawn() {
  const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
  return {
    postMessage: worker.postMessage.bind(worker),
    terminate: () => worker.terminate(),
    /** @type {(type: string, listener: (event: object) => void) => void} */
    addEventListener(type, listener) {
      worker.on(type, (/** @type {any} */ data) =>
        listener({ data, message: data.message, preventDefault() {} }),
      );
      worker.unref();
    },
  };
}

export const port = () => parentPort;
