import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import * as fc from "fast-check";
import { encodePosition } from "../../../site/board/keeping/codec.js";
import { Game } from "../../../site/board/keeping/game.js";
import { sharedPosition } from "../../../site/board/keeping/links.js";
import { parse, serialise } from "../../../site/board/keeping/save-format.js";
import { withDigit } from "../../../site/lib/grid.js";
import { positionOf, withEntry } from "../../../site/lib/position.js";
import {
  anyPosition,
  EMPTY,
  gamesIn,
  OTHER,
  SOLUTION,
  START,
  savesIn,
  storageOf,
  tabOn,
  withMarks,
} from "./fakes.js";

/** What the page of each release left in the browser. These must open for ever: add samples, never change one. */
const released = (version) =>
  JSON.parse(readFileSync(new URL(`releases/version-${version}.json`, import.meta.url)));

const LAST_PLAYED = withMarks(withEntry(OTHER, 1, 1), 2, 0b1_0010_0010);

function browse(tab) {
  for (let cell = 0; cell < 30; cell++) {
    tab.open(positionOf(withDigit(EMPTY.givens, cell, 5)));
    tab.play(positionOf(tab.game.position.givens, SOLUTION));
  }
}

for (const version of [1, 2]) {
  test(`a tab of version ${version} comes back to its game, and its link opens`, () => {
    const { localStorage, sessionStorage, link } = released(version);
    const local = storageOf(localStorage);
    const tab = tabOn(local, storageOf(sessionStorage));
    assert.deepEqual([tab.game.position, tab.game.mode], [LAST_PLAYED, "marks"]);
    assert.deepEqual(sharedPosition(link), LAST_PLAYED);
    assert.deepEqual(local.items(), localStorage);
    tab.redo();
    assert.deepEqual(tab.game.position, withEntry(LAST_PLAYED, 3, 7));
    for (let step = 0; step < 6; step++) tab.undo();
    assert.equal(tab.game.position.givens, "12.3".padEnd(81, "."));
  });
}

test("a variant of version 2 comes back with its clues and its history", () => {
  const { localStorage, sessionStorage } = released("2-variant");
  const tab = tabOn(storageOf(localStorage), storageOf(sessionStorage));
  const { givens, entries, variant } = tab.game.position;
  assert.deepEqual([givens, entries, variant.title], ["1...............", ".4...2..........", "Small"]);
  assert.deepEqual(variant.constraints, [
    { type: "cage", cells: [1, 5], value: 6 },
    { type: "thermo", cells: [2, 3] },
    { type: "cage", cells: [8, 9], value: 3 },
  ]);
  tab.undo();
  assert.deepEqual(tab.game.position, { ...tab.game.position, entries: ".4..............", variant });
});

test("a game of version 3 comes back with its layers and its history", () => {
  const tab = tabOn(storageOf(released(3).localStorage));
  const { givens, entries, marks, variant } = tab.game.position;
  assert.deepEqual([givens, entries, marks[2]], ["0.....", ".3.....1....", 0b101]);
  assert.deepEqual([variant.shape, variant.layers[0].name], [[2, 3], "shade"]);
  tab.undo();
  tab.undo();
  assert.equal(tab.game.position.entries, ".3..........");
});

test("a save is in version 3 only if one of its steps needs that", () => {
  const plain = tabOn(storageOf(released("2-variant").localStorage)).game;
  const versionOf = (steps) => JSON.parse(serialise(new Game(steps), 0)).version;
  const { position } = plain;
  const fromZero = { ...position, variant: { ...position.variant, digits: [0, 1, 2, 3] } };
  assert.deepEqual([[START], plain.steps, [position, fromZero]].map(versionOf), [2, 2, 3]);
});

test("every version 1 save opens with each step of its history, and again once it is rewritten", () => {
  for (const text of Object.values(released(1).localStorage)) {
    const { past, position, future, mode } = JSON.parse(text);
    for (const game of [parse(text, "a"), parse(serialise(parse(text, "a"), 0), "a")]) {
      assert.deepEqual(game.steps.map(encodePosition), [...past, position, ...future.toReversed()]);
      assert.deepEqual([game.at, game.mode], [past.length, mode]);
    }
  }
});

test("a version 1 history that runs across games does not rewind to an earlier game's solution", () => {
  const shared = gamesIn(storageOf(released(1).localStorage)).find(({ position }) =>
    position.entries.startsWith("..12."),
  );
  assert.deepEqual(shared.steps[shared.at - 1], positionOf(START.givens, SOLUTION));
  assert.equal(shared.beforeMistakes(SOLUTION), null);
});

test("a version 1 game outlives a move in an earlier puzzle of its history", () => {
  const local = storageOf(released(1).localStorage);
  const tab = tabOn(local);
  while (tab.game.position.givens !== START.givens) tab.undo();
  tab.play(withEntry(tab.game.position, 5, 8));
  assert.ok(gamesIn(local).some(({ position }) => position.entries === withEntry(LAST_PLAYED, 3, 7).entries));
});

test("any history survives a save", async () => {
  const edit = fc.oneof(
    anyPosition.map((position) => () => position),
    fc.tuple(fc.nat(80), fc.nat(511)).map((marks) => (position) => withMarks(position, ...marks)),
    fc
      .tuple(fc.nat(80), fc.integer({ min: 1, max: 9 }))
      .map((entry) => (position) => withEntry(position, ...entry)),
  );
  const survives = (edits, at) => {
    const game = new Game([START]);
    for (const change of edits) game.play(change(game.position));
    game.at = at % game.steps.length;
    assert.deepEqual(parse(serialise(game, 0), game.id), game);
  };
  await fc.assert(fc.property(fc.array(edit), fc.nat(), survives), { seed: 1 });
});

test("a long game is saved whole, in a few characters a step", () => {
  const game = new Game([START]);
  for (let step = 1; step < 1500; step++) game.play(withMarks(game.position, 2, (step % 511) + 1));
  const text = serialise(game, 0);
  assert.equal(parse(text, "a").steps.length, 1500);
  assert.ok(text.length < 20 * 1500);
});

test("a damaged or newer save is listed as unreadable and outlives any number of new games", () => {
  const save = serialise(new Game([START]), 0);
  const bad = [
    "",
    "null",
    "[]",
    save.slice(0, -9),
    save.replace(":2,", ":4,"),
    save.replace("p=530", "p=53"),
  ];
  const local = storageOf(Object.fromEntries(bad.map((text, index) => [`ninefold.game.${index}`, text])));
  browse(tabOn(local));
  const saves = savesIn(local);
  saves.list();
  assert.deepEqual(
    [...saves.unreadable].map((id) => local.getItem(`ninefold.game.${id}`)),
    bad,
  );
});

test("a save whose history is damaged is not resumed", () => {
  const text = serialise(new Game([START, withEntry(START, 2, 4)], 1), 0).replace('"past":[', '$&"p=53",');
  const saves = savesIn(storageOf({ "ninefold.game.a": text }));
  assert.equal(saves.read("a"), null);
  assert.deepEqual([...saves.unreadable], ["a"]);
});

test("twenty puzzles that were only looked at are kept, and every game with work in it", () => {
  const local = storageOf(released(1).localStorage);
  const tab = tabOn(local);
  for (let marks = 1; marks <= 25; marks++) tab.open(withMarks(START, 2, marks));
  browse(tab);
  assert.equal(gamesIn(local).length, 4 + 25 + 20);
});

test("undo leads through earlier games while the storage refuses them", () => {
  const errors = [];
  const setItem = () => assert.fail("full");
  const tab = tabOn(Object.assign(storageOf(), { setItem }), storageOf(), (error) => errors.push(error));
  const played = withEntry(START, 2, 4);
  tab.open(START);
  tab.play(played);
  tab.open(OTHER);
  tab.undo();
  assert.deepEqual([tab.game.position, errors.length], [played, 1]);
});
