// Figures and phrases as the page words them.

const TIME_UNITS = /** @type {const} */ ([
  [1000, "s"],
  [1, "ms"],
  [1e-3, "µs"],
  [1e-6, "ns"],
]);

/** @param {number} value @param {number} digits significant ones */
export const formatNumber = (value, digits = 3) =>
  value.toLocaleString("en", { maximumSignificantDigits: digits });

/** @param {number} count */
export const formatCount = (count) => count.toLocaleString("en");

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${formatCount(count)} ${count === 1 ? one : many}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const sentence = (text) => text && `${capitalised(text)}.`;

/** @param {number} ms */
export function timeUnit(ms) {
  return TIME_UNITS.find(([size]) => Number(ms.toPrecision(3)) >= size) ?? TIME_UNITS[3];
}

/** In the unit that suits it, so that no time reads as zero. @param {number} ms */
export function formatTime(ms, digits = 3) {
  const [size, unit] = timeUnit(ms);
  return `${formatNumber(ms / size, digits)}\u00a0${unit}`;
}

/** @param {number} bytes */
export const formatBytes = (bytes) =>
  bytes < 999_500 ? `${formatNumber(bytes / 1e3)}\u00a0kB` : `${formatNumber(bytes / 1e6)}\u00a0MB`;
