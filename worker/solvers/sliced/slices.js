/**
 * Deduction on 32 nodes at once, as in slices.pxd: an integer for each digit in each cell, a bit for each lane.
 * These arrays are scratch for one round, so all searches in a thread share them.
 */

/** By digit * 81 + cell. */
const places = new Int32Array(729);
const several = new Int32Array(81);
/** Triads: those across by digit, band, box and row; those down follow, by digit, stack, box and column. */
const DOWN = 243;
const kept = new Int32Array(2 * DOWN);
const rivals = new Int32Array(2 * DOWN);
const matrix = new Int32Array(32);

/** Transposes `matrix`, 32 bits by 32, by exchanging ever smaller blocks. */
function transpose() {
  for (let distance = 16, mask = 0xffff; distance; distance >>= 1, mask ^= mask << distance) {
    for (let row = 0; row < 32; row = (row + distance + 1) & ~distance) {
      const differing = ((matrix[row] >>> distance) ^ matrix[row + distance]) & mask;
      matrix[row + distance] ^= differing;
      matrix[row] ^= differing << distance;
    }
  }
}

/** @type {(at: number, a: number, b: number, c: number) => void} */
function keep(at, a, b, c) {
  kept[at] = a;
  kept[at + 1] = b;
  kept[at + 2] = c;
  rivals[at] = b | c;
  rivals[at + 1] = a | c;
  rivals[at + 2] = a | b;
}

/**
 * Of the nine triads from `at`, keeps those that pair three boxes with three lines.
 * @param {number} at
 * @returns {number} the lanes with a pairing
 */
function pair(at) {
  const a0 = kept[at];
  const a1 = kept[at + 1];
  const a2 = kept[at + 2];
  const b0 = kept[at + 3];
  const b1 = kept[at + 4];
  const b2 = kept[at + 5];
  const c0 = kept[at + 6];
  const c1 = kept[at + 7];
  const c2 = kept[at + 8];
  keep(at, a0 & ((b1 & c2) | (b2 & c1)), a1 & ((b0 & c2) | (b2 & c0)), a2 & ((b0 & c1) | (b1 & c0)));
  keep(at + 3, b0 & ((a1 & c2) | (a2 & c1)), b1 & ((a0 & c2) | (a2 & c0)), b2 & ((a0 & c1) | (a1 & c0)));
  keep(at + 6, c0 & ((a1 & b2) | (a2 & b1)), c1 & ((a0 & b2) | (a2 & b0)), c2 & ((a0 & b1) | (a1 & b0)));
  return kept[at] | rivals[at];
}

/**
 * Finds a box's possible rows and its unblocked columns. A naked single rules out the other two of each.
 * @type {(base: number, corner: number, across: number, down: number) => void}
 */
function scanBox(base, corner, across, down) {
  let left = 0;
  let middle = 0;
  let right = 0;
  for (let row = 0, cell = corner; row < 3; row++, cell += 9) {
    const a = places[base + cell];
    const b = places[base + cell + 1];
    const c = places[base + cell + 2];
    left |= a & ~several[cell];
    middle |= b & ~several[cell + 1];
    right |= c & ~several[cell + 2];
    kept[across + row] = a | b | c;
    // Borrowed for the row's singles, until the pairing fills it.
    rivals[across + row] = (a & ~several[cell]) | (b & ~several[cell + 1]) | (c & ~several[cell + 2]);
  }
  kept[across] &= ~(rivals[across + 1] | rivals[across + 2]);
  kept[across + 1] &= ~(rivals[across] | rivals[across + 2]);
  kept[across + 2] &= ~(rivals[across] | rivals[across + 1]);
  kept[down] = ~(middle | right);
  kept[down + 1] = ~(left | right);
  kept[down + 2] = ~(left | middle);
}

/**
 * @param {number} digit
 * @returns {number} the lanes where the digit still fits
 */
function sweepDigit(digit) {
  const base = 81 * digit;
  const firstDown = DOWN + 27 * digit;
  for (let band = 0; band < 3; band++) {
    const across = 27 * digit + 9 * band;
    for (let box = 0; box < 3; box++) {
      scanBox(base, 27 * band + 3 * box, across + 3 * box, firstDown + 9 * box + 3 * band);
    }
    pair(across);
    for (let box = 0; box < 3; box++) {
      const top = kept[across + 3 * box];
      const middle = kept[across + 3 * box + 1];
      const bottom = kept[across + 3 * box + 2];
      for (let column = 0, at = base + 27 * band + 3 * box; column < 3; column++, at++) {
        kept[firstDown + 9 * box + 3 * band + column] &=
          (places[at] & top) | (places[at + 9] & middle) | (places[at + 18] & bottom);
      }
    }
  }
  return pair(firstDown) & pair(firstDown + 9) & pair(firstDown + 18);
}

/** @typedef {{alive: number, unfinished: number, stalled: number}} Verdict Each is a set of lanes. */

/**
 * Applies the triads to the cells. A digit with no rival triad is forced, and evicts the others.
 * @param {Verdict} verdict
 */
function sweepCells(verdict) {
  let [alive, unfinished, settled, anyOpen] = [verdict.alive, 0, 0, 0];
  for (let cell = 0; cell < 81; cell++) {
    const band = (cell / 27) | 0;
    const stack = ((cell % 9) / 3) | 0;
    const across = 9 * band + 3 * stack + (((cell / 9) | 0) % 3);
    const down = DOWN + 9 * stack + 3 * band + (cell % 3);
    let free = -1;
    let once = 0;
    let twice = 0;
    for (let triads = 0; triads < DOWN; triads += 27) {
      const loose = rivals[across + triads] | rivals[down + triads];
      alive &= free | loose;
      free &= loose;
    }
    for (let triads = 0, at = cell; triads < DOWN; triads += 27, at += 81) {
      const loose = rivals[across + triads] | rivals[down + triads];
      const here = places[at] & kept[across + triads] & kept[down + triads] & (free | ~loose);
      places[at] = here;
      twice |= once & here;
      once |= here;
    }
    alive &= once;
    unfinished |= free;
    anyOpen |= twice;
    settled |= several[cell] & ~twice;
    several[cell] = twice;
  }
  Object.assign(verdict, { alive, unfinished, stalled: anyOpen & ~settled });
}

/**
 * Turns 32 nodes into slices, deduces, and turns them back.
 * @param {Int32Array} words 27 for each lane, by digit * 3 + band
 * @param {number} passes
 * @returns {Verdict}
 */
export function deduce(words, passes) {
  for (let word = 0; word < 27; word++) {
    for (let lane = 0; lane < 32; lane++) matrix[lane] = words[27 * lane + word];
    transpose();
    for (let bit = 0; bit < 27; bit++) places[27 * word + bit] = matrix[bit];
  }
  for (let cell = 0; cell < 81; cell++) {
    let once = 0;
    let twice = 0;
    for (let at = cell; at < 729; at += 81) {
      twice |= once & places[at];
      once |= places[at];
    }
    several[cell] = twice;
  }
  const verdict = { alive: -1, unfinished: 0, stalled: 0 };
  for (let pass = 0; pass < passes; pass++) {
    for (let digit = 0; digit < 9; digit++) verdict.alive &= sweepDigit(digit);
    sweepCells(verdict);
  }
  for (let word = 0; word < 27; word++) {
    for (let bit = 0; bit < 32; bit++) matrix[bit] = bit < 27 ? places[27 * word + bit] : 0;
    transpose();
    for (let lane = 0; lane < 32; lane++) words[27 * lane + word] = matrix[lane];
  }
  return verdict;
}
