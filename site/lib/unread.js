/** No verdict on a puzzle that was not read whole, unless the clues that were read bear it out. */

import { sentence } from "./format.js";

/**
 * Why there is none, or "".
 * @param {import("../context.js").Context["backend"]} backend
 * @param {import("../context.js").Variant} variant
 * @param {{count: number, solution?: string | null}} found What the clues that were read give.
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export async function objectionTo(backend, { warnings, solution: stored }, { count, solution }, signal) {
  if (!warnings.length) return "";
  const known = { unread: warnings, stored: stored ?? null, count, solution: solution ?? null };
  const { value } = await backend.python("formats.objection", known, { signal, pinned: true });
  return sentence(value);
}
