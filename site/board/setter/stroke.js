/** The cells of one drag, with those of any clue that it carries on. Going back takes the last one out. */
export class Stroke {
  isClosed = false;
  /** @type {number[]} Of an area: the cells that going back does not reach. */
  #kept;
  /** @type {number[]} */
  #trail;
  #isArea;

  /**
   * @param {number} cell Where it starts. That is the end of any line that it carries on.
   * @param {{old?: number[], isArea?: boolean, geometry: import("../../lib/geometry.js").Geometry}} options
   */
  constructor(cell, { old = [], isArea = false, geometry: { places } }) {
    const others = old.filter((other) => other !== cell);
    this.#isArea = isArea;
    [this.#kept, this.#trail] = isArea ? [old, [cell]] : [[], [...others, cell]];
    if (!isArea) return;
    const beside = others.filter(
      (other) => Math.hypot(places[other][0] - places[cell][0], places[other][1] - places[cell][1]) === 1,
    );
    // An area has no end, so it is taken back from a tip, or from the cell that came last.
    const back = beside.length === 1 || old.at(-1) === cell ? beside.slice(-1) : [];
    if (back.length) [this.#kept, this.#trail] = [others, [...back, cell]];
  }

  get cells() {
    return [...new Set([...this.#kept, ...this.#trail])];
  }

  /** @type {(cell: number, canClose?: boolean) => void} */
  reach(cell, canClose = false) {
    const trail = this.#trail;
    if (this.isClosed) this.isClosed = cell !== trail.at(-1);
    else if (trail.at(-2) === cell) trail.pop();
    else if (canClose && trail[0] === cell && trail.length > 2) this.isClosed = true;
    else if (this.#isArea ? trail.at(-1) !== cell : !trail.includes(cell)) trail.push(cell);
  }
}
