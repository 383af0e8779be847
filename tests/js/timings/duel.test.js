import assert from "node:assert/strict";
import { test } from "node:test";
import { MACHINES, simulate } from "../../../build/benchmarks/simulated-duel.js";
import { duel } from "../../../site/lib/measuring/duel.js";
import { judgeRatio } from "../../../site/lib/measuring/judgement.js";
import { summarize, summarizeAtAnyTime } from "../../../site/lib/measuring/statistics.js";
import { fakeContender, fakeHost, seededRandom, workloadOf } from "./fakes.js";

const { signal } = new AbortController();

for (const machine of Object.keys(MACHINES)) {
  test(`with ${machine}, twins are tied and 5% is found, 19 times in 20`, async () => {
    const right = { twin: 0, heavier: 0 };
    for (let seed = 0; seed < 20; seed++) {
      right.twin += (await simulate(machine, 1, seed)).text === "no difference over 3%";
      right.heavier += /× slower/.test((await simulate(machine, 1.05, seed)).text);
    }
    assert.ok(right.twin >= 19 && right.heavier >= 19, JSON.stringify(right));
  });
}

/** The exact chance that an interval misses the true median at one look or more, from the walk of a fair coin. */
function chanceOfAMiss(intervalOf, looks) {
  let chances = [1];
  for (let count = 1; count <= looks; count++) {
    const { low, high } = intervalOf(Array.from({ length: count }, (_, at) => at + 1));
    const holds = (below) => count < 6 || (low <= below && below < high);
    chances = [...chances, 0].map(
      (chance, below, all) => (holds(below) * (chance + (all[below - 1] ?? 0))) / 2,
    );
  }
  return 1 - chances.reduce((total, chance) => total + chance);
}

test("over a thousand looks the duel's interval misses less than once in 20, and the table's would not", () => {
  const chance = chanceOfAMiss(summarizeAtAnyTime, 1000);
  assert.ok(chance > 0.02 && chance < 0.05, String(chance));
  assert.ok(chanceOfAMiss(summarize, 1000) > 0.3);
});

test("a verdict needs the whole interval on its side", () => {
  const say = (low, median, high) => judgeRatio({ low, median, high }).text;
  assert.equal(say(1.02, 1.05, 1.09), "1.05× slower");
  assert.equal(say(0.4, 0.5, 0.6), "2× faster");
  assert.equal(say(0.98, 1, 1.02), "no difference over 3%");
  assert.equal(say(1.005, 1.05, 1.09), "no clear difference");
  assert.equal(say(0, 2, Infinity), "no clear difference");
});

test("a duel that noise keeps open ends with its budget, undecided", async () => {
  const [host, random] = [fakeHost(), seededRandom(1)];
  const contenders = [0, 1].map(() => fakeContender(host, () => 1 + 20 * random()));
  const { ratio } = await duel(contenders, workloadOf(1), {
    host,
    signal,
    callMs: 10,
    random,
    budgetMs: 2000,
  });
  assert.equal(judgeRatio(ratio).decided, false);
  assert.ok(host.time > 2000 && host.time < 2500);
});

test("close rivals take batches of one size, so that a call's fixed cost favours neither", async () => {
  const host = fakeHost(0.001);
  const contenders = [1000, 1400].map((leastBatch) => ({
    ...fakeContender(host, () => 0.01, 10),
    leastBatch,
  }));
  const { ratio } = await duel(contenders, workloadOf(20), { host, signal, callMs: 10 });
  assert.equal(judgeRatio(ratio).text, "no difference over 3%");
});

test("a wrong answer ends a duel", async () => {
  const host = fakeHost();
  const sound = fakeContender(host, () => 1);
  const wrong = { solve: (...call) => ({ ...sound.solve(...call), counts: [0] }) };
  await assert.rejects(duel([sound, wrong], workloadOf(1), { host, signal, callMs: 10 }), /Wrong answer/);
});
