/** Turns 32 records into slices and back, four bytes of each at a time. */
import { RECORD_BYTES } from "./record.js";
import { places } from "./slices.js";

const matrix = new Int32Array(32);
/** For each bit of a record, its slice. */
const SLICES = Int32Array.from({ length: 8 * RECORD_BYTES }, (_, bit) =>
  bit < 8 * 81 ? 81 * (bit & 7) + (bit >> 3) : bit,
);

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

/** @type {(words: Int32Array, lanes: {top: number}[]) => void} */
export function toSlices(words, lanes) {
  for (let word = 0; word < RECORD_BYTES / 4; word++) {
    for (let lane = 0; lane < 32; lane++) matrix[lane] = words[(lanes[lane].top >> 2) + word];
    transpose();
    for (let bit = 0; bit < 32; bit++) places[SLICES[32 * word + bit]] = matrix[bit];
  }
}

/** @type {(words: Int32Array, lanes: {top: number}[]) => void} */
export function toRecords(words, lanes) {
  for (let word = 0; word < RECORD_BYTES / 4; word++) {
    for (let bit = 0; bit < 32; bit++) matrix[bit] = places[SLICES[32 * word + bit]];
    transpose();
    for (let lane = 0; lane < 32; lane++) words[(lanes[lane].top >> 2) + word] = matrix[lane];
  }
}
