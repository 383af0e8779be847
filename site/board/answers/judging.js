/** "Check my work" and "Reveal a cell", for every puzzle. */

import { counted } from "../../lib/format.js";
import { geometryOf } from "../../lib/geometry.js";
import { BLANK, cellsOf, filledCells, SYMBOLS, withDigit } from "../../lib/grid.js";
import { afresh, digitsOf, isEmpty, withEntry, withErased } from "../../lib/position.js";
import { mistakesIn } from "../keeping/game.js";

/**
 * @import { Asked, Request } from "./inquiry.js"
 * @import { Message } from "./standing.js"
 */

/**
 * A request that judges by a solution: of several, one that agrees with the player as far as it can.
 * @type {(use: (solution: string, ...asked: Parameters<Request>) => ReturnType<Request>) => Request}
 */
const judging = (use) => async (asked, inquiry) => {
  const { genre, position, analysis, signal } = asked;
  if (isEmpty(position)) return () => ({ title: "No puzzle yet", detail: "Type one in, or paste it." });
  await analysis.decided;
  const solution =
    analysis.count < 2
      ? analysis.solutions[0]
      : ((await genre.completion(position, digitsOf(position), signal)) ??
        (await genre.nearest(position, signal)));
  if (solution) return use((await genre.renumbered?.(position, solution)) ?? solution, asked, inquiry);
  return () => ({ tone: "danger", title: "No solution to compare with", detail: "Mend the puzzle first." });
};

export const check = judging(async (solution, { board, position }, inquiry) => () => {
  const entered = filledCells(position.entries).length;
  const wrong = mistakesIn(position, solution);
  if (!entered) return { title: "Nothing to check yet", detail: "You have not filled in any cells." };
  if (!wrong.length) {
    return { tone: "good", title: "No mistakes", detail: `${counted(entered, "entry", "entries")} checked.` };
  }

  const erased = wrong.reduce(withErased, position);
  const actions = [{ label: wrong.length === 1 ? "Erase it" : "Erase them", run: () => board.play(erased) }];
  const sound = board.game.beforeMistakes(solution);
  if (sound) actions.unshift({ label: "Rewind to the first mistake", run: () => board.play(sound) });
  const where =
    wrong.length === 1
      ? `It is in ${geometryOf(position).nameOf(wrong[0])}.`
      : "Each has a flag in its corner.";
  const detail = sound
    ? where
    : `${where} Rewind cannot help: this game's history starts after the first mistake.`;
  /** @type {Message} */
  const reply = {
    tone: "danger",
    title: counted(wrong.length, "wrong entry", "wrong entries"),
    detail,
    actions,
  };
  board.highlight({ cells: wrong.map((cell) => ({ cell, role: "error" })) }, () => {
    if (inquiry.reply !== reply) return;
    inquiry.reply = undefined;
    inquiry.update();
  });
  return reply;
});

/** The symbols that the cell holds in some solution. @type {(cell: number, solution: string, asked: Asked) => Promise<string[]>} */
async function possibleIn(cell, solution, { genre, position, analysis, signal }) {
  if (analysis.count === 1) return [solution[cell]];
  const { values } = geometryOf(position).planeOf(cell);
  const [symbols, givens] = [values.map((digit) => SYMBOLS[digit]), digitsOf(afresh(position))];
  const found = await Promise.all(
    symbols.map((symbol) => genre.completion(position, withDigit(givens, cell, symbol), signal)),
  );
  return symbols.filter((_, at) => found[at]);
}

/** Reveals the cell under the cursor or, if that is right already, the next that is not. */
export const reveal = judging(async (solution, asked) => {
  const { board, genre, position } = asked;
  const digits = digitsOf(position);
  const fromCursor = cellsOf(digits).map((offset) => (board.cursor + offset) % digits.length);
  const cell = fromCursor.find((other) => digits[other] !== solution[other]);
  if (cell === undefined)
    return () => ({ tone: "good", title: "Complete", detail: "There is nothing left to reveal." });
  const possible = await possibleIn(cell, solution, asked);
  return () => {
    const digit = solution[cell];
    if (board.mode === "givens") board.setMode("entries");
    board.play(withEntry(position, cell, SYMBOLS.indexOf(digit), genre.peersOf(cell)));
    board.moveTo(cell);
    const geometry = geometryOf(position);
    const [shown, own, ...choices] = [digit, digits[cell], ...possible].map((each) => geometry.spelt(each));
    const where = `In ${geometry.nameOf(cell)}${own === BLANK ? "" : `, in place of your ${own}`}.`;
    if (possible.length === 1) return { title: `Revealed: ${shown}`, detail: where };
    const choice = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices);
    const detail = `${where} The puzzle has several solutions, with ${choice} there.`;
    return { tone: "warning", title: `One possibility: ${shown}`, detail };
  };
});
