// Wording, on fixed reports.

import assert from "node:assert/strict";
import { test } from "node:test";
import { conclusion } from "../../../site/lesson/meter.js";
import { aboutNoise, unmeasured } from "../../../site/lib/measuring/measurement.js";
import { breakEvenFigure, ladderFigure, scalingFigure } from "../../../site/timings/analysis/figures.js";
import { settle } from "../../../site/timings/analysis/findings.js";
import { toJson } from "../../../site/timings/report/files.js";
import { quickRows } from "../../../site/timings/runs/quick.js";
import { poolSizes } from "../../../site/timings/runs/scaling.js";
import { describe } from "../../../site/timings/views/tables.js";
import { engineId } from "../../../worker/engines.js";
import { measured, reportOf, rowOf, sampled, startupOf } from "./fakes.js";
import { glanceOf, plain, said, tableOf } from "./rendered.js";

const TIMES = {
  "heavy sliced-js-main": 4,
  "heavy sliced-js-worker": 4,
  "heavy sliced-js-pool": 1.25,
  "heavy sliced-bare-worker": 1,
  "heavy sliced-wheel-worker": 1,
  "heavy sliced-wheel-pool": 0.25,
  "light sliced-wheel-worker": 0.01,
  "light sliced-wheel-pool": 0.008,
  "matrix naive-js-main": 10,
  "matrix pruned-js-main": 1,
  "matrix bitmask-js-main": 0.2,
  "matrix sliced-js-main": 0.04,
  "matrix bitmask-bare-main": 0.25,
  "matrix pruned-python-worker": 70,
  "matrix pruned-wheel-worker": 0.5,
};

/** The quick run's own rows. `changes` gives other measurements, and `boots` other start-up times. */
function quick(changes = {}, boots = {}) {
  const rows = quickRows({ poolSize: 4 }).map((row) => {
    const key = `${row.series} ${engineId(row)}`;
    return { ...row, ...(changes[key] ?? measured(TIMES[key])) };
  });
  const startup = Object.entries({ js: 20, bare: 50, wheel: 3020, ...boots });
  return reportOf(
    rows,
    startup.map(([runtime, ms]) => startupOf(runtime, ms)),
  );
}
const marks = ({ points }) => points.map((point) => point.mark);

test("the conclusions follow the measurements and name their baselines, also where JavaScript wins", () => {
  const easyPool = measured(0.008);
  for (const sample of easyPool.samples) sample.computeMs = sample.totalMs / 2;
  assert.deepEqual(said(quick({ "light sliced-wheel-pool": easyPool })), {
    Worker: [
      "On hard puzzles, with the sliced algorithm in JavaScript, one worker shows no clear difference from the main thread. What a worker buys is a page that keeps moving.",
    ],
    Pool: [
      "On hard puzzles, with the sliced algorithm in the wasm wheel, a pool of 4 is 4× faster than one worker.",
      "On easy puzzles, with the sliced algorithm in the wasm wheel, a pool of 4 is 1.3× faster than one worker. Messaging and waiting take 50% of the pool's time.",
    ],
    WebAssembly: [
      "On hard puzzles, with the sliced algorithm in one worker, bare wasm is 4× faster than JavaScript; the wasm wheel is 4× faster than JavaScript.",
      "On the easy set, with the bitmask algorithm on the main thread, bare wasm is 1.3× slower than JavaScript.",
    ],
    Python: [
      "On the easy set, with the pruned algorithm in one worker, the wasm wheel is 140× faster than interpreted Python.",
    ],
    Algorithm: [
      "On the easy set, in JavaScript on the main thread, pruned is 10× faster than naive; bitmask is 5× faster than pruned; sliced is 5× faster than bitmask.",
    ],
    "Start-up": [
      "From a cold start, on hard puzzles in one worker:",
      "Bare wasm took 60 ms to start, and is behind JavaScript up to about 10 puzzles; beyond that it is ahead.",
      "The wasm wheel took 3 s to start, and is behind JavaScript up to about 1,000 puzzles; beyond that it is ahead.",
    ],
  });
});

test("the table takes its placement rows from hard puzzles, and each verdict names its baseline", () => {
  const [placements, counterExample] = tableOf(quick());
  assert.equal(placements.heading, "Change where it runs on hard puzzles, with the sliced algorithm");
  assert.deepEqual(
    placements.rows.map(({ name, verdict, mark }) => `${name}: ${verdict} (${mark})`),
    [
      "JavaScript main thread: baseline (firm)",
      "JavaScript one worker: no clear difference from the main thread (unclear)",
      "JavaScript pool of 4: 3.2× faster than one worker (firm)",
      "Bare wasm one worker: 4× faster than JavaScript (firm)",
      "Wasm wheel one worker: 4× faster than JavaScript (firm)",
      "Wasm wheel pool of 4: 4× faster than one worker (firm)",
    ],
  );
  assert.match(counterExample.heading, /^The counter-example.* on easy puzzles/);
});

test("the glance has four bars and a sentence, and does without the wheel until it is ready", () => {
  assert.deepEqual(glanceOf(quick()), {
    rows: ["JS, main thread 4 ms", "JS, one worker 4 ms", "JS, pool of 4 1.25 ms", "Wasm, pool of 4 250 µs"],
    marks: ["firm", "unclear", "firm", "firm"],
    sentence:
      "Against the main thread, one worker shows no clear difference, a pool of 4 is 3.2× faster, and wasm in the pool is 16× faster.",
    headline: "Wasm, pool of 4: 16× faster than main-thread JS",
  });
  const early = glanceOf(quick({ "heavy sliced-wheel-pool": unmeasured() }));
  assert.equal(early.rows[3], "Wasm, pool of 4 waiting");
  assert.match(early.sentence, /a pool of 4 is 3.2× faster\.$/);
  assert.equal(glanceOf({ rows: quickRows({ poolSize: 4 }) }).sentence, "Measuring…");
});

test("the ladder labels each step with what it bought, and draws no bound or unclear step as firm", () => {
  const figure = ladderFigure(quick({ "matrix naive-js-main": measured(10, "lower-bound") }));
  assert.deepEqual(
    figure.table.slice(1).map((line, at) => plain([...line, marks(figure)[at]].join(" | "))),
    [
      "On the easy set: Naive, JavaScript, main thread | ≥ 10 ms | baseline | bound",
      "Pruned | 1 ms | at least 10× faster | firm",
      "Bitmask | 200 µs | 5× faster | firm",
      "Sliced | 40 µs | 5× faster | firm",
      "On hard puzzles: Sliced, JavaScript, main thread | 4 ms | baseline | firm",
      "One worker | 4 ms | no clear difference | unclear",
      "The wasm wheel | 1 ms | 4× faster | firm",
      "A pool of 4 | 250 µs | 4× faster | firm",
    ],
  );
});

const BREAK_EVENS = [
  [1, 5, "is ahead of JavaScript at every size."],
  [5, 50, "is behind JavaScript at every size."],
  [5, 5, "is ahead of JavaScript up to about 15 puzzles; beyond that it is behind."],
  [3.9, 5, "is ahead of JavaScript up to about 84 puzzles; beyond that there is no clear difference."],
  [3.9, 50, "is behind JavaScript up to about 170 puzzles; beyond that there is no clear difference."],
  [4, 20, "shows no clear difference from JavaScript at any size."],
];
for (const [puzzleMs, bootMs, verdict] of BREAK_EVENS) {
  test(`at ${puzzleMs} ms against 4, after a boot of ${bootMs} ms against 20, bare wasm ${verdict}`, () => {
    const run = quick({ "heavy sliced-bare-worker": measured(puzzleMs) }, { bare: bootMs });
    assert.equal(said(run)["Start-up"][1], `Bare wasm took ${bootMs + 10} ms to start, and ${verdict}`);
  });
}

test("break-even is where the two totals meet", () => {
  const crossings = breakEvenFigure(quick()).crossings.map(({ x, y }) => [x, y]);
  assert.deepEqual(crossings, [
    [10, 70],
    [1000, 4030],
  ]);
});

test("a run of the wheel against interpreted Python alone has a conclusion", () => {
  const run = reportOf([rowOf("pruned-wheel-worker", 0.5), rowOf("pruned-python-worker", 70)]);
  assert.deepEqual(said(run), { Python: said(quick()).Python });
});

test("the conclusions are about the best algorithm, although a full run lists interpreted Python last", () => {
  const ids = ["sliced-wheel-worker", "sliced-wheel-pool", "pruned-python-worker", "pruned-python-pool"];
  const [sentence, ...others] = said(reportOf(ids.map((id) => rowOf(id, 1)))).Pool;
  assert.match(sentence, /with the sliced algorithm in the wasm wheel/);
  assert.deepEqual(others, []);
});

test("algorithms that were compared in two runtimes get a sentence in each", () => {
  const run = quick();
  run.rows.push(rowOf("bitmask-wheel-worker", 0.1));
  assert.deepEqual(said(run).Algorithm, [
    ...said(quick()).Algorithm,
    "On the easy set, in the wasm wheel in one worker, bitmask is 5× faster than pruned.",
  ]);
});

test("a noisy run is said to be so", () => {
  const run = quick();
  assert.equal(aboutNoise(run.rows), "");
  for (const row of run.rows) row.samples[6].totalMs *= 2;
  assert.match(aboutNoise(run.rows), /spans 103% of its median/);
  const many = sampled(Array.from({ length: 400 }, (_, at) => 1 + at / 200));
  assert.match(aboutNoise([many]), /spans 50% of its median/);
});

test("scaling is measured against a pool of one, and an unclear point is not firm", () => {
  const rows = [38, 38, 10].map((ms, at) =>
    rowOf("sliced-wheel-pool", ms, { series: "hard-batch", threads: 2 ** at }),
  );
  assert.deepEqual(marks(scalingFigure(reportOf(rows))), ["firm", "unclear", "firm"]);
  assert.deepEqual(said(reportOf(rows)).Pool, [
    "On a hard batch, with the sliced algorithm in the wasm wheel, a pool of 4 is 3.8× faster than a pool of 1.",
  ]);
});

test("pool sizes thin out and end at the largest", () => {
  assert.deepEqual([2, 5, 16].map(poolSizes), [
    [1, 2],
    [1, 2, 3, 4, 5],
    [1, 2, 3, 4, 6, 8, 12, 16],
  ]);
});

test("the lesson words each kind of verdict, with its baseline", () => {
  const say = (...measurements) => plain(conclusion(["naive", "pruned"], measurements));
  const bound = measured(8, "lower-bound");
  assert.equal(say(measured(8), measured(2)), "Pruned is 4× faster than naive.");
  assert.equal(say(measured(2), measured(8)), "Pruned is 4× slower than naive.");
  assert.equal(say(measured(2), measured(2)), "Pruned shows no clear difference from naive.");
  assert.equal(say(bound, measured(2)), "Pruned is at least 4× faster than naive.");
  assert.equal(say(bound, bound), "Pruned is not comparable with naive.");
  assert.equal(say(bound), "A puzzle takes ≥ 8 ms.");
});

test("a pool that the table has is not measured again by scaling, and has one sentence", () => {
  const between = [1, 2].map((threads) => rowOf("sliced-js-pool", 8 / threads, { series: "batch", threads }));
  const run = reportOf([rowOf("sliced-js-worker", 9), rowOf("sliced-js-pool", 3), ...between]);
  assert.deepEqual(
    scalingFigure(run).points.map(({ x, y, key }) => `${key} ${x} ${y}`),
    ["batch 1 1", "batch 2 2", "batch 4 3"],
  );
  assert.deepEqual(said(run).Pool, [
    "On the easy set, with the sliced algorithm in JavaScript, a pool of 4 is 3× faster than one worker.",
  ]);
});

test("a duel's verdict replaces the run's everywhere, whichever row was picked first, and is not exported", () => {
  const run = quick();
  const exported = toJson(run);
  settle(run.rows[1], run.rows[0], { median: 1.05, low: 1.03, high: 1.07 });
  assert.equal(tableOf(run)[0].rows[1].verdict, "1.05× faster than the main thread, head to head");
  assert.match(said(run).Worker[0], /one worker is 1.05× faster than the main thread/);
  assert.match(glanceOf(run).sentence, /one worker is 1.05× faster/);
  assert.equal(ladderFigure(run).points[5].bought, "1.05× faster");
  assert.equal(toJson(run), exported);
});

test("a lower bound has the longest bar of its group, and is no step forward on the ladder", () => {
  const python = rowOf("pruned-python-worker", 1, measured(12, "lower-bound"));
  const run = reportOf([rowOf("pruned-js-worker", 20), python]);
  const [{ rows }] = tableOf(run);
  assert.deepEqual([rows[1].mark, rows[1].length], ["bound", 100]);
  assert.deepEqual(ladderFigure(run).points, []);
});

test("the glance follows a full run, and has only the status if the run lacks its rows", () => {
  const run = reportOf([rowOf("bitmask-js-main", 6), rowOf("bitmask-js-pool", 2)]);
  assert.equal(glanceOf(run).sentence, "Against the main thread, a pool of 4 is 3× faster.");
  const other = glanceOf(reportOf([rowOf("bitmask-bare-main", 6)]), "Full run finished.");
  assert.deepEqual([other.rows, other.sentence], [[], "Full run finished."]);
});

test("the quick run names both of its workloads", () => {
  assert.match(describe(quick()), /64 puzzles from the hard set, checked .* 32 puzzles from the easy set/);
  assert.doesNotMatch(describe(reportOf([rowOf("bitmask-js-main", 6)])), /hard/);
});
