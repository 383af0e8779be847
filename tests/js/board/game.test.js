import assert from "node:assert/strict";
import test from "node:test";
import { Game } from "../../../site/board/keeping/game.js";
import { positionOf, withEntry, withGiven } from "../../../site/lib/position.js";
import { EMPTY, gamesIn, OTHER, SOLUTION, START, storageOf, tabOn } from "./fakes.js";

test("a move that changes nothing is not a step, and a new move ends redo", () => {
  const game = new Game([START]);
  game.play(withEntry(START, 2, 4));
  game.play(withEntry(START, 2, 4));
  game.at--;
  assert.deepEqual([game.position, game.future.length], [START, 1]);
  game.play(withEntry(START, 2, 1));
  assert.deepEqual(game.future, []);
});

test("redo takes back an undo that left a game, though the earlier game has steps to redo", () => {
  const tab = tabOn(storageOf());
  tab.open(START);
  tab.play(withEntry(START, 2, 4));
  tab.undo();
  tab.open(OTHER);
  tab.undo();
  assert.deepEqual(tab.game.position, START);
  tab.redo();
  assert.deepEqual(tab.game.position, OTHER);
});

test("rewinding keeps a repair, and passes over a solution that the repair took away", () => {
  const sound = withEntry(withGiven(START, 0, "."), 2, 4);
  const wrong = withEntry(sound, 3, 2);
  const steps = [sound, wrong, positionOf(wrong.givens, SOLUTION), withGiven(wrong, 0, 5)];
  assert.deepEqual(new Game(steps, 3).beforeMistakes(SOLUTION), withEntry(START, 2, 4));
});

function play(tab, cells) {
  for (const cell of cells) tab.play(withEntry(tab.game.position, cell, Number(SOLUTION[cell])));
  return tab.game.position;
}

test("undo in Play stops at the puzzle as set, after a reload too, and goes on in Set up", () => {
  const stores = [storageOf(), storageOf()];
  let tab = tabOn(...stores);
  tab.open(EMPTY);
  for (const [cell, given] of [...START.givens].entries())
    tab.setUp(withGiven(tab.game.position, cell, given));
  tab.setMode("entries");
  play(tab, [2, 3, 5]);
  tab = tabOn(...stores);
  for (let times = 0; times < 5; times++) tab.undo();
  assert.deepEqual([tab.game.position, tab.canUndo], [START, false]);
  tab.setMode("givens");
  tab.undo();
  assert.deepEqual(tab.game.position, withGiven(START, 80, "."));
});

test("a game that redo has only passed through is left with all its moves", () => {
  const local = storageOf();
  const tab = tabOn(local);
  tab.open(OTHER);
  const own = tab.game.id;
  tab.open(START);
  const [friends, reached] = [tab.game.id, play(tab, [2, 3, 5, 6, 7])];
  for (let times = 0; times < 6; times++) tab.undo();
  tab.redo();
  tab.resume(own);
  assert.deepEqual(gamesIn(local).find(({ id }) => id === friends).position, reached);
});
