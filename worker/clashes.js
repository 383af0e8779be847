/** Clashes among a classic puzzle's digits, for the answers that come without Python. All others come from `violations`. */

const NINE = [...Array(9).keys()];

/** The cells of rows 0 to 8, columns 9 to 17 and boxes 18 to 26. */
export const UNITS = [
  ...NINE.map((row) => NINE.map((at) => 9 * row + at)),
  ...NINE.map((column) => NINE.map((at) => 9 * at + column)),
  ...NINE.map((box) => NINE.map((at) => 3 * (box + 6 * Math.floor(box / 3)) + at + 6 * Math.floor(at / 3))),
];

/**
 * Each digit that a unit holds more than once.
 * @param {string} line 81 digits and dots.
 */
export function clashesIn(line) {
  const clashes = [];
  for (let unit = 0; unit < UNITS.length; unit++) {
    let [seen, repeated] = [0, 0];
    for (const cell of UNITS[unit]) {
      const bit = line[cell] === "." ? 0 : 1 << (line.charCodeAt(cell) & 0xf);
      repeated |= seen & bit;
      seen |= bit;
    }
    for (let digit = 1; repeated >> digit; digit++) {
      if ((repeated >> digit) & 1)
        clashes.push({ unit, digit, cells: UNITS[unit].filter((cell) => line[cell] === `${digit}`) });
    }
  }
  return clashes;
}
