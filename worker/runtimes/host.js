/** Where the shipped files are, and how workers start. The npm package has its own, from worker/npm/, instead. */

/** @param {string} path inside the hashed folder, which holds worker/, wasm/ and pyodide/ */
export const locate = (path) => new URL(`../../${path}`, import.meta.url);

/** @param {URL} url */
export const fetchFile = (url) => fetch(url);

/** @returns {import("../pool/remote.js").WorkerLike} */
export const spawn = () => new Worker(locate("worker/entry.js"), { type: "module" });

/** A worker's way to the thread that started it. */
export const port = () => /** @type {any} */ (self);
