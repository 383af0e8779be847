/** A game as text. See docs/page.md. */

import { isEmpty, samePuzzle } from "../../lib/position.js";
import { decodePosition, encodePosition } from "./codec.js";
import { Game, hasWork, isOtherPuzzle } from "./game.js";

/**
 * @import { Position } from "../../context.js"
 * @typedef {string | Record<number, string> | [head: number, middle: string, tail: number]} Step
 *   An encoded position, or how it differs from the next one nearer to the present: in single characters, or
 *   in what lies between a head and a tail of these lengths.
 * @typedef {{savedAt: number, played: boolean, position: Position}} Summary
 */

/** Version 1 has no `draft`, and spells out every step. */
const READABLE = [1, 2, 3];
/** A page that reads up to version 2 would pass over these keys of a variant, and show another puzzle. */
const SINCE_VERSION_3 = ["shape", "digits", "grids", "houses", "layers", "automata"];
const MODES = ["givens", "entries", "marks"];
/** Beyond this many characters, a list of them is longer than the position. */
const LARGEST_PATCH = 30;

/** @type {WeakMap<Position, string>} The history is saved at every key press, and hardly changes. */
const encoded = new WeakMap();

/** @param {Position} position */
function encode(position) {
  const text = encoded.get(position) ?? encodePosition(position);
  encoded.set(position, text);
  return text;
}

/** @type {(from: string, to: string) => Step} */
function difference(from, to) {
  const patch = [];
  for (let at = 0; at < to.length && patch.length <= LARGEST_PATCH; at++) {
    if (from[at] !== to[at]) patch.push([at, to[at]]);
  }
  if (from.length === to.length && patch.length <= LARGEST_PATCH) return Object.fromEntries(patch);
  const start = Number(patch[0]?.[0] ?? to.length);
  let tail = 0;
  while (start + tail < Math.min(from.length, to.length) && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  return [start, to.slice(start, to.length - tail), tail];
}

/** @type {WeakMap<Position, {from: Position, step: Step}>} */
const differences = new WeakMap();

/** @type {(from: Position, to: Position) => Step} */
function stepBetween(from, to) {
  const known = differences.get(to);
  const step = known?.from === from ? known.step : difference(encode(from), encode(to));
  differences.set(to, { from, step });
  return step;
}

/** @type {(present: Position, positions: Position[]) => Step[]} Both lists have the nearest last. */
const pack = (present, positions) =>
  positions.map((position, at) => stepBetween(positions[at + 1] ?? present, position));

/** @type {(present: string, steps: Step[]) => Position[]} */
function unpack(present, steps) {
  let text = present;
  const positions = steps.toReversed().map((step) => {
    if (Array.isArray(step)) text = text.slice(0, step[0]) + step[1] + text.slice(text.length - step[2]);
    else text = typeof step === "string" ? step : Object.assign(text.split(""), step).join("");
    return decodePosition(text);
  });
  return positions.reverse();
}

/** @type {(game: Game, savedAt: number) => string} */
export function serialise({ steps, at, position, future, played, mode, draft, setAt, isOwn }, savedAt) {
  const history = { past: pack(position, steps.slice(0, at)), future: pack(position, future.toReversed()) };
  const isNew = steps.some(({ variant }) => variant && SINCE_VERSION_3.some((key) => key in variant));
  const head = { version: isNew ? 3 : 2, savedAt, played, mode, draft, setAt, isOwn };
  return JSON.stringify({ ...head, position: encode(position), ...history });
}

/**
 * Null if the text is damaged or of a later version.
 * @template T
 * @param {string | null} text
 * @param {(fields: any, position: Position) => T} use
 */
function reading(text, use) {
  try {
    const fields = JSON.parse(text ?? "");
    const { version, savedAt, mode, position } = fields;
    const known = READABLE.includes(version) && MODES.includes(mode);
    return known && !Number.isNaN(new Date(savedAt).getTime()) ? use(fields, decodePosition(position)) : null;
  } catch {
    return null;
  }
}

/** @type {(text: string | null) => Summary | null} Skips the history, which is most of the work. */
export const summarise = (text) =>
  reading(text, ({ version, savedAt, played, future }, position) => {
    // Version 1 took a shared game for unplayed until its next move.
    const begun = played || (version === 1 && hasWork(position));
    return { savedAt, position, played: begun && (!isEmpty(position) || future.length > 0) };
  });

/** For a save without `setAt`. A history of version 1 may have gone on to another puzzle. @param {Position[]} steps */
function lastTyped(steps) {
  const at = steps.findLastIndex((step, at) => at > 0 && !samePuzzle(steps[at - 1], step));
  return at > 0 && !isOtherPuzzle(steps[at - 1], steps[at]) ? at : 0;
}

/** @type {(text: string | null, id: string) => Game | null} */
export const parse = (text, id) =>
  reading(text, ({ position, past, future, mode, draft, setAt, isOwn }, present) => {
    const steps = [...unpack(position, past), present, ...unpack(position, future).reverse()];
    return Object.assign(new Game(steps, past.length), {
      id,
      mode,
      draft: Boolean(draft),
      setAt: setAt ?? lastTyped(steps),
      isOwn: Boolean(isOwn),
    });
  });
