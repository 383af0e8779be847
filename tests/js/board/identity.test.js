// Any order of moves in up to three tabs, against a model that knows nothing of ids or saves: a forest of
// positions, in which opening a puzzle plants a tree and a move adds a leaf.

import assert from "node:assert/strict";
import test from "node:test";
import * as fc from "fast-check";
import { encodePosition } from "../../../site/board/keeping/codec.js";
import { BLANK, CELLS, EMPTY_LINE } from "../../../site/lib/grid.js";
import { positionOf, withGiven } from "../../../site/lib/position.js";
import { EMPTY, gamesIn, OTHER, START, storageOf, tabOn, withMarks } from "./fakes.js";

/** No puzzle here has a given in this cell, so its marks can make each position unlike any other. */
const SPARE = 5;

class World {
  local = storageOf();
  tabs = [];
  /** Each position that holds somebody's work, with the one that it was made from. */
  parents = new Map();
  /** Those of them that the player has not given up. */
  owed = new Set();
  /** Those that were typed in Set up. */
  typed = new Set();
  #stamps = 0;

  constructor() {
    this.addTab();
  }

  addTab(session = storageOf()) {
    this.tabs = [...this.tabs, { session, tab: tabOn(this.local, session), undone: new Set() }].slice(-3);
  }

  made(base, parent) {
    const position = withMarks(base, SPARE, ++this.#stamps);
    this.parents.set(encodePosition(position), parent && encodePosition(parent));
    this.owed.add(encodePosition(position));
    return position;
  }

  lineage(key) {
    return key ? [...this.lineage(this.parents.get(key)), key] : [];
  }

  /** A move gives up only what the player has just undone, with no other game between, and never a given. */
  giveUpFutureOf({ tab, undone }) {
    const present = encodePosition(tab.game.position);
    for (const key of tab.game.future.map(encodePosition)) {
      const lineage = this.lineage(key);
      assert.ok(lineage.includes(present), "redo leads only to moves made from here");
      const since = lineage.slice(lineage.indexOf(present) + 1);
      if (since.every((step) => undone.has(step) && !this.typed.has(step))) this.owed.delete(key);
    }
  }

  /** Runs `leave`, after which the game left must be among the earlier games: where it was, or at its end. */
  leaving(tab, leave) {
    const [left, end] = [tab.game.position, tab.game.steps.at(-1)].map(encodePosition);
    leave();
    const listed = gamesIn(this.local).map(({ position }) => encodePosition(position));
    if (this.owed.has(left))
      assert.ok(listed.includes(left) || listed.includes(end), "the game that was left is listed");
  }

  check() {
    const games = [...gamesIn(this.local), ...this.tabs.map(({ tab }) => tab.game)];
    const histories = games.map(({ steps }) => steps.map(encodePosition));
    const kept = new Set(histories.flat());
    for (const key of this.owed) assert.ok(kept.has(key), "no work disappears");
    for (const history of histories) {
      assert.deepEqual(history, this.lineage(history.at(-1)), "a history holds one game, whole");
    }
  }
}

const ACTIONS = {
  play(world, page) {
    const { tab } = page;
    if (tab.game.position.givens === EMPTY_LINE) return;
    tab.setMode("entries");
    world.giveUpFutureOf(page);
    tab.play(world.made(tab.game.position, tab.game.position));
  },
  typeOver(world, { tab }) {
    const { position } = tab.game;
    const typed = world.made(position.givens === START.givens ? OTHER : START, position);
    world.typed.add(encodePosition(typed));
    tab.setMode("givens");
    tab.endDraft();
    if (position.givens === EMPTY_LINE) tab.setUp(typed);
    else world.leaving(tab, () => tab.setUp(typed));
  },
  typeOn(world, { tab }) {
    const { position } = tab.game;
    const typed = world.made(withGiven(position, 80, position.givens[80] === "1" ? 2 : 1), position);
    world.typed.add(encodePosition(typed));
    tab.setMode("givens");
    // While a puzzle is being typed, an undo is how a given is taken back.
    if (tab.game.future.length) tab.endDraft();
    tab.setUp(typed);
  },
  startPlaying: (_, { tab }) => tab.setMode("entries"),
  openShared: (world, { tab }) => world.leaving(tab, () => tab.open(world.made(START))),
  openBare: (world, { tab }) => world.leaving(tab, () => tab.open(START)),
  clear: (world, { tab }) => world.leaving(tab, () => tab.open(EMPTY)),
  browse(world, { tab }) {
    world.leaving(tab, () => {
      for (const cell of CELLS.slice(10, 32))
        tab.open(positionOf(`${BLANK.repeat(cell)}1`.padEnd(81, BLANK)));
    });
  },
  resume(world, { tab }, choice) {
    const games = gamesIn(world.local).filter(({ id }) => id !== tab.game.id);
    const game = games[choice % games.length];
    if (!game) return;
    world.leaving(tab, () => tab.resume(game.id));
    assert.deepEqual(tab.game.position, game.position);
  },
  undo(_, { tab, undone }, choice) {
    for (let times = 0; times <= choice % 6; times++) {
      const { game } = tab;
      const { position, mode } = game;
      tab.undo();
      if (tab.game !== game) undone.clear();
      else if (game.position !== position) undone.add(encodePosition(position));
      if (tab.game === game && mode !== "givens")
        assert.equal(game.position.givens, position.givens, "Play keeps the givens");
    }
  },
  redo: (_, { tab }) => tab.redo(),
  reload(world, page) {
    const before = page.tab.game;
    page.tab = tabOn(world.local, page.session);
    page.undone.clear();
    const { steps, at, mode } = page.tab.game;
    if (!before.isExample) assert.deepEqual([steps, at, mode], [before.steps, before.at, before.mode]);
  },
  newTab(world, { session }, choice) {
    if (world.tabs.length < 3) world.addTab(choice % 2 ? storageOf(session.items()) : storageOf());
  },
};

const weighted = [...Object.keys(ACTIONS), ...Array(3).fill(["play", "undo", "redo"]).flat()];
const anyAction = fc.tuple(fc.constantFrom(...weighted), fc.nat(2), fc.nat(30));

test("under any order of play, typing, open, clear, undo, reload and other tabs, no move and no given is lost", async () => {
  const holds = (actions) => {
    const world = new World();
    for (const [name, place, choice] of actions) {
      const page = world.tabs[place % world.tabs.length];
      const { game } = page.tab;
      ACTIONS[name](world, page, choice);
      if (name !== "undo" && page.tab.game !== game) page.undone.clear();
      world.check();
    }
  };
  const runs = { seed: 1, numRuns: Number(process.env.NINEFOLD_RUNS ?? 80) };
  await fc.assert(fc.property(fc.array(anyAction, { maxLength: 40, size: "max" }), holds), runs);
});
