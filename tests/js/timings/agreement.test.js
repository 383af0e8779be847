// Whatever was measured, sentence, chart and table agree. They are read here as a visitor would read them.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { breakEvenFigure, ladderFigure, scalingFigure } from "../../../site/timings/analysis/figures.js";
import { quickRows } from "../../../site/timings/runs/quick.js";
import { newRow } from "../../../site/timings/runs/run.js";
import { ENGINES } from "../../../worker/engines.js";
import { reportOf, sampled, startupOf } from "./fakes.js";
import { glanceOf, plain, said, tableOf } from "./rendered.js";

const VERDICT = /(?:at least )?[\d.,]+× (?:faster|slower)|no clear difference/.source;
const UNITS = { ns: 1e-6, µs: 1e-3, ms: 1, s: 1000 };

const measurements = fc
  .record({
    ms: fc.constantFrom(0.002, 0.5, 1, 1.03, 1.2, 7, 140),
    noise: fc.constantFrom(0.01, 0.01, 0.8),
    jitters: fc.array(fc.nat(100), { minLength: 9, maxLength: 9 }),
    count: fc.constantFrom(2, 5, 9, 9, 9),
    status: fc.constantFrom(...Array(8).fill("measured"), "lower-bound", "failed", "waiting"),
  })
  .map(({ ms, noise, jitters, count, status }) => {
    const times = jitters.slice(0, count).map((jitter) => ms * (1 + (noise * jitter) / 100));
    return sampled(["failed", "waiting"].includes(status) ? [] : times, status);
  });
const SCALING = [1, 2, 4].map((size) =>
  newRow({ algorithm: "sliced", runtime: "js", placement: "pool" }, size, "hard-batch"),
);
const lineUps = fc.oneof(
  fc.constant(quickRows({ poolSize: 4 })),
  fc.subarray(ENGINES.map((engine) => newRow(engine, 4))),
);
const reports = fc
  .tuple(
    lineUps.chain((rows) =>
      fc.tuple(...[...rows, ...SCALING].map((row) => measurements.map((each) => ({ ...row, ...each })))),
    ),
    fc.tuple(
      ...["js", "bare", "wheel", "python"].map((runtime) =>
        fc.constantFrom(5, 20, 21, 3000).map((ms) => startupOf(runtime, ms)),
      ),
    ),
  )
  .map(([rows, startup]) => reportOf(rows, startup));

const holds = (name, check) =>
  test(name, () =>
    fc.assert(
      fc.property(reports, (report) => void check(report)),
      { seed: 1, numRuns: 150 },
    ),
  );

const numberIn = (text) => Number(/[\d.,]+/.exec(text)[0].replaceAll(",", ""));
function msIn(text) {
  const [time, unit] = /[\d.,]+ (ns|µs|ms|s)\b/.exec(plain(text));
  return numberIn(time) * UNITS[unit];
}
/** Whether the verdict's factor is the ratio of the two times as printed, give or take their rounding. */
function isRatio(verdict, baselineTime, time) {
  const factor = numberIn(verdict) ** (verdict.includes("slower") ? -1 : 1);
  return Math.abs((factor * msIn(time)) / msIn(baselineTime) - 1) < 0.06;
}
const isNamed = (row, name) => row.name.toLowerCase().includes(name.toLowerCase().replace(/^(the|a) /, ""));

holds("every row is in the table, and a factor there is a ratio to the row that it names", (report) => {
  const groups = tableOf(report);
  assert.ok(groups.flatMap(({ rows }) => rows).length >= report.rows.length - SCALING.length);
  for (const { rows } of groups) {
    for (const { verdict, time, mark, length } of rows.filter((row) => row.verdict)) {
      if (verdict.includes("×"))
        assert.ok(
          rows.some(
            (row) => row.mark && isNamed(row, verdict.split(" than ")[1]) && isRatio(verdict, row.time, time),
          ),
        );
      assert.equal(mark === "bound", time.startsWith("≥"));
      if (mark === "bound") assert.equal(length, 100);
      if (/^(no clear|roughly|not comparable)/.test(verdict)) assert.notEqual(mark, "firm");
    }
  }
});

holds(
  "every claim in a sentence stands in a table, and a clear result is never passed over in silence",
  (report) => {
    const { "Start-up": _, ...topics } = said(report);
    const sentences = Object.values(topics).flat();
    const groups = tableOf(report);
    for (const sentence of sentences) {
      const [, job, claims] = /^On (.+?), .+?, (.+?)\.(?: [A-Z]|$)/.exec(sentence);
      const rows = groups
        .filter(({ heading }) => heading.includes(`on ${job},`))
        .flatMap((group) => group.rows);
      for (const claim of claims.split("; ")) {
        const [, subject, whole, verdict] = new RegExp(
          `^(.+) (?:is|shows) ((${VERDICT}) (?:than|from) .+)$`,
        ).exec(claim);
        const found =
          job === "a hard batch"
            ? scalingFigure(report).table.some(
                ([name, , text]) => isNamed({ name }, subject) && text === verdict,
              )
            : rows.some((row) => isNamed(row, subject) && row.verdict === whole);
        assert.ok(found, claim);
      }
    }
    if (groups.some(({ rows }) => rows.some(({ verdict }) => /^\d/.test(verdict))))
      assert.ok(sentences.length);
  },
);

holds("a step of the ladder is a row of the table, and is drawn alike", (report) => {
  const rows = tableOf(report).flatMap((group) => group.rows);
  const { points } = ladderFigure(report);
  for (const [at, { label, bought, time, mark }] of points.entries()) {
    if (!bought) continue;
    assert.ok(
      rows.some((row) => isNamed(row, label) && row.verdict?.startsWith(bought) && row.mark === mark),
    );
    if (bought.includes("×")) assert.ok(isRatio(bought, points[at - 1].time, time));
  }
});

holds("a point of the scaling chart is firm only where its table has a plain factor", (report) => {
  const { points, table } = scalingFigure(report);
  // A line that has no point says so with a dash for a baseline, or with "not comparable".
  const lines = table.slice(1).filter(([, , verdict]) => !/^(–|not comparable)$/.test(verdict));
  const steps = points.filter((point) => point.x > 1);
  assert.equal(steps.length, lines.length);
  for (const [at, { x, y, mark }] of steps.entries()) {
    const [name, , verdict] = lines[at];
    assert.ok(name.endsWith(`pool of ${x}`));
    assert.equal(mark === "firm", /^\d/.test(verdict));
    if (verdict.includes("×")) assert.ok(isRatio(verdict, `${y} ms`, "1 ms"));
  }
});

holds("break-even has the same runtime ahead in its sentence, its chart and its table", (report) => {
  const { points, table } = breakEvenFigure(report);
  const [headings, ...lines] = table;
  const curves = [...new Set(points.map(({ key }) => key))].map((key) =>
    points.filter((point) => point.key === key),
  );
  const sentences = said(report)["Start-up"] ?? [];
  assert.equal(sentences.length, headings.length - 1);
  for (let at = 1; at < sentences.length; at++) {
    const [early, late = early] = sentences[at]
      .match(/ahead|behind|no clear/g)
      .map((word) => word.replace("no clear", "unclear"));
    const turn = numberIn(sentences[at].split("up to")[1] ?? "0");
    for (const [power, line] of lines.entries()) {
      const standing = line[at + 1].split(", ")[1];
      const [own, baseline] = [curves[at][8 * power], curves[0][8 * power]];
      if (Math.abs(own.x / turn - 1) > 0.05) assert.equal(standing, own.x < turn ? early : late);
      assert.equal(own.mark === "unclear", standing === "unclear");
      if (standing !== "unclear" && Math.abs(own.y - baseline.y) > 1e-9)
        assert.equal(standing === "ahead", own.y < baseline.y);
    }
  }
});

holds("the glance's sentence gives the ratios of its own bars", (report) => {
  const { rows, marks, sentence } = glanceOf(report);
  const SUBJECTS = { "JS, one": "one worker", "JS, pool": "a pool of 4", "Wasm, pool": "wasm in the pool" };
  for (let at = 1; at < rows.length; at++) {
    const subject = SUBJECTS[/^\w+, \w+/.exec(rows[at])[0]];
    const verdict = new RegExp(`${subject} (?:is|shows) (${VERDICT})`).exec(sentence)?.[1] ?? "";
    if (marks[at] !== "bound") assert.equal(marks[at] === "firm", verdict.includes("×"));
    if (verdict.includes("×")) assert.ok(isRatio(verdict, rows[0], rows[at]));
  }
});

holds("no text shows a value that is not one", (report) => {
  const tables = [ladderFigure, breakEvenFigure, scalingFigure].map((figure) => figure(report).table);
  assert.doesNotMatch(
    JSON.stringify([said(report), tableOf(report), glanceOf(report), tables]),
    /NaN|undefined|Infinity|∞/,
  );
});
