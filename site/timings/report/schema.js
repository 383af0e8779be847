// The exported fields and the values that each may hold. JSON and CSV are both checked here.

import { ALGORITHM_LABELS, PLACEMENT_LABELS, RUNTIMES } from "../../../worker/engines.js";
import { FORMAT, rowId, SERIES_LABELS, VERSION } from "./report.js";

const MOST_ITEMS = 1000;

/** @typedef {{type: "string" | "number" | "boolean", wanted: string, allows(value: any): boolean}} Field */

/** @type {Field} */
const text = { type: "string", wanted: "text", allows: () => true };
/** @type {Field} */
const flag = { type: "boolean", wanted: "true or false", allows: () => true };
/** @type {Field} */
const moment = {
  type: "string",
  wanted: "a time such as 2026-01-31T12:00:00.000Z",
  allows: (value) => new Date(value).toJSON() === value,
};

/** @type {(least: number) => Field} */
const amount = (least) => ({
  type: "number",
  wanted: `a number from ${least} to 10^15`,
  allows: (value) => value >= least && value <= 1e15,
});

/** @type {(least: number) => Field} */
const whole = (least) => ({
  type: "number",
  wanted: `a whole number of at least ${least}`,
  allows: (value) => Number.isSafeInteger(value) && value >= least,
});

/** @type {(choices: string[]) => Field} */
const oneOf = (choices) => ({
  type: "string",
  wanted: `one of ${choices.join(", ")}`,
  allows: (value) => choices.includes(value),
});

const algorithm = oneOf(Object.keys(ALGORITHM_LABELS));
const runtime = oneOf(Object.keys(RUNTIMES));
const duration = amount(0.000001);

/** @type {Record<"run" | "row" | "sample" | "startup", Record<string, Field>>} */
export const FIELDS = {
  run: {
    createdAt: moment,
    kind: oneOf(["quick", "full"]),
    finished: flag,
    browser: text,
    cores: whole(1),
    clockStepMs: duration,
    isolated: flag,
    workload: text,
    workloadId: text,
    workloadSize: whole(1),
    limit: whole(1),
  },
  row: {
    series: oneOf(Object.keys(SERIES_LABELS)),
    algorithm,
    runtime,
    placement: oneOf(Object.keys(PLACEMENT_LABELS)),
    threads: whole(1),
    status: oneOf(["waiting", "measured", "lower-bound", "failed"]),
    error: text,
    batch: whole(0),
    nodes: amount(0),
  },
  sample: { puzzles: whole(1), totalMs: duration, computeMs: amount(0), stallMs: amount(0) },
  startup: {
    runtime,
    algorithm,
    bytes: whole(0),
    bootMs: amount(0),
    puzzles: whole(1),
    firstRunMs: amount(0),
    warmRunMs: duration,
  },
};

/**
 * Copies the known fields, and nothing else.
 * @param {any} source
 * @param {Record<string, Field>} fields
 * @param {string} place where the source is in its file
 * @returns {any}
 */
export function checkFields(source, fields, place) {
  const entries = Object.entries(fields).map(([name, field]) => {
    const value = source?.[name];
    if (typeof value === field.type && field.allows(value)) return [name, value];
    const found = value === undefined ? "missing" : JSON.stringify(value).slice(0, 40);
    throw new Error(`In ${place}, ${name} should be ${field.wanted}, but is ${found}.`);
  });
  return Object.fromEntries(entries);
}

/**
 * @param {unknown} items
 * @param {string} place
 * @param {(item: any, place: string) => any} checkItem
 */
function checkList(items, place, checkItem) {
  if (!Array.isArray(items) || items.length > MOST_ITEMS) {
    throw new Error(`${place} should be a list of at most ${MOST_ITEMS} items.`);
  }
  return items.map((item, index) => checkItem(item, `${place}[${index}]`));
}

/** @type {(source: any, place: string) => import("./report.js").Row} */
function checkRow(source, place) {
  const row = checkFields(source, FIELDS.row, place);
  const samples = checkList(source.samples, `${place}.samples`, (sample, at) =>
    checkFields(sample, FIELDS.sample, at),
  );
  if (samples.length > 0 !== ["measured", "lower-bound"].includes(row.status)) {
    throw new Error(`In ${place}, the status ${row.status} does not go with ${samples.length} samples.`);
  }
  return { ...row, samples };
}

/** @param {any} source */
export function checkVersion(source) {
  if (source?.format !== FORMAT) throw new Error("It is not an export from this panel.");
  if (source.version !== VERSION) {
    const version = String(JSON.stringify(source.version)).slice(0, 20);
    throw new Error(`It has version ${version} of the format, and this page reads version ${VERSION}.`);
  }
}

/**
 * @param {any} source
 * @returns {import("./report.js").Report}
 */
export function checkReport(source) {
  checkVersion(source);
  const run = checkFields(source, FIELDS.run, "the run");
  const rows = checkList(source.rows, "rows", checkRow);
  const repeated = rows.map(rowId).find((id, index, ids) => ids.indexOf(id) < index);
  if (repeated) throw new Error(`The row ${repeated} appears twice.`);
  const startup = checkList(source.startup, "startup", (item, at) => checkFields(item, FIELDS.startup, at));
  return { ...run, rows, startup };
}
