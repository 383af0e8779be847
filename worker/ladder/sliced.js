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
 * @typedef {{first: number, bottom: number, top: number, ticket?: Ticket}} Lane Places in the stacks.
 */
import { CELLS } from "../engines.js";
import { choose } from "./sliced/choosing.js";
import { RECORD_BYTES, readRecord, splitRecord, writeRecord } from "./sliced/record.js";
import { rescue } from "./sliced/rescue.js";
import { deduce } from "./sliced/slices.js";
import { toRecords, toSlices } from "./sliced/transpose.js";

const LANES = 32;
const LEVEL = LANES * RECORD_BYTES;
const PATIENCE = 8000;
const PATIENCE_PER_SOLUTION = 16;
const ORDERING_PATIENCE = 30;
const STREAK = 32;

/** @implements {Search} */
class Sliced {
  nodes = 0;
  finished = 0;
  next = 0;
  /** Recent puzzles with several solutions, less a multiple of the others. */
  streak = 0;
  stacks = new Uint8Array((CELLS + 1) * LEVEL);
  words = new Int32Array(this.stacks.buffer);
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
    /** @type {Lane[]} */
    this.lanes = Array.from({ length: LANES }, (_, number) => {
      const first = RECORD_BYTES * number;
      return { first, bottom: first, top: first, ticket: undefined };
    });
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
    lane.bottom = lane.top = lane.first;
    readRecord(this.stacks, lane.top, this.puzzles, CELLS * index);
    this.nodes++;
  }

  /** @type {(lane: Lane, ticket: Ticket) => void} */
  record(lane, ticket) {
    const { index, ordering } = ticket;
    if (ordering || !this.counts[index]) {
      writeRecord(this.stacks, lane.top, this.solutions, CELLS * index);
      ticket.hasSmallest = ticket.inOrder;
    }
    // Proving a solution unique is the quickest way to know that it is the smallest.
    ticket.closed = ordering || ++this.counts[index] === Math.max(this.limit, 2);
  }

  /**
   * The lane moves up to a copy with the chosen digit, and the node below keeps the others.
   * @type {(lane: Lane, ticket: Ticket) => void}
   */
  guess(lane, ticket) {
    const patience = PATIENCE + PATIENCE_PER_SOLUTION * this.counts[ticket.index];
    ticket.inOrder &&= ticket.ends <= ORDERING_PATIENCE;
    if (ticket.ordering ? !ticket.inOrder : 2 * ticket.ends > patience) {
      ticket.closed = ticket.stalled = true;
      return;
    }
    splitRecord(this.stacks, lane.top, lane.top + LEVEL);
    lane.top += LEVEL;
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
      lane.top -= LEVEL;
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
      Object.assign(taker, { ticket, bottom: taker.first, top: taker.first });
      this.stacks.copyWithin(taker.top, giver.bottom, giver.bottom + RECORD_BYTES);
      giver.bottom += LEVEL;
      ticket.lanes++;
      this.nodes++;
    }
  }

  work() {
    const lanesWhere = (/** @type {(ticket: Ticket) => boolean} */ holds) =>
      this.lanes.reduce(
        (set, { ticket }, number) => (ticket && holds(ticket) ? set | (1 << number) : set),
        0,
      );
    toSlices(this.words, this.lanes);
    const verdict = deduce();
    if (verdict.alive & verdict.stalled) choose(lanesWhere((ticket) => ticket.inOrder));
    toRecords(this.words, this.lanes);
    return verdict;
  }

  /** @returns {boolean} false if there was nothing to do */
  round() {
    const busy = this.lanes.some((lane) => lane.ticket);
    if (!busy && this.next === this.counts.length) return false;
    const { alive, unfinished, stalled } = busy ? this.work() : { alive: 0, unfinished: 0, stalled: 0 };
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
