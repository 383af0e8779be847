/** Chooses a cell to guess at for 32 lanes at once, as in choosing.pxd. */
import { CHOICE, pairs, places, several, triples } from "./slices.js";

const PLACES = 5;
/** How many open cells are among each cell and its peers: by binary place, then by cell. */
const scores = new Int32Array(PLACES * 81);
const NUMBERS = [...Array(81).keys()];
/** For each cell, the seven triads that make it up with its peers: each as its first cell and its step. */
const TRIADS = Int32Array.from(
  NUMBERS.flatMap((cell) => {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const [top, left] = [row - (row % 3), column - (column % 3)];
    return [
      ...[0, 1, 2].map((down) => [9 * (top + down) + left, 1]),
      ...[3, 6].map((right) => [9 * row + ((left + right) % 9), 1]),
      ...[3, 6].map((down) => [9 * ((top + down) % 9) + column, 9]),
    ].flat();
  }),
);

function countOpenPeers() {
  for (let cell = 0; cell < 81; cell++) {
    let [ones, twos, fours, eights, sixteens] = [0, 0, 0, 0, 0];
    for (let triad = 14 * cell; triad < 14 * cell + 14; triad += 2) {
      const a = several[TRIADS[triad]];
      const b = several[TRIADS[triad] + TRIADS[triad + 1]];
      const c = several[TRIADS[triad] + 2 * TRIADS[triad + 1]];
      const high = (a & b) | (c & (a ^ b));
      const carry = ones & (a ^ b ^ c);
      const toFours = (twos & high) | (carry & (twos ^ high));
      sixteens |= eights & fours & toFours;
      eights ^= fours & toFours;
      fours ^= toFours;
      twos ^= high ^ carry;
      ones ^= a ^ b ^ c;
    }
    scores[cell] = ones;
    scores[81 + cell] = twos;
    scores[162 + cell] = fours;
    scores[243 + cell] = eights;
    scores[324 + cell] = sixteens;
  }
}

/**
 * In the free lanes, narrows the cells to the wanted ones, if that leaves any.
 * @type {(wanted: Int32Array, at: number, free: number) => void}
 */
function prefer(wanted, at, free) {
  let found = 0;
  for (let cell = 0; cell < 81; cell++) found |= several[cell] & wanted[at + cell];
  for (let cell = 0; cell < 81; cell++) several[cell] &= wanted[at + cell] | ~(found & free);
}

/** @param {number} inOrder the lanes that take their first open cell */
export function choose(inOrder) {
  countOpenPeers();
  prefer(pairs, 0, ~inOrder);
  prefer(triples, 0, ~inOrder);
  for (let place = PLACES - 1; place >= 0; place--) prefer(scores, 81 * place, ~inOrder);
  places.fill(0, CHOICE, CHOICE + 8);
  for (let cell = 0, seen = 0; cell < 81; seen |= several[cell++]) {
    const choice = (Math.floor(cell / 9) << 4) | (cell % 9);
    for (let bit = 0; bit < 8; bit++) places[CHOICE + bit] |= several[cell] & ~seen & -((choice >> bit) & 1);
  }
}
