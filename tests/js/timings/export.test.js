import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readReport, toCsv, toJson } from "../../../site/timings/report/files.js";
import { reportOf, rowOf, seededRandom, startupOf } from "./fakes.js";

const read = (text) => readReport(new Blob([text]));
const pinned = (kind) => readFileSync(new URL(`exports/version-1.${kind}`, import.meta.url), "utf8");
const { format, version, ...PINNED } = JSON.parse(pinned("json"));

for (const kind of ["json", "csv"]) {
  test(`a version 1 ${kind} export still opens`, async () => {
    assert.deepEqual(await read(pinned(kind)), PINNED);
  });

  test(`so does the ${kind} with a byte order mark, other line ends and blank lines`, async () => {
    assert.deepEqual(await read(`\ufeff\n${pinned(kind).replaceAll("\r\n", "\n")}\n\n`), PINNED);
  });
}

test("any text survives both formats, and no cell can start a formula", async () => {
  const random = seededRandom(3);
  const pieces = [..."=+-@'\",;\t\r\n <>é1", "true"];
  const text = () =>
    Array.from({ length: random() * 6 }, () => pieces[Math.floor(random() * pieces.length)]).join("");
  for (let round = 0; round < 200; round++) {
    const failed = rowOf("naive-js-main", 1, { status: "failed", samples: [], error: text() });
    const rows = [failed, rowOf("sliced-js-pool", random())];
    const report = { ...reportOf(rows, [startupOf("js", 9)]), workload: text(), browser: text() };
    assert.deepEqual(await read(toJson(report)), report);
    assert.deepEqual(await read(toCsv(report)), report);
    const firstCharacters = toCsv(report).replace(/"([^"]?)(?:[^"]|"")*"/g, (_, first) =>
      first.replace(/[,\n]/, "x"),
    );
    assert.doesNotMatch(firstCharacters, /,[=+\-@\t]/);
  }
});

test("fields that this version does not know are dropped", async () => {
  assert.deepEqual(await read(pinned("json").replace("{", '{"__proto__": {"a": 1}, "extra": 1,')), PINNED);
});

const REFUSALS = [
  ["json", '"version": 1', '"version": 2', /has version 2 of the format, and this page reads version 1/],
  ["json", "ninefold-timings", "other", /not an export from this panel/],
  ["json", /\]\s*\}\s*$/, "", /JSON is damaged/],
  ["json", '"totalMs": 400', '"totalMs": 0', /rows\[0\]\.samples\[0\], totalMs should be a number/],
  ["json", '"totalMs": 400', '"totalMs": 1e999', /totalMs should be a number/],
  ["json", '"cores": 4', '"cores": "4"', /cores should be a whole number/],
  ["json", '"cores": 4,', "", /cores should be .* but is missing/],
  ["json", '"naive"', '"constructor"', /algorithm should be one of naive, /],
  ["json", '"failed"', '"measured"', /measured does not go with 0 samples/],
  ["json", "2026-12-25T", "yesterday", /createdAt should be a time/],
  ["json", '"rows": [', '"rows": [null,', /rows\[0\], series should be/],
  ["json", '"startup"', '"other"', /startup should be a list/],
  ["csv", /,/g, ";", /no longer separated by commas/],
  ["csv", ",30.5,", ',"30,5",', /line 4, totalMs should be a number .* but is "30,5"/],
  ["csv", ",30.5,", ",30,5,", /columns in line 4/],
  ["csv", ",30.5,", ",,", /line 4, totalMs .* is missing/],
  ["csv", ",30.5,", ',30"5,', /Line 4 has a stray quotation mark/],
  ["csv", "T19:00", "T18:00", /Another run begins in line 3/],
  ["csv", /\n.*/s, "\n", /no measurements/],
  ["csv", /.*/s, "", /not an export from this panel/],
];

for (const [kind, from, to, message] of REFUSALS) {
  test(`${kind} with ${from} changed to ${JSON.stringify(to)} is refused with its cause`, () =>
    assert.rejects(read(pinned(kind).replace(from, to)), message));
}

test("a repeated row and an oversized file are refused", async () => {
  await assert.rejects(read(toJson({ ...PINNED, rows: [PINNED.rows[0], PINNED.rows[0]] })), /appears twice/);
  await assert.rejects(read(" ".repeat(11e6)), /larger than 10 MB/);
});
