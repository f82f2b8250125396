// The positions that a search has reached. Of two with the same cards left, the earlier can become the later by
// drawing, so the later is not kept. Kings in the talon are left out of that comparison, since they block nothing.
import { countBits } from '../../../search/bits.js';
import type { Memory } from '../../../search/memory.js';
import { scramble } from '../../../search/seen-set.js';
import { NO_NODE, Tree } from '../../../search/tree.js';
import { turnsUntil } from './time.js';

export interface Position {
  table: number;
  talon: number;
  time: number;
  /** How many it took to get here, draws and redeals included. */
  moves: number;
}

// The words of a node.
const TABLE = 0;
const TALON = 1;
const TIME = 2;
const NEXT_IN_BUCKET = 3;
const WORDS = 4;

const FIRST_BUCKETS = 1 << 10;

export class Positions {
  readonly tree: Tree;
  /** A hash table by the cards left, each bucket being a chain of nodes. */
  private buckets: Int32Array = new Int32Array(0);

  /** Where `countsMoves`, an earlier position replaces a later one only if the draws between them are no loss. */
  constructor(
    private readonly memory: Memory,
    private readonly talonKings: number,
    private readonly countsMoves: boolean,
  ) {
    this.tree = new Tree(memory, WORDS);
  }

  at(node: number): Position {
    const page = this.tree.pageOf(node);
    const at = this.tree.offsetOf(node);
    return {
      table: page[at + TABLE],
      talon: page[at + TALON],
      time: page[at + TIME],
      moves: this.tree.depthOf(node),
    };
  }

  add(parent: number, step: number, { table, talon, time, moves }: Position, score: number): void {
    if (this.tree.size >= this.buckets.length) this.grow();
    const node = this.tree.add(parent, step, moves, score);
    const page = this.tree.pageOf(node);
    const at = this.tree.offsetOf(node);
    page[at + TABLE] = table;
    page[at + TALON] = talon;
    page[at + TIME] = time;
    this.link(node);
  }

  /** Whether a node other than `own` is at least as good. */
  hasBetter({ table, talon, time, moves }: Position, own = NO_NODE): boolean {
    const { tree } = this;
    let rival = tree.size > 0 ? this.buckets[this.bucketOf(table, talon)] : NO_NODE;
    while (rival !== NO_NODE) {
      const page = tree.pageOf(rival);
      const at = tree.offsetOf(rival);
      const hasSameCards =
        page[at + TABLE] === table && ((page[at + TALON] ^ talon) & ~this.talonKings) === 0;
      if (hasSameCards && page[at + TIME] <= time && rival !== own) {
        if (!this.countsMoves) return true;
        const shared = page[at + TALON] & talon;
        const turns = turnsUntil(time, shared) - turnsUntil(page[at + TIME], shared);
        const extraKings = countBits(page[at + TALON] ^ shared);
        if (tree.depthOf(rival) + turns + extraKings <= moves) return true;
      }
      rival = page[at + NEXT_IN_BUCKET];
    }
    return false;
  }

  release(): void {
    this.tree.release();
    this.replaceBuckets(new Int32Array(0));
  }

  private bucketOf(table: number, talon: number): number {
    return scramble(table ^ scramble(talon & ~this.talonKings)) & (this.buckets.length - 1);
  }

  private link(node: number): void {
    const page = this.tree.pageOf(node);
    const at = this.tree.offsetOf(node);
    const bucket = this.bucketOf(page[at + TABLE], page[at + TALON]);
    page[at + NEXT_IN_BUCKET] = this.buckets[bucket];
    this.buckets[bucket] = node;
  }

  private grow(): void {
    this.replaceBuckets(this.memory.take(Math.max(FIRST_BUCKETS, this.buckets.length * 4)).fill(NO_NODE));
    for (let node = 0; node < this.tree.size; node++) this.link(node);
  }

  private replaceBuckets(buckets: Int32Array): void {
    if (this.buckets.length > 0) this.memory.giveBack(this.buckets);
    this.buckets = buckets;
  }
}
