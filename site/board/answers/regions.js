/** A solution numbers its regions in reading order, and a player numbers them as they like. */

import { geometryOf } from "../../lib/geometry.js";
import { BLANK, SYMBOLS } from "../../lib/grid.js";

/**
 * The solution with the player's numbers. The region that shares most cells with a number gets it first.
 * @type {(position: import("../../context.js").Position, solution: string) => string}
 */
export function renumbered(position, solution) {
  const symbols = [...solution];
  for (const { look, first, count, values } of geometryOf(position).behind) {
    if (look !== "regions") continue;
    /** @type {Map<string, number>} */
    const shared = new Map();
    for (let cell = first; cell < first + count; cell++) {
      const pair = solution[cell] + position.entries[cell];
      if (position.entries[cell] !== BLANK) shared.set(pair, (shared.get(pair) ?? 0) + 1);
    }
    const likeliest = [...shared].sort((one, other) => other[1] - one[1]).map(([pair]) => pair);
    const anyPairs = values.flatMap((from) => values.map((to) => SYMBOLS[from] + SYMBOLS[to]));
    /** @type {Record<string, string>} */
    const numberOf = {};
    for (const [from, to] of [...likeliest, ...anyPairs])
      if (!Object.values(numberOf).includes(to)) numberOf[from] ??= to;
    for (let cell = first; cell < first + count; cell++) symbols[cell] = numberOf[solution[cell]];
  }
  return symbols.join("");
}
