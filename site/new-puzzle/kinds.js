/** The kinds on offer, each with its sides. They are among those of _setting/kinds.py, and show before Python is loaded. */

const USUAL = [4, 6, 8, 9, 12, 16];

/** @type {Record<string, [title: string, sides: number[]]>} */
export const KINDS = {
  classic: ["Classic", [...USUAL, 25]],
  killer: ["Killer", USUAL],
  jigsaw: ["Jigsaw", [4, 5, 6, 7, 8, 9, 12, 16]],
  x: ["X", USUAL],
  windoku: ["Windoku", [9, 16]],
  "anti-knight": ["Anti-knight", USUAL],
  thermo: ["Thermo", USUAL],
  arrow: ["Arrow", USUAL],
  kropki: ["Kropki", USUAL],
  xv: ["XV", USUAL],
  sandwich: ["Sandwich", [4, 6, 8, 9, 12]],
  whisper: ["Whisper", USUAL],
  renban: ["Renban", USUAL],
  "greater-than": ["Greater than", USUAL],
  samurai: ["Samurai", [4, 6, 8, 9]],
};
