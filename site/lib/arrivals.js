/** The one way from a dropped, pasted or chosen file to the feature that reads its kind. */

import { notify } from "./notices.js";

/**
 * @typedef {"picture" | "timings" | "text"} Kind
 * @typedef {(file: File) => void} Receiver
 */

/** @type {Partial<Record<Kind, Receiver>>} */
const receivers = {};
/** @type {Partial<Record<Kind, File>>} What came before its feature had loaded. */
const waiting = {};

/** @type {(file: File) => boolean} */
const isPicture = ({ type, name }) => type.startsWith("image/") || /\.(hei[cf]|webp)$/i.test(name);

/** An export names its format in a JSON field, or in the first cell of each CSV line. @param {File} file */
async function isTimings(file) {
  // The reader of text tells what is wrong with a file that cannot be read.
  const start = await file.slice(0, 2000).text().catch(String);
  return /"format"\s*:\s*"ninefold-timings"|^"?ninefold-timings"?[,;\t]/m.test(start);
}

/** @type {(kind: Kind, receiver: Receiver) => void} */
export function receiveFiles(kind, receiver) {
  receivers[kind] = receiver;
  if (waiting[kind]) receiver(waiting[kind]);
  delete waiting[kind];
}

/** @param {FileList | File[] | null | undefined} list */
export async function routeFiles(list) {
  const [file, ...more] = list ?? [];
  if (more.length) notify(`That was ${more.length + 1} files. Bring one at a time.`, { tone: "warning" });
  if (!file || more.length) return;
  const kind = isPicture(file) ? "picture" : (await isTimings(file)) ? "timings" : "text";
  if (receivers[kind]) receivers[kind](file);
  else waiting[kind] = file;
}

export function listenForFiles() {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const taken = event.defaultPrevented || event.target instanceof HTMLInputElement;
    if (taken || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    routeFiles(event.dataTransfer.files);
  });

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData("text/plain").trim();
    // A spreadsheet puts a picture of the cells beside their text. A copied file has only its name there.
    if (!files.length || (text && files.every(isPicture) && !text.endsWith(files[0].name))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    routeFiles(files);
  }
  addEventListener("paste", onPaste, { capture: true });
}
