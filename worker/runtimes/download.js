import { fetchFile, locate } from "./host.js";

export { locate, port, spawn } from "./host.js";

/** @param {string} path */
const fileName = (path) => path.split("/").at(-1);

/** What to say of a file that the server did not send. @param {Response} response */
export function refusalIn({ status }) {
  if (status === 404 || status === 410) return `is missing from the server (HTTP ${status})`;
  if (status >= 500 || status === 429) return `did not come: the server is busy or down (HTTP ${status})`;
  return `was refused by the server (HTTP ${status})`;
}

/**
 * Like `fetch`, but any failure is an error that names the file.
 * @param {string} path inside the hashed folder
 */
export async function download(path) {
  const response = await fetchFile(locate(path)).catch((error) => {
    throw new Error(`${fileName(path)} could not be downloaded (${error.message}).`);
  });
  if (!response.ok) throw new Error(`${fileName(path)} ${refusalIn(response)}.`);
  return response;
}

/**
 * The size, as sent, of the files that this thread has fetched.
 * @param {RegExp} pattern which of them
 */
export function bytesFetched(pattern) {
  const entries = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType("resource"));
  const sizes = new Map(entries.map((entry) => [entry.name, entry.encodedBodySize]));
  return [...sizes].reduce((sum, [url, size]) => sum + (pattern.test(url) ? size : 0), 0);
}
