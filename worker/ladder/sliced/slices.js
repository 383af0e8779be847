/**
 * Deduction on 32 nodes at once, as in slices.pxd: an integer for each digit in each cell, a bit for each lane.
 * These arrays are scratch for one round, so all searches in a thread share them.
 */
const PASSES = 3;

/** By digit * 81 + cell. The rest of a record's bits follow. */
export const places = new Int32Array(768);
export const CHOICE = 736;
/** The cell has more than one candidate; at most two; at most three. */
export const [several, pairs, triples] = [new Int32Array(81), new Int32Array(81), new Int32Array(81)];
const taken = new Int32Array(81);
/** By digit * 9 + box. */
const loose = new Int32Array(81);
/** One digit's triads: those across by band, box and row; those down follow, by stack, box and column. */
const DOWN = 27;
const kept = new Int32Array(2 * DOWN);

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
  kept[at] = a0 & ((b1 & c2) | (b2 & c1));
  kept[at + 1] = a1 & ((b0 & c2) | (b2 & c0));
  kept[at + 2] = a2 & ((b0 & c1) | (b1 & c0));
  kept[at + 3] = b0 & ((a1 & c2) | (a2 & c1));
  kept[at + 4] = b1 & ((a0 & c2) | (a2 & c0));
  kept[at + 5] = b2 & ((a0 & c1) | (a1 & c0));
  kept[at + 6] = c0 & ((a1 & b2) | (a2 & b1));
  kept[at + 7] = c1 & ((a0 & b2) | (a2 & b0));
  kept[at + 8] = c2 & ((a0 & b1) | (a1 & b0));
  return kept[at] | kept[at + 1] | kept[at + 2];
}

/**
 * Leaves the cells that other digits took. A naked single rules out the box's other rows and columns.
 * @type {(base: number, corner: number, isLoose: number, across: number, down: number) => void}
 */
function scanBox(base, corner, isLoose, across, down) {
  let left = 0;
  let middle = 0;
  let right = 0;
  let anyRow = 0;
  let twoRows = 0;
  for (let row = 0, cell = corner; row < 3; row++, cell += 9) {
    const a = places[base + cell] & ~(taken[cell] & isLoose);
    const b = places[base + cell + 1] & ~(taken[cell + 1] & isLoose);
    const c = places[base + cell + 2] & ~(taken[cell + 2] & isLoose);
    places[base + cell] = a;
    places[base + cell + 1] = b;
    places[base + cell + 2] = c;
    left |= a & ~several[cell];
    middle |= b & ~several[cell + 1];
    right |= c & ~several[cell + 2];
    kept[across + row] = a | b | c;
    // Borrowed for the row's singles.
    kept[down + row] = (a & ~several[cell]) | (b & ~several[cell + 1]) | (c & ~several[cell + 2]);
    twoRows |= anyRow & kept[down + row];
    anyRow |= kept[down + row];
  }
  for (let row = 0; row < 3; row++) kept[across + row] &= (kept[down + row] | ~anyRow) & ~twoRows;
  kept[down] = ~(middle | right);
  kept[down + 1] = ~(left | right);
  kept[down + 2] = ~(left | middle);
}

/**
 * Of a box's rows or columns, keeps those with a place on one of the kept crossing lines.
 * @type {(lines: number, first: number, apart: number, crossing: number, along: number) => void}
 */
function possible(lines, first, apart, crossing, along) {
  const a = kept[crossing];
  const b = kept[crossing + 1];
  const c = kept[crossing + 2];
  for (let line = 0, at = first; line < 3; line++, at += apart) {
    kept[lines + line] &= (places[at] & a) | (places[at + along] & b) | (places[at + 2 * along] & c);
  }
}

/** @param {number} at */
const twoOf = (at) => (kept[at] & kept[at + 1]) | (kept[at + 2] & (kept[at] | kept[at + 1]));

/**
 * Clears a box's dropped lines. With one of each left, the digit takes a cell.
 * @type {(base: number, corner: number, across: number, down: number) => number} Gives the other lanes.
 */
function take(base, corner, across, down) {
  const isLoose = twoOf(across) | twoOf(down);
  for (let row = 0; row < 3; row++) {
    for (let column = 0, cell = corner + 9 * row; column < 3; column++, cell++) {
      const here = places[base + cell] & kept[across + row] & kept[down + column];
      places[base + cell] = here;
      taken[cell] |= here & ~isLoose;
    }
  }
  return isLoose;
}

/**
 * Pairs the rows, the columns, and the rows again.
 * @param {number} digit
 * @returns {number} the lanes where the digit still fits
 */
function sweepDigit(digit) {
  const base = 81 * digit;
  let alive = -1;
  for (let band = 0; band < 3; band++) {
    const [corner, across, down] = [27 * band, 9 * band, DOWN + 3 * band];
    for (let box = 0; box < 3; box++) {
      scanBox(base, corner + 3 * box, loose[9 * digit + 3 * band + box], across + 3 * box, down + 9 * box);
    }
    pair(across);
    for (let box = 0; box < 3; box++)
      possible(down + 9 * box, base + corner + 3 * box, 1, across + 3 * box, 9);
  }
  for (let stack = 0; stack < 3; stack++) pair(DOWN + 9 * stack);
  for (let band = 0; band < 3; band++) {
    const [corner, across, down] = [27 * band, 9 * band, DOWN + 3 * band];
    for (let box = 0; box < 3; box++)
      possible(across + 3 * box, base + corner + 3 * box, 9, down + 9 * box, 1);
    alive &= pair(across);
    for (let box = 0; box < 3; box++) {
      loose[9 * digit + 3 * band + box] = take(base, corner + 3 * box, across + 3 * box, down + 9 * box);
    }
  }
  return alive;
}

/**
 * Clears the taken cells of other digits, counts each cell's candidates, and says how each lane stands.
 * @param {number} fitting the lanes where every digit still fits
 */
function judge(fitting) {
  let [alive, unfinished, settled, anyOpen] = [fitting, 0, 0, 0];
  for (let cell = 0; cell < 81; cell++) {
    const box = 3 * ((cell / 27) | 0) + (((cell % 9) / 3) | 0);
    let [once, twice, thrice, more] = [0, 0, 0, 0];
    for (let digit = 0; digit < 9; digit++) {
      const here = places[81 * digit + cell] & ~(taken[cell] & loose[9 * digit + box]);
      places[81 * digit + cell] = here;
      more |= thrice & here;
      thrice |= twice & here;
      twice |= once & here;
      once |= here;
    }
    alive &= once & ~(twice & taken[cell]);
    unfinished |= ~taken[cell];
    settled |= several[cell] & ~twice;
    anyOpen |= twice;
    several[cell] = twice;
    pairs[cell] = ~thrice;
    triples[cell] = ~more;
  }
  return { alive, unfinished, stalled: anyOpen & ~settled };
}

/** @returns {{alive: number, unfinished: number, stalled: number}} each a set of lanes */
export function deduce() {
  let alive = -1;
  taken.fill(0);
  loose.fill(-1);
  for (let pass = 0; pass < PASSES; pass++) {
    for (let cell = 0; cell < 81; cell++) {
      let once = 0;
      let twice = 0;
      for (let at = cell; at < 729; at += 81) {
        twice |= once & places[at];
        once |= places[at];
      }
      several[cell] = twice & ~taken[cell];
    }
    for (let digit = 0; digit < 9; digit++) alive &= sweepDigit(digit);
  }
  return judge(alive);
}
