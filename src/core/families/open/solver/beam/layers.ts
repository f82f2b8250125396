import type { Memory } from '../../../../search/memory.js';
import { PositionTable } from '../../../../search/position-table.js';
import { SeenSet } from '../../../../search/seen-set.js';
import { NO_NODE, Tree } from '../../../../search/tree.js';
import type { Hop } from '../codes.js';
import { ODDS_UNIT } from './weights.js';

/** What the beam knows of a position without looking at the board. */
export interface Summary {
  /** The two halves of its hash. */
  high: number;
  low: number;
  /** A hash of its fixed cards alone. */
  family: number;
  /** Its lower bound. */
  bound: number;
}

const SUMMARY_SIZE = 4;
/** A queue has few scores, so costs are coarsened, and counted from the middle. */
const COST_A_SCORE = 4;
const MIDDLE_SCORE = 4096;
/** What a candidate costs more, for the logarithm of its place in its family. */
const CROWDING = 1.8 * ODDS_UNIT;

/** The positions that a beam has kept at each depth, and the candidates for the next. */
export class Layers {
  readonly kept: Tree;
  /** The first node of each layer. */
  readonly starts = [0];
  /** No win through a candidate that was dropped is shorter than this. */
  leastDropped = Infinity;

  private readonly candidates: Tree;
  /** The lowest of the candidates' bounds. */
  private leastBound = Infinity;
  private readonly seen: SeenSet;

  constructor(private readonly memory: Memory) {
    this.kept = new Tree(memory, SUMMARY_SIZE);
    this.candidates = new Tree(memory, SUMMARY_SIZE);
    this.seen = new SeenSet(memory);
  }

  get depth(): number {
    return this.starts.length - 1;
  }

  summaryOf(node: number): Summary {
    return read(this.kept, node);
  }

  /** Hashes are counted from the root's. */
  addRoot(bound: number): void {
    this.seen.add(0, 0);
    this.keep(NO_NODE, 0, { high: 0, low: 0, family: 0, bound });
  }

  /** `cost` may be counted from any position near this depth, so long as it is the same for the whole layer. */
  offer(parent: number, hop: Hop, summary: Summary, cost: number): void {
    if (summary.bound < this.leastBound) this.leastBound = summary.bound;
    write(this.candidates, this.candidates.add(parent, hop, 0, MIDDLE_SCORE + cost / COST_A_SCORE), summary);
  }

  /** Makes the best candidates a layer. They keep the order of their parents, so that neighbours stay alike. */
  addLayer(width: number): void {
    const { candidates } = this;
    const chosen = this.choose(width);
    this.starts.push(this.kept.size);
    for (const node of chosen.sort())
      this.keep(candidates.parentOf(node), candidates.moveTo(node), read(candidates, node));
    if (candidates.next() !== NO_NODE)
      this.leastDropped = Math.min(this.leastDropped, this.depth + this.leastBound);
    this.leastBound = Infinity;
    candidates.clear();
  }

  release(): void {
    for (const table of [this.kept, this.candidates, this.seen]) table.release();
  }

  private keep(parent: number, hop: Hop, summary: Summary): void {
    write(this.kept, this.kept.add(parent, hop, this.depth, 0), summary);
  }

  /** Each further member of a family waits longer, so that the beam does not fill with shuffles of one position. */
  private choose(width: number): Int32Array {
    const { candidates, seen } = this;
    const chosen: number[] = [];
    const familySizes = new PositionTable(this.memory);
    while (chosen.length < width) {
      const node = candidates.next();
      if (node === NO_NODE) break;
      if (!candidates.wasPutBack(node)) {
        const { high, low, family } = read(candidates, node);
        if (!seen.add(high, low)) continue;
        const size = familySizes.get(family, 0) + 1;
        familySizes.set(family, 0, size);
        if (size > 1) {
          candidates.putBack(node, (CROWDING * Math.log(size)) / COST_A_SCORE);
          continue;
        }
      }
      chosen.push(node);
    }
    familySizes.release();
    return Int32Array.from(chosen);
  }
}

function read(tree: Tree, node: number): Summary {
  const page = tree.pageOf(node);
  const at = tree.offsetOf(node);
  return { high: page[at], low: page[at + 1], family: page[at + 2], bound: page[at + 3] };
}

function write(tree: Tree, node: number, { high, low, family, bound }: Summary): void {
  const page = tree.pageOf(node);
  const at = tree.offsetOf(node);
  page[at] = high;
  page[at + 1] = low;
  page[at + 2] = family;
  page[at + 3] = bound;
}
