import { download } from "../runtimes/download.js";

/** @returns {Promise<(import("./variants.js").Puzzle & {title: string, exact_count?: number})[]>} The last is a draft. */
export async function variantExamples() {
  const text = await (await download("puzzles/variants.jsonl")).text();
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
