import assert from "node:assert/strict";
import { test } from "node:test";
import { variantsOf } from "../../../worker/api/variants.js";
import { boards, fakeBackend, LEETCODE, pack, SLOW, SOLVED, text } from "./fakes.js";

const engine = (placement, algorithm = "bitmask") => ({ algorithm, runtime: "js", placement });
const PLACEMENTS = ["main", "worker", "pool"];

test("every placement gives the same answers and nodes, and leaves the puzzles alone", async (t) => {
  const { backend } = fakeBackend(t);
  const lines = boards(300);
  const puzzles = pack(...lines);
  const results = [];
  for (const placement of PLACEMENTS) {
    const { computeMs, totalMs, ...rest } = await backend.solve(engine(placement), puzzles, { limit: 3 });
    assert.ok(computeMs > 0 && computeMs <= totalMs);
    results.push(rest);
  }
  assert.deepEqual(new Set(results[0].counts), new Set([0, 1, 2, 3]));
  assert.deepEqual(results, [results[0], results[0], results[0]]);
  assert.equal(text(puzzles), lines.join(""));
});

test("workers start on demand, and a batch reaches them all", async (t) => {
  const { backend, workers } = fakeBackend(t);
  await backend.solve(engine("main"), pack(LEETCODE));
  assert.equal(workers.length, 0);
  await backend.solve(engine("worker"), pack(LEETCODE));
  assert.equal(workers.length, 1);
  await backend.prepare(engine("pool"));
  for (const worker of workers) worker.requests.length = 0;
  await backend.solve(engine("pool"), pack(...boards(50)));
  assert.equal(workers.filter((worker) => worker.requests.includes("solve")).length, 3);
});

test("a worker that is slow to start holds nobody up", async (t) => {
  const { backend, workers } = fakeBackend(t);
  await backend.prepare(engine("pool", "naive"), { poolSize: 1 });
  const push = workers.push.bind(workers);
  workers.push = (worker) => push(Object.assign(worker, { deaf: true }));
  assert.equal((await backend.solve(engine("pool"), pack(...boards(50)))).finished, 50);
  assert.equal(workers.length, 3);
});

for (const placement of PLACEMENTS) {
  test(`${placement}: an empty batch`, async (t) => {
    const { finished, cutOff } = await fakeBackend(t).backend.solve(engine(placement), pack());
    assert.deepEqual([finished, cutOff], [0, false]);
  });

  test(`${placement}: a budget cuts a search off`, async (t) => {
    const { backend } = fakeBackend(t);
    const result = await backend.solve(engine(placement, "naive"), pack(SLOW), { maxNodes: 3000 });
    assert.deepEqual([result.cutOff, result.finished], [true, 0]);
    assert.ok(result.nodes >= 3000 && result.nodes <= 3 * 3000);
  });

  test(`${placement}: a job cancels, and the same workers take the next`, async (t) => {
    const { backend, workers } = fakeBackend(t);
    await backend.prepare(engine(placement));
    const started = workers.length;
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    const slow = backend.solve(engine(placement, "naive"), pack(SLOW), options);
    await assert.rejects(slow, { name: "AbortError" });
    assert.equal(text((await backend.solve(engine(placement), pack(LEETCODE))).solutions), SOLVED);
    assert.equal(workers.length, started);
  });

  test(`${placement}: a short job gets past a long one`, async (t) => {
    const { backend } = fakeBackend(t);
    const controller = new AbortController();
    const slow = backend.solve(engine(placement, "naive"), pack(SLOW), { signal: controller.signal });
    assert.equal(text((await backend.solve(engine(placement), pack(LEETCODE))).solutions), SOLVED);
    controller.abort();
    await assert.rejects(slow, { name: "AbortError" });
  });
}

test("a settled split cancels its other parts", async (t) => {
  const { backend, workers } = fakeBackend(t);
  await backend.prepare(engine("pool"));
  await backend.solve(engine("pool"), pack(".".repeat(81)), { limit: 1 });
  assert.ok(workers.some((worker) => worker.requests.includes("cancel")));
});

test("a crash is reported with its cause, and the worker is replaced", async (t) => {
  const { backend, workers } = fakeBackend(t);
  const states = [];
  backend.onStatus(({ state }) => states.push(state));
  await backend.prepare(engine("worker"));
  workers[0].deaf = true;
  const lost = backend.solve(engine("worker"), pack(LEETCODE));
  workers[0].dispatchEvent(Object.assign(new Event("error"), { message: "out of memory" }));
  await assert.rejects(lost, /crashed: out of memory/);
  assert.equal((await backend.solve(engine("worker"), pack(LEETCODE))).counts[0], 1);
  assert.deepEqual(states, ["loading", "ready", "failed", "loading", "ready"]);
});

test("the watchdog gives up on a silent worker", async (t) => {
  const { backend, workers } = fakeBackend(t);
  t.mock.timers.enable({ apis: ["setInterval"] });
  await backend.prepare(engine("worker"));
  t.mock.timers.tick(600_000);
  assert.equal(backend.status("js").state, "ready");
  workers[0].deaf = true;
  const lost = backend.solve(engine("worker"), pack(LEETCODE));
  await new Promise(setImmediate);
  t.mock.timers.tick(70_000);
  await assert.rejects(lost, /silent for 60 s/);
});

test("a variant's search goes to the same workers, under the same watchdog", async (t) => {
  const { backend, workers } = fakeBackend(t);
  t.mock.timers.enable({ apis: ["setInterval"] });
  await backend.prepare(engine("worker"));
  workers[0].deaf = true;
  const lost = variantsOf(backend).search(Int32Array.of(4, 1), { poolSize: 1 });
  t.mock.timers.tick(70_000);
  await assert.rejects(lost, /silent for 60 s/);
  assert.deepEqual([workers.length, workers[0].requests.at(-1), backend.busy], [1, "search", false]);
});

test("a bad request names its fault", async (t) => {
  const { backend } = fakeBackend(t);
  const puzzle = pack(LEETCODE);
  await assert.rejects(backend.solve({ ...engine("main"), runtime: "wheel" }, puzzle), /no engine/);
  await assert.rejects(backend.solve(engine("main"), puzzle.subarray(1)), /81 bytes/);
  await assert.rejects(backend.solve(engine("main"), puzzle, { limit: 0 }), /limit/);
  await assert.rejects(backend.solve(engine("pool"), puzzle, { poolSize: 1.5 }), /pool size/);
  await assert.rejects(backend.solve(engine("worker"), pack("x".repeat(81))), /only the digits/);
});

test("solutions can take the place of their puzzles", async (t) => {
  const { backend } = fakeBackend(t);
  for (const size of [2, 300]) {
    const puzzles = pack(...boards(size));
    const { solutions } = await backend.solve(engine("pool", "sliced"), puzzles);
    await backend.solve(engine("pool", "sliced"), puzzles, { into: puzzles });
    assert.deepEqual(puzzles, solutions);
  }
});
