/** The kinds on offer. They are as in _setting/kinds.py, and show before Python is loaded. */

const USUAL = [4, 6, 8, 9, 12, 16];

/**
 * `reach` is the smallest side for each of medium, hard, expert and extreme.
 * @type {Record<string, [title: string, sides: number[], reach: number[]]>}
 */
export const KINDS = {
  classic: ["Classic", [...USUAL, 25], [6, 6, 6, 9]],
  killer: ["Killer", USUAL, [4, 5, 5, 8]],
  jigsaw: ["Jigsaw", [4, 5, 6, 7, 8, 9, 12, 16], [5, 5, 5, 8]],
  x: ["X", USUAL, [5, 5, 6, 7]],
  windoku: ["Windoku", [9, 16], [9, 9, 9, 9]],
  "anti-knight": ["Anti-knight", USUAL, [5, 7, 7, 7]],
  thermo: ["Thermo", USUAL, [4, 4, 5, 7]],
  arrow: ["Arrow", USUAL, [4, 4, 5, 7]],
  kropki: ["Kropki", USUAL, [4, 4, 5, 7]],
  xv: ["XV", USUAL, [5, 4, 5, 9]],
  sandwich: ["Sandwich", [4, 6, 8, 9, 12], [4, 5, 5, 7]],
  whisper: ["Whisper", USUAL, [4, 4, 5, 7]],
  renban: ["Renban", USUAL, [4, 4, 5, 7]],
  "greater-than": ["Greater than", USUAL, [6, 4, 5, 7]],
  samurai: ["Samurai", [4, 6, 8, 9], [4, 6, 6, 8]],
};

const NOT_IN_A_SAMURAI = ["jigsaw", "sandwich", "anti-knight"];

/** @param {string[]} kinds */
export const goTogether = (...kinds) =>
  !(kinds.includes("samurai") && kinds.some((kind) => NOT_IN_A_SAMURAI.includes(kind)));

/** Classic with another kind adds nothing. @type {(kinds: string[], side: number, level: number) => boolean} */
export function reaches(kinds, side, level) {
  const others = kinds.filter((kind) => kind !== "classic");
  return (others.length ? others : kinds).every((kind) => side >= (KINDS[kind][2][level - 1] ?? 0));
}
