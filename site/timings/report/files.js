import { fromCsv } from "./csv.js";
import { FORMAT, VERSION } from "./report.js";
import { checkReport } from "./schema.js";

export { toCsv } from "./csv.js";

const LARGEST_FILE_MB = 10;

/** @param {import("./report.js").Report} report */
export const toJson = (report) =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, ...report }, null, 1)}\n`;

/**
 * Reads an export of either kind, or throws an error that says what is wrong with it.
 * @param {Blob} file
 */
export async function readReport(file) {
  if (file.size > LARGEST_FILE_MB * 1e6) throw new Error(`No export is larger than ${LARGEST_FILE_MB} MB.`);
  const text = (await file.text()).trimStart();
  if (!text.startsWith("{")) return fromCsv(text);
  let source;
  try {
    source = JSON.parse(text);
  } catch (error) {
    throw new Error(`Its JSON is damaged: ${/** @type {Error} */ (error).message}`);
  }
  return checkReport(source);
}
