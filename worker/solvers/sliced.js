/**
 * The sliced solver on 32-bit integers: a depth-first search in each bit. It follows sliced.pxd, so that on
 * puzzles with one solution or none the two visit the same nodes.
 *
 * @import { Search } from "../engines.js"
 *
 * @typedef {object} Ticket A puzzle in progress.
 * @property {number} index
 * @property {boolean} ordering With several solutions counted, it is looking for the smallest.
 * @property {boolean} inOrder Every guess so far was in reading order, so the first solution is the smallest.
 * @property {boolean} hasSmallest
 * @property {number} ends Dead ends and solutions.
 * @property {number} lanes
 * @property {boolean} closed Its lanes should drop their nodes.
 * @property {boolean} stalled It goes to the rescue search.
 *
 * @typedef {{node: Int32Array, stack: Int32Array, bottom: number, top: number, ticket?: Ticket}} Lane
 */
import { CELLS } from "../engines.js";
import { firstOpen, mostTelling, readPuzzle, writeSolution } from "./sliced/node.js";
import { rescue } from "./sliced/rescue.js";
import { deduce } from "./sliced/slices.js";

const LANES = 32;
const WORDS = 27;
const PASSES = 4;
const PATIENCE = 8000;
const PATIENCE_PER_SOLUTION = 16;
const ORDERING_PATIENCE = 30;
const STREAK = 32;

/** @type {(node: Int32Array, from: Int32Array, at: number) => void} */
function restore(node, from, at) {
  for (let word = 0; word < WORDS; word++) node[word] = from[at + word];
}

/** @implements {Search} */
class Sliced {
  nodes = 0;
  finished = 0;
  next = 0;
  /** Recent puzzles with several solutions, less a multiple of the others. */
  streak = 0;
  words = new Int32Array(LANES * WORDS);
  /** @type {{index: number, steps: Generator<void, number>}[]} */
  rescues = [];

  /**
   * @param {Uint8Array} puzzles
   * @param {number} limit
   */
  constructor(puzzles, limit) {
    this.puzzles = puzzles;
    this.limit = limit;
    this.solutions = new Uint8Array(puzzles);
    this.counts = new Uint32Array(puzzles.length / CELLS);
    const stacks = new Int32Array(LANES * CELLS * WORDS);
    /** @type {Lane[]} */
    this.lanes = Array.from({ length: LANES }, (_, number) => ({
      node: this.words.subarray(WORDS * number, WORDS * (number + 1)),
      stack: stacks.subarray(CELLS * WORDS * number),
      bottom: 0,
      top: 0,
      ticket: undefined,
    }));
  }

  /** @type {(lane: Lane, index: number, ordering: boolean) => void} */
  begin(lane, index, ordering) {
    const inOrder = ordering || this.streak > STREAK / 2;
    lane.ticket = {
      index,
      ordering,
      inOrder,
      hasSmallest: false,
      ends: 0,
      lanes: 1,
      closed: false,
      stalled: false,
    };
    lane.bottom = lane.top = 0;
    readPuzzle(lane.node, this.puzzles, CELLS * index);
    this.nodes++;
  }

  /** @type {(lane: Lane, ticket: Ticket) => void} */
  record(lane, ticket) {
    const { index, ordering } = ticket;
    if (ordering || !this.counts[index]) {
      writeSolution(lane.node, this.solutions, CELLS * index);
      ticket.hasSmallest = ticket.inOrder;
    }
    // Proving a solution unique is the quickest way to know that it is the smallest.
    ticket.closed = ordering || ++this.counts[index] === Math.max(this.limit, 2);
  }

  /**
   * The lane takes the chosen digit, and its copy on the stack keeps the others.
   * @type {(lane: Lane, ticket: Ticket) => void}
   */
  guess(lane, ticket) {
    const patience = PATIENCE + PATIENCE_PER_SOLUTION * this.counts[ticket.index];
    ticket.inOrder &&= ticket.ends <= ORDERING_PATIENCE;
    if (ticket.ordering ? !ticket.inOrder : 2 * ticket.ends > patience) {
      ticket.closed = ticket.stalled = true;
      return;
    }
    const { node, stack } = lane;
    const choice = ticket.inOrder ? firstOpen(node) : mostTelling(node);
    const band = choice >> 9;
    const bit = 1 << (choice >> 4);
    const taken = 3 * (choice & 15) + band;
    const sibling = WORDS * lane.top++;
    stack.set(node, sibling);
    stack[sibling + taken] &= ~bit;
    for (let word = band; word < WORDS; word += 3) if (word !== taken) node[word] &= ~bit;
    this.nodes++;
  }

  /**
   * Finds a lane its next node: from its stack, its puzzle's next stage, or a new puzzle.
   * @param {Lane} lane
   */
  refill(lane) {
    const { ticket } = lane;
    if (ticket) ticket.ends++;
    if (ticket && !ticket.closed && lane.top > lane.bottom) {
      restore(lane.node, lane.stack, WORDS * --lane.top);
      this.nodes++;
      return;
    }
    lane.ticket = undefined;
    if (ticket && --ticket.lanes === 0) {
      const { index } = ticket;
      if (ticket.stalled) {
        const part = (/** @type {Uint8Array} */ all) => all.subarray(CELLS * index, CELLS * (index + 1));
        this.rescues.push({ index, steps: rescue(part(this.puzzles), this.limit, part(this.solutions)) });
      } else if (!ticket.ordering) {
        const several = this.counts[index] > 1;
        this.counts[index] = Math.min(this.counts[index], this.limit);
        this.streak = several ? Math.min(this.streak + 1, STREAK) : Math.max(this.streak - 2, 0);
        if (several && !ticket.hasSmallest) this.begin(lane, index, true);
      }
    }
    if (!lane.ticket && this.next < this.counts.length) this.begin(lane, this.next++, false);
  }

  /** With no puzzle left to begin, idle lanes take the oldest nodes from the stacks of busy ones. */
  share() {
    const idle = this.lanes.filter((lane) => !lane.ticket);
    for (const giver of this.lanes) {
      const { ticket } = giver;
      if (!ticket || ticket.closed || ticket.inOrder || giver.bottom === giver.top) continue;
      const taker = idle.pop();
      if (!taker) return;
      Object.assign(taker, { ticket, bottom: 0, top: 0 });
      restore(taker.node, giver.stack, WORDS * giver.bottom++);
      ticket.lanes++;
      this.nodes++;
    }
  }

  /** @returns {boolean} false if there was nothing to do */
  round() {
    const busy = this.lanes.some((lane) => lane.ticket);
    if (!busy && this.next === this.counts.length) return false;
    const { alive, unfinished, stalled } = deduce(this.words, busy ? PASSES : 0);
    for (let number = 0; number < LANES; number++) {
      const lane = this.lanes[number];
      const { ticket } = lane;
      const bit = 1 << number;
      if (ticket && !ticket.closed && alive & bit) {
        if (!(unfinished & bit)) this.record(lane, ticket);
        else if (stalled & bit) this.guess(lane, ticket);
        if (unfinished & bit && !ticket.closed) continue;
      }
      this.refill(lane);
    }
    if (this.next === this.counts.length) this.share();
    return true;
  }

  /** @param {number} budget */
  run(budget) {
    for (const until = this.nodes + budget; this.nodes < until; ) {
      const [waiting] = this.rescues;
      if (waiting) {
        const { done, value } = waiting.steps.next();
        if (done) this.counts[waiting.index] = value;
        if (done) this.rescues.shift();
        else this.nodes++;
      } else if (!this.round()) break;
    }
    const open = [...this.rescues, ...this.lanes.flatMap(({ ticket }) => ticket ?? [])];
    this.finished = Math.min(this.next, ...open.map(({ index }) => index));
    return this.finished === this.counts.length;
  }

  result() {
    return { solutions: this.solutions, counts: this.counts };
  }

  free() {}
}

/** @type {(puzzles: Uint8Array, limit: number) => Search} */
export const start = (puzzles, limit) => new Sliced(puzzles, limit);
