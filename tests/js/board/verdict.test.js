// Any order of the verdict's buttons, moves and late answers, against a model that knows only what was last
// pressed and whether the engines have had time since.

import assert from "node:assert/strict";
import test from "node:test";
import * as fc from "fast-check";
import { Count } from "../../../site/board/answers/count.js";
import { Inquiry } from "../../../site/board/answers/inquiry.js";
import { activityOf, offersOf, tallyOf, verdictOf } from "../../../site/board/answers/standing.js";
import { later } from "../../../site/board/on-demand.js";
import { digitsOf, positionOf } from "../../../site/lib/position.js";
import { SOLUTION, START, storageOf, tabOn, withMarks } from "./fakes.js";

await later();

const TOTAL = 25_000;
const rest = () => new Promise(setImmediate);

/** Answers nothing until it is told to. A call that was aborted may fail, or answer all the same. */
class Engines {
  calls = [];

  answer(value, signal) {
    return new Promise((resolve, reject) =>
      this.calls.push({ signal, reject, answer: () => resolve(value) }),
    );
  }

  async release(isWanted, late = "answer") {
    const released = this.calls.filter(isWanted);
    this.calls = this.calls.filter((call) => !isWanted(call));
    for (const call of released) call[call.signal.aborted ? late : "answer"](call.signal.reason);
    await rest();
    return released.length;
  }
}

function genreOn(engines) {
  return {
    analyse({ givens }, { earlier, afresh, wantsCandidates, onChange }) {
      if (!afresh && earlier?.givens === givens) return earlier;
      const search = (limit, signal) =>
        engines.answer({ count: Math.min(limit, TOTAL), solution: SOLUTION }, signal);
      const analysis = Object.assign(new Count({ givens }, search, onChange), { wantsCandidates, nodes: 1 });
      const prove = async () => {
        await analysis.decided;
        await engines.answer(null, analysis.signal);
        analysis.signal.throwIfAborted();
        analysis.complete = true;
        onChange();
      };
      prove().catch(() => {});
      return analysis;
    },
    solve: (_, __, { signal }) => engines.answer({ count: 2, solution: SOLUTION, took: "" }, signal),
    completion: (_, __, signal) => engines.answer(SOLUTION, signal),
    clashes: () => ({ cells: [], clues: [], text: "", amongGivens: "" }),
    explanation: () => undefined,
    engineName: () => "Slow",
  };
}

class World {
  engines = new Engines();
  tab = tabOn(storageOf());
  model = { last: "", isBusy: false, decided: false, proved: false, counted: false, stopped: false };

  constructor() {
    const { tab } = this;
    tab.open(START);
    this.board = {
      genre: genreOn(this.engines),
      mode: "givens",
      showsCandidates: true,
      game: tab.game,
      get position() {
        return tab.game.position;
      },
      play: (position) => {
        tab.play(position);
        this.inquiry.follow();
      },
      endPreview() {},
    };
    this.inquiry = new Inquiry(this.board, () => {
      this.shown = { ...verdictOf(this.inquiry), tally: tallyOf(this.inquiry) };
      [this.activity, this.offers] = [activityOf(this.inquiry), offersOf(this.inquiry)];
    });
    this.inquiry.follow();
  }

  expected() {
    const { last, isBusy, decided, proved, counted, stopped } = this.model;
    const count = counted ? "25,000 solutions" : "At least 1,000 solutions";
    const unproved = stopped ? /^Stopped/ : /^Finding/;
    const several = [count, proved ? /show their true/ : unproved];
    if (last === "solve")
      return isBusy ? ["Solving…", /Slow/] : ["Multiple solutions", new RegExp(`^${count};`)];
    if (last === "cancel") return ["Cancelled", /as you left it/];
    if (last === "check" && !isBusy) return [this.isFull ? "No mistakes" : "Nothing to check yet", /./];
    if (last === "countOn") return several;
    if (!decided) return [stopped ? "Stopped" : "Checking…", /./];
    return this.isFull ? ["Complete", /./] : several;
  }

  get isFull() {
    return !digitsOf(this.board.position).includes(".");
  }

  check() {
    const { shown, activity, offers, model } = this;
    const [title, detail] = this.expected();
    assert.equal(shown.title, title);
    assert.match(shown.detail, detail);
    assert.equal(
      Boolean(activity),
      Boolean(model.isBusy) || !(model.stopped || model.proved),
      "Stop shows while work goes on",
    );
    assert.equal(offers.countAgain, model.stopped);
    if (model.counted) assert.equal(shown.tally, "Exactly 25,000 solutions.");
  }

  ask(name) {
    const { model } = this;
    this.inquiry[name]();
    Object.assign(model, { last: name, isBusy: name, stopped: model.stopped && model.decided });
  }
}

const FRESH = { last: "", isBusy: false, decided: false, proved: false, counted: false, stopped: false };

const ACTIONS = {
  solve: (world) => world.ask("solve"),
  check: (world) => world.ask("check"),
  countOn: (world) => world.offers.countOn && world.ask("countOn"),
  countAgain({ offers, inquiry, model }) {
    if (!offers.countAgain) return;
    inquiry.countAgain();
    Object.assign(model, FRESH);
  },
  stop({ activity, inquiry, model }) {
    if (!activity) return;
    inquiry.stop();
    model.stopped ||= !model.isBusy || !model.decided;
    if (model.isBusy !== "countOn") model.last = model.isBusy === "solve" ? "cancel" : "";
    model.isBusy = false;
  },
  move({ board, model }) {
    board.play(withMarks(positionOf(board.position.givens), 2, (board.position.marks[2] % 511) + 1));
    Object.assign(model, { last: "", isBusy: model.isBusy === "countOn" && "countOn" });
  },
  edit({ board, model }) {
    board.play(positionOf(board.position.givens[0] === "." ? START.givens : `.${START.givens.slice(1)}`));
    Object.assign(model, FRESH);
  },
  lateAnswers: ({ engines }) => engines.release(({ signal }) => signal.aborted),
  lateFailures: ({ engines }) => engines.release(({ signal }) => signal.aborted, "reject"),
  async decide({ engines, model }) {
    if (model.isBusy || model.decided || model.stopped) return;
    await engines.release(() => true);
    model.decided = true;
  },
  async settle({ engines, model }) {
    while (await engines.release(() => true));
    if (model.isBusy === "countOn") Object.assign(model, { counted: true, last: "countOn" });
    if (!model.stopped) model.decided = model.proved = true;
    model.isBusy = false;
  },
};

async function holds(names) {
  const world = new World();
  for (const name of names) {
    await ACTIONS[name](world);
    await rest();
    world.check();
  }
}

test("under any order of its buttons, the verdict says what the model does", async () => {
  const names = fc.array(fc.constantFrom(...Object.keys(ACTIONS), "stop", "decide"), {
    maxLength: 25,
    size: "max",
  });
  const examples = [
    [["solve", "stop", "countAgain", "settle"]],
    [["solve", "settle", "countOn", "settle"]],
    [["decide", "stop", "check", "settle"]],
  ];
  const numRuns = Number(process.env.NINEFOLD_RUNS ?? 500);
  await fc.assert(fc.asyncProperty(names, holds), { seed: 1, numRuns, examples });
});
