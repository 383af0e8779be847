/**
 * The search of last resort, as in rescue.pxd: an exact cover that branches on the constraint with the fewest
 * options for its past failures, and restarts now and then. A cover holds, in one array, whether each option
 * (cell * 9 + digit) is alive, each constraint's size, and the digits placed.
 */
const SIZE = 729;
const TEXT = SIZE + 324;
const COVERED = 64;
const FIRST_PATIENCE = 50;
const ONE = "1".charCodeAt(0);

const CONSTRAINTS = Array.from({ length: 729 }, (_, option) => {
  const cell = Math.floor(option / 9);
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  const units = [row, 9 + column, 18 + row - (row % 3) + Math.floor(column / 3)];
  return [...units.map((unit) => 81 + 9 * unit + (option % 9)), cell];
});
/** @type {number[][]} */
const OPTIONS = Array.from({ length: 324 }, () => []);
for (const [option, met] of CONSTRAINTS.entries())
  for (const constraint of met) OPTIONS[constraint].push(option);

/** @type {(cover: Uint8Array, option: number) => void} */
function drop(cover, option) {
  if (!cover[option]) return;
  cover[option] = 0;
  for (const constraint of CONSTRAINTS[option]) cover[SIZE + constraint]--;
}

/** @type {(cover: Uint8Array, option: number) => void} */
function take(cover, option) {
  for (const constraint of CONSTRAINTS[option]) {
    for (const rival of OPTIONS[constraint]) drop(cover, rival);
    cover[SIZE + constraint] += COVERED;
  }
  cover[TEXT + Math.floor(option / 9)] = ONE + (option % 9);
}

/**
 * Takes forced options, then gives the constraint to branch on, which may be empty; -1 if all are met.
 * @type {(cover: Uint8Array, failures: Uint32Array) => number}
 */
function settle(cover, failures) {
  for (;;) {
    let best = -1;
    for (let constraint = 0; constraint < 324; constraint++) {
      const spare = cover[SIZE + constraint] - 1;
      if (spare < 0) return constraint;
      if (spare >= COVERED - 1) continue;
      if (best < 0 || spare * failures[best] < (cover[SIZE + best] - 1) * failures[constraint])
        best = constraint;
    }
    if (best < 0 || cover[SIZE + best] > 1) return best;
    take(cover, firstAlive(cover, best));
  }
}

/** @type {(cover: Uint8Array, constraint: number) => number} */
const firstAlive = (cover, constraint) =>
  /** @type {number} */ (OPTIONS[constraint].find((one) => cover[one]));

/**
 * Counts up to `wanted` solutions, and writes each to `solution`.
 * @type {(root: Uint8Array, failures: Uint32Array, wanted: number, solution: Uint8Array) => Generator<void, number>}
 */
function* search(root, failures, wanted, solution) {
  for (let patience = FIRST_PATIENCE; ; patience = Math.floor(1.5 * patience)) {
    const stack = [root.slice()];
    let found = 0;
    for (let deadEnds = 0; deadEnds <= patience + found; ) {
      yield;
      const cover = stack[stack.length - 1];
      const constraint = settle(cover, failures);
      if (constraint >= 0 && cover[SIZE + constraint]) {
        const option = firstAlive(cover, constraint);
        stack.push(cover.slice());
        take(stack[stack.length - 1], option);
        drop(cover, option);
        continue;
      }
      stack.pop();
      if (constraint < 0) {
        solution.set(cover.subarray(TEXT));
        found++;
        deadEnds = 0;
      } else {
        failures[constraint]++;
        deadEnds++;
      }
      if (found === wanted || !stack.length) return found;
    }
  }
}

/**
 * Counts a puzzle's solutions and leaves the smallest in `solution`. Yields before each node.
 * @param {Uint8Array} puzzle whose givens do not clash
 * @param {number} limit
 * @param {Uint8Array} solution
 * @returns {Generator<void, number>}
 */
export function* rescue(puzzle, limit, solution) {
  const failures = new Uint32Array(324).fill(1);
  const settled = new Uint8Array(TEXT + 81).fill(1, 0, SIZE).fill(9, SIZE, TEXT);
  for (const [cell, given] of puzzle.entries()) if (given >= ONE) take(settled, 9 * cell + given - ONE);
  const count = yield* search(settled, failures, limit, solution);
  for (let cell = 0; count && cell < 81; cell++) {
    while (settled[SIZE + cell] < COVERED) {
      const digit = solution[cell] - ONE;
      const lower = settled.slice();
      for (let other = digit; other < 9; other++) drop(lower, 9 * cell + other);
      if (!lower[SIZE + cell] || !(yield* search(lower, failures, 1, solution)))
        take(settled, 9 * cell + digit);
    }
  }
  return count;
}
