import type { Memory } from './memory.js';

const { max, min } = Math;

export const NO_NODE = -1;

const PAGE_BITS = 11;
const PAGE_NODES = 1 << PAGE_BITS;
const SCORE_COUNT = 1 << 13;

// The words that come before a node's position.
const PARENT = 0;
const MOVE_AND_DEPTH = 1;
const NEXT_IN_QUEUE = 2;
const HEADER_SIZE = 3;

const MOVE_BITS = 17;
const MAX_DEPTH = (1 << (31 - MOVE_BITS)) - 1;
/** The sign bit of the same word. */
const PUT_BACK = 1 << 31;

/** Every position that a search has reached, with the way there, and a queue of those not yet expanded. */
export class Tree {
  size = 0;
  /** The node with the lowest score so far, the root aside. */
  best = NO_NODE;

  private readonly stride: number;
  private pages: Int32Array[] = [];
  /** A stack of nodes for each score: among equals the newest goes first, which keeps a plan going. */
  private stacks: Int32Array | null = null;
  private lowestQueued = SCORE_COUNT;
  /** The score of the node that `next` gave last. */
  private lastTaken = 0;
  private bestScore = Infinity;

  constructor(
    private readonly memory: Memory,
    positionSize: number,
  ) {
    this.stride = HEADER_SIZE + positionSize;
  }

  /** Queues a new node. The caller then writes its position at `offsetOf` in `pageOf`. */
  add(parent: number, move: number, depth: number, score: number): number {
    const stacks = (this.stacks ??= this.memory.take(SCORE_COUNT).fill(NO_NODE));
    if ((this.size & (PAGE_NODES - 1)) === 0) this.pages.push(this.memory.take(PAGE_NODES * this.stride));
    const node = this.size++;
    const page = this.pageOf(node);
    const at = this.headerOf(node);
    const stack = max(0, min(score | 0, SCORE_COUNT - 1));
    page[at + PARENT] = parent;
    page[at + MOVE_AND_DEPTH] = (min(depth, MAX_DEPTH) << MOVE_BITS) | move;
    page[at + NEXT_IN_QUEUE] = stacks[stack];
    stacks[stack] = node;
    if (stack < this.lowestQueued) this.lowestQueued = stack;
    if (stack < this.bestScore && parent !== NO_NODE) {
      this.bestScore = stack;
      this.best = node;
    }
    return node;
  }

  /** Takes the queued node with the lowest score, or `NO_NODE`. */
  next(): number {
    const { stacks } = this;
    if (!stacks) return NO_NODE;
    for (let stack = this.lowestQueued; stack < SCORE_COUNT; stack++) {
      const node = stacks[stack];
      if (node === NO_NODE) continue;
      stacks[stack] = this.pageOf(node)[this.headerOf(node) + NEXT_IN_QUEUE];
      this.lowestQueued = this.lastTaken = stack;
      return node;
    }
    return NO_NODE;
  }

  /** Queues the node that `next` gave last again, with `delay` added to its score. */
  putBack(node: number, delay: number): void {
    const stacks = this.stacks!;
    const stack = min((this.lastTaken + delay) | 0, SCORE_COUNT - 1);
    this.pageOf(node)[this.headerOf(node) + MOVE_AND_DEPTH] |= PUT_BACK;
    this.pageOf(node)[this.headerOf(node) + NEXT_IN_QUEUE] = stacks[stack];
    stacks[stack] = node;
  }

  wasPutBack(node: number): boolean {
    return (this.pageOf(node)[this.headerOf(node) + MOVE_AND_DEPTH] & PUT_BACK) !== 0;
  }

  pageOf(node: number): Int32Array {
    return this.pages[node >> PAGE_BITS];
  }

  offsetOf(node: number): number {
    return this.headerOf(node) + HEADER_SIZE;
  }

  parentOf(node: number): number {
    return this.pageOf(node)[this.headerOf(node) + PARENT];
  }

  depthOf(node: number): number {
    return (this.pageOf(node)[this.headerOf(node) + MOVE_AND_DEPTH] >> MOVE_BITS) & MAX_DEPTH;
  }

  moveTo(node: number): number {
    return this.pageOf(node)[this.headerOf(node) + MOVE_AND_DEPTH] & ((1 << MOVE_BITS) - 1);
  }

  /** The nodes from the root to this one, both included. */
  pathTo(node: number): number[] {
    const path: number[] = [];
    for (let on = node; on !== NO_NODE; on = this.parentOf(on)) path.push(on);
    return path.reverse();
  }

  /** The moves that lead from the root to this node. */
  movesTo(node: number): number[] {
    return this.pathTo(node)
      .slice(1)
      .map((on) => this.moveTo(on));
  }

  release(): void {
    for (const page of this.pages) this.memory.giveBack(page);
    if (this.stacks) this.memory.giveBack(this.stacks);
    this.pages = [];
    this.stacks = null;
  }

  /** Releases it, and makes it ready to be filled again. */
  clear(): void {
    this.release();
    this.size = 0;
    this.best = NO_NODE;
    this.bestScore = Infinity;
    this.lowestQueued = SCORE_COUNT;
  }

  private headerOf(node: number): number {
    return (node & (PAGE_NODES - 1)) * this.stride;
  }
}
