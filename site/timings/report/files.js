import { fromCsv } from "./csv.js";
import { rowId } from "./report.js";
import { checked, checkVersion, FORMAT, REPORT, VERSION } from "./schema.js";

export { toCsv } from "./csv.js";

const LARGEST_FILE_MB = 10;

/** @param {import("./report.js").Report} report */
export const toJson = (report) =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, ...report }, (key, value) => (key === "duels" ? undefined : value), 1)}\n`;

/** @param {string} text */
function fromJson(text) {
  try {
    return checkVersion(JSON.parse(text));
  } catch (error) {
    throw error instanceof SyntaxError ? new Error(`Its JSON is damaged: ${error.message}`) : error;
  }
}

/**
 * Reads an export of either kind, or throws an error that says what is wrong with it.
 * @param {Blob} file
 */
export async function readReport(file) {
  if (file.size > LARGEST_FILE_MB * 1e6) throw new Error(`No export is larger than ${LARGEST_FILE_MB} MB.`);
  const text = (await file.text()).trimStart();
  const report = checked(REPORT, text.startsWith("{") ? fromJson(text) : fromCsv(text), "the run");
  const ids = report.rows.map(rowId);
  for (const [at, { status, samples }] of report.rows.entries()) {
    if (ids.indexOf(ids[at]) < at) throw new Error(`The row ${ids[at]} appears twice.`);
    if (samples.length > 0 !== ["measured", "lower-bound"].includes(status))
      throw new Error(
        `In the row ${ids[at]}, the status ${status} does not go with ${samples.length} samples.`,
      );
  }
  return report;
}
