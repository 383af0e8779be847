/**
 * The step of a clock in milliseconds. Browsers coarsen `performance.now()`, by up to a millisecond.
 * @param {() => number} [now]
 */
export function clockStep(now = () => performance.now()) {
  let smallest = Number.POSITIVE_INFINITY;
  for (let tick = 0; tick < 5; tick++) {
    const before = now();
    let after = before;
    while (after === before) after = now();
    smallest = Math.min(smallest, after - before);
  }
  return Number(smallest.toPrecision(2));
}
