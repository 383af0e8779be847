/** A node outside the slices, as in record.pxd: a byte for each cell's digits 1 to 8, the nines, and a choice. */
export const RECORD_BYTES = 96;
const NINES = 81;
const CHOICE = 92;
const ONE = "1".charCodeAt(0);

/** @type {(stacks: Uint8Array, record: number, text: Uint8Array, at: number) => void} */
export function readRecord(stacks, record, text, at) {
  for (let byte = NINES; byte < CHOICE; byte++) stacks[record + byte] = 0;
  for (let cell = 0; cell < 81; cell++) {
    const digit = text[at + cell] - ONE;
    const digits = (1 << digit) | (digit >> 31);
    stacks[record + cell] = digits;
    stacks[record + NINES + (cell >> 3)] |= ((digits >> 8) & 1) << (cell & 7);
  }
}

/** @type {(stacks: Uint8Array, record: number, text: Uint8Array, at: number) => void} */
export function writeRecord(stacks, record, text, at) {
  for (let cell = 0; cell < 81; cell++) text[at + cell] = ONE + 31 - Math.clz32(stacks[record + cell] || 256);
}

/**
 * The child takes the chosen cell's lowest digit, and the record keeps the others.
 * @type {(stacks: Uint8Array, record: number, child: number) => void}
 */
export function splitRecord(stacks, record, child) {
  const cell = 9 * (stacks[record + CHOICE] >> 4) + (stacks[record + CHOICE] & 15);
  const digits = stacks[record + cell];
  stacks.copyWithin(child, record, record + RECORD_BYTES);
  stacks[record + cell] = digits & (digits - 1);
  stacks[child + cell] = digits & -digits;
  stacks[child + NINES + (cell >> 3)] &= ~(1 << (cell & 7));
}
