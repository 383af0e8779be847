/**
 * All that differs between a classic puzzle and a variant: who is asked. classic.js needs no Python for its first
 * answer. study.js asks Python and the general kernel, and is loaded when the first variant comes up.
 *
 * @import { Highlights, Position } from "../../context.js"
 * @import { Scene } from "../view/cells.js"
 *
 * @typedef {object} Genre
 * @property {(position: Position, wishes: Wishes) => Analysis} analyse
 *   The earlier analysis if that still serves, and otherwise one that has just begun.
 * @property {(position: Position) => Clashes | undefined} clashes Undefined until they are known.
 * @property {(position: Position, analysis: Analysis, controls: Controls) => Promise<Solved>} solve
 * @property {() => string} engineName Of what `solve` would use.
 * @property {(position: Position, digits: string, signal: AbortSignal) => Promise<string | null>} completion
 *   A solution that has these digits.
 * @property {(position: Position, signal: AbortSignal) => Promise<string | null>} nearest
 *   A solution that keeps many of the entries, when none keeps them all.
 * @property {(analysis: Analysis, settingUp: boolean) => Search | undefined} explanation
 *   How to find out why a puzzle is not proper, if there is a way.
 * @property {(variant: import("../../context.js").Variant, analysis: Analysis) => Promise<string>} [objection]
 *   Why what was not read allows no verdict, or "".
 * @property {(analysis: Analysis) => Search} [needless]
 * @property {import("./inquiry.js").Request} [makeUnique]
 * @property {import("./inquiry.js").Request} [rate]
 * @property {(position: Position, solution: string) => Promise<string>} [renumbered]
 *   With the player's numbers for its regions.
 * @property {(cell: number) => number[]} peersOf The cells that cannot hold the same digit.
 * @property {(position: Position) => number[] | Promise<number[]>} allowed For each blank, the marks that would not clash.
 * @property {(position: Position) => string | Promise<string>} link
 * @property {(position: Position, isLive: boolean) => Partial<Scene>} [scenery]
 * @property {Pick<import("../setter/setter.js").Setter, "hasTool" | "takesKey" | "takesDigit">} [setter]
 *
 * @typedef {{earlier?: Analysis, afresh: boolean, wantsCandidates: boolean, onChange: () => void}} Wishes
 * @typedef {{signal: AbortSignal, onProgress: (progress: {nodes?: number, share?: number}) => void}} Controls
 * @typedef {{count: number, solution: string | null, took: string}} Solved `count` stops at 2.
 * @typedef {{label: string, find: (controls: Controls) => Promise<Finding>}} Search
 *
 * @typedef {Pick<import("../../../worker/api/analysis.js").Analysis, Shared>} Analysis
 *   A puzzle's solutions, filled in as they are found.
 * @typedef {"invalid" | "count" | "exact" | "solutions" | "complete" | "wantsCandidates" | "nodes" | "share"
 *   | "error" | "isDecided" | "decided" | "signal" | "stop" | "countUpTo"} Shared
 *
 * @typedef {object} Clashes
 * @property {number[]} cells
 * @property {number[]} clues
 * @property {string} text The first of them in words, or "".
 * @property {string} amongGivens Likewise, without the entries.
 *
 * @typedef {object} Finding
 * @property {string} [heading]
 * @property {string} [note]
 * @property {Repair[]} [repairs]
 * @property {string[]} [clues] In words.
 * @property {Highlights} [marked]
 * @property {number[]} [differing] The cells in which two solutions differ.
 * @property {boolean} [failed]
 *
 * @typedef {import("../../../worker/api/index.js").Repair} Repair
 */

export {};
