/** Rules to start from. */

/** @typedef {{language: string, source: string, text: string, look: string}} Draft */

/** @type {Record<string, Draft>} */
export const EXAMPLES = {
  "A prime sum": {
    language: "python",
    source:
      "def rule(*digits):\n    n = sum(digits)\n    return n > 1 and all(\n        n % d for d in range(2, n)\n    )\n",
    text: "The digits add to a prime",
    look: "line",
  },
  "A product": {
    language: "python",
    source: "from math import prod\n\ndef rule(*digits):\n    return prod(digits) == 24\n",
    text: "The digits multiply to 24",
    look: "cage",
  },
  "A long line, as a machine": {
    language: "python",
    source: [
      "start = 0\n",
      "def step(total, digit):\n    # Return None to reject the digit.\n    return (total + digit) % 5\n",
      "def accept(total):\n    return total == 0\n",
    ].join("\n"),
    text: "The digits add to a multiple of 5",
    look: "line",
  },
  "Odd and even by turns, as a pattern": {
    language: "regex",
    source: "[13579]?([2468][13579])*[2468]?",
    text: "Odd and even digits take turns",
    look: "line",
  },
};
