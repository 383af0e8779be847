/**
 * A node is 27 words, by digit * 3 + band, each with a bit for the band's cells where the digit may go.
 * The guesses are those of branching.pxd, and so is the form of a choice: (band * 32 + bit) << 4 | digit.
 */
const ONE = "1".charCodeAt(0);

/** By (band * 32 + bit) * 3 + the peers' band. */
const PEERS = Int32Array.from({ length: 96 * 3 }, (_, index) => {
  const cell = Math.floor(index / 3);
  const bit = cell & 31;
  const column = 0x40201 << (bit % 9);
  const rowAndBox = (0x1ff << (bit - (bit % 9))) | (0x1c0e07 << ((bit % 9) - (bit % 3)));
  return index % 3 === cell >> 5 ? (column | rowAndBox) ^ (1 << bit) : column;
});

/** The cells with at least two candidates, exactly two and exactly three, by band. */
const [open, pairs, triples] = [new Int32Array(3), new Int32Array(3), new Int32Array(3)];

/** @param {number} word */
export const lowestBit = (word) => 31 - Math.clz32(word & -word);

/** @param {number} word */
function popcount(word) {
  const twos = word - ((word >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** @type {(node: Int32Array, text: Uint8Array, at: number) => void} */
export function readPuzzle(node, text, at) {
  node.fill(0);
  for (let band = 0; band < 3; band++) {
    let blank = 0;
    for (let bit = 0; bit < 27; bit++) {
      const digit = text[at + 27 * band + bit] - ONE;
      if (digit < 0) blank |= 1 << bit;
      else node[3 * digit + band] |= 1 << bit;
    }
    for (let word = band; word < 27; word += 3) node[word] |= blank;
  }
}

/** @type {(node: Int32Array, text: Uint8Array, at: number) => void} */
export function writeSolution(node, text, at) {
  for (let digit = 0; digit < 9; digit++) {
    for (let band = 0; band < 3; band++) {
      for (let cells = node[3 * digit + band]; cells; cells &= cells - 1) {
        text[at + 27 * band + lowestBit(cells)] = ONE + digit;
      }
    }
  }
}

/** @param {Int32Array} node */
function tally(node) {
  for (let band = 0; band < 3; band++) {
    let once = 0;
    let twice = 0;
    let thrice = 0;
    let more = 0;
    for (let word = band; word < 27; word += 3) {
      more |= thrice & node[word];
      thrice |= twice & node[word];
      twice |= once & node[word];
      once |= node[word];
    }
    open[band] = twice;
    pairs[band] = twice & ~thrice;
    triples[band] = thrice & ~more;
  }
}

/** @type {(node: Int32Array, cell: number) => number} */
function candidates(node, cell) {
  let digits = 0;
  for (let digit = 0; digit < 9; digit++) digits |= ((node[3 * digit + (cell >> 5)] >> cell) & 1) << digit;
  return digits;
}

/** @type {(words: Int32Array, first: number, cell: number, pairWeight: number) => number} */
function reach(words, first, cell, pairWeight) {
  let total = 0;
  for (let band = 0; band < 3; band++) {
    const near = words[first + band] & PEERS[3 * cell + band];
    total += popcount(near) + pairWeight * popcount(near & pairs[band]);
  }
  return total;
}

/**
 * The cell with two candidates that both reach the most peers; failing that, a crowded one.
 * @param {Int32Array} node
 */
export function mostTelling(node) {
  tally(node);
  const among =
    pairs[0] | pairs[1] | pairs[2] ? pairs : triples[0] | triples[1] | triples[2] ? triples : open;
  let best = 0;
  for (let band = 0; band < 3; band++) {
    for (let left = among[band]; left; left &= left - 1) {
      const cell = 32 * band + lowestBit(left);
      const digits = candidates(node, cell);
      const low = lowestBit(digits);
      const score =
        among === pairs
          ? reach(node, 3 * low, cell, 2) * reach(node, 3 * (31 - Math.clz32(digits)), cell, 2)
          : reach(open, 0, cell, 0);
      best = Math.max(best, (score << 11) | (cell << 4) | low);
    }
  }
  return best & 0x7ff;
}

/**
 * Guessing here meets the solutions in increasing order.
 * @param {Int32Array} node
 */
export function firstOpen(node) {
  tally(node);
  const band = open[0] ? 0 : open[1] ? 1 : 2;
  const cell = 32 * band + lowestBit(open[band]);
  return (cell << 4) | lowestBit(candidates(node, cell));
}
