// The fields of a report, and the values that each may hold. docs/timings.md says what they mean.

import * as v from "valibot";
import { ALGORITHM_LABELS, PLACEMENT_LABELS, RUNTIMES } from "../../../worker/engines.js";
import { JOBS } from "./report.js";

const MOST_ITEMS = 1000;

/** @type {(least: number, wanted?: string) => v.GenericSchema<number>} */
const amount = (least, wanted = `a number from ${least} to 10^15`) =>
  v.pipe(v.number(wanted), v.minValue(least, wanted), v.maxValue(1e15, wanted));
/** @type {(least: number, wanted?: string) => v.GenericSchema<number>} */
const whole = (least, wanted = `a whole number of at least ${least}`) =>
  v.pipe(amount(least, wanted), v.integer(wanted));
/** @type {<Key extends string>(table: Record<Key, unknown>) => v.GenericSchema<Key>} */
const keyOf = (table) =>
  v.picklist(/** @type {any} */ (Object.keys(table)), `one of ${Object.keys(table).join(", ")}`);
/** @type {<Item>(item: v.GenericSchema<Item>) => v.GenericSchema<Item[]>} */
const list = (item) =>
  v.pipe(v.array(item, "a list"), v.maxLength(MOST_ITEMS, `at most ${MOST_ITEMS} items long`));

const [text, flag, duration] = [v.string("text"), v.boolean("true or false"), amount(0.000001)];
const [algorithm, runtime] = [keyOf(ALGORITHM_LABELS), keyOf(RUNTIMES)];

export const RUN = {
  createdAt: v.pipe(
    text,
    v.check((time) => new Date(time).toJSON() === time, "a time such as 2026-01-31T12:00:00.000Z"),
  ),
  kind: v.picklist(["quick", "full"], "quick or full"),
  finished: flag,
  browser: text,
  cores: whole(1),
  clockStepMs: duration,
  isolated: flag,
  workload: text,
  workloadId: text,
  workloadSize: whole(1),
  limit: whole(1),
};
export const ROW = {
  series: keyOf(JOBS),
  algorithm,
  runtime,
  placement: keyOf(PLACEMENT_LABELS),
  threads: whole(1),
  status: v.picklist(
    ["waiting", "measured", "lower-bound", "failed"],
    "waiting, measured, lower-bound or failed",
  ),
  error: text,
  batch: whole(0),
  nodes: amount(0),
};
export const SAMPLE = { puzzles: whole(1), totalMs: duration, computeMs: amount(0), stallMs: amount(0) };
export const STARTUP = {
  runtime,
  algorithm,
  bytes: whole(0),
  bootMs: amount(0),
  puzzles: whole(1),
  firstRunMs: amount(0),
  warmRunMs: duration,
  // Version 1 has neither.
  callMs: v.optional(duration),
  heapBytes: v.optional(whole(0)),
};

/** @type {<Fields extends v.ObjectEntries>(fields: Fields) => v.ObjectSchema<Fields, string>} */
const object = (fields) => v.object(fields, "an object");
export const REPORT = {
  ...RUN,
  rows: list(object({ ...ROW, samples: list(object(SAMPLE)) })),
  startup: list(object(STARTUP)),
};

/** @typedef {v.InferOutput<v.ObjectSchema<typeof REPORT, string>>} Report */

/**
 * Gives the known fields and no others, or throws an error that names the first fault and its place.
 * @type {<Fields extends v.ObjectEntries>(fields: Fields, source: unknown, place: string)
 *   => v.InferOutput<v.ObjectSchema<Fields, string>>}
 */
export function checked(fields, source, place) {
  const result = v.safeParse(object(fields), source, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue)?.replace(/\.(\d+)/g, "[$1]");
  const fault =
    issue.input === undefined
      ? "is missing"
      : `should be ${issue.message}, but is ${issue.received.slice(0, 40)}`;
  throw new Error(`In ${place}, ${field} ${fault}.`);
}

export const FORMAT = "ninefold-timings";
export const VERSION = 2;

/** @param {any} source */
export function checkVersion(source) {
  if (source?.format !== FORMAT) throw new Error("It is not an export from this panel.");
  if (source.version === 1 || source.version === VERSION) return source;
  const version = String(JSON.stringify(source.version)).slice(0, 20);
  throw new Error(`It has version ${version} of the format, and this page reads versions 1 and ${VERSION}.`);
}
