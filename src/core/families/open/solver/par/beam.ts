import type { Memory } from '../../../../search/memory.js';
import { PositionTable } from '../../../../search/position-table.js';
import type { Progress, Search } from '../../../../search/search.js';
import { scramble, SeenSet } from '../../../../search/seen-set.js';
import { NO_NODE, Tree } from '../../../../search/tree.js';
import type { OpenState, Rules } from '../../engine.js';
import { CARDS, type Hop, hopOf } from '../codes.js';
import { Links } from '../line/links.js';
import { Features } from './features.js';
import { lowerBound, mustLeave } from './lower-bound.js';

export const TRY = { crowd: 1.5, seed: 1, fam: 0 };
// The words of a node.
const HASH_HIGH = 0;
const HASH_LOW = 1;
const BOUND = 2;
const FAMILY = 3;
const NODE_SIZE = 4;

const STEPS = 16;
const MIDDLE = 4096;

const highHash = (hop: Hop): number => scramble(hop + 0x10000);
const lowHash = (hop: Hop): number => scramble(~hop);

export interface BeamOptions {
  known: readonly Hop[];
  limit?: number;
  positions: number;
  weights: readonly number[];
}

export class Beam implements Search<Hop[]> {
  readonly provesWins = true;
  readonly provesLosses = false;
  positions = 0;
  /** No win through a position that was dropped is shorter than this. */
  leastDropped = Infinity;
  readonly kept: Tree;
  readonly layerStarts = [0];

  private readonly links: Links;
  private readonly features: Features;
  private readonly candidates: Tree;
  private readonly keptHashes: SeenSet;
  private readonly candidateHashes: SeenSet;
  private readonly path = [0];
  private readonly undos: Hop[] = [];
  private depth = 0;
  private next = 0;
  private layerBegan = 0;
  private zero = 0;
  private bestCost = Infinity;
  private knownNode = 0;
  private knownCandidate = NO_NODE;
  private win: Hop[] = [];

  constructor(
    rules: Rules,
    board: OpenState,
    private readonly options: BeamOptions,
    private readonly memory: Memory,
  ) {
    this.links = new Links(rules, board);
    this.features = new Features(this.links);
    this.kept = new Tree(memory, NODE_SIZE);
    this.candidates = new Tree(memory, NODE_SIZE);
    this.keptHashes = new SeenSet(memory);
    this.candidateHashes = new SeenSet(memory);
  }

  advance(positions: number): Progress {
    if (this.kept.size === 0) {
      write(this.kept, this.kept.add(NO_NODE, 0, 0, 0), 0, 0, lowerBound(this.links), 0);
      this.keptHashes.add(0, 0);
      this.zero = this.cost();
    }
    for (const pauseAt = this.positions + positions; this.positions < pauseAt;) {
      if (this.next === this.kept.size) this.startLayer();
      if (this.next === this.kept.size) return 'exhausted';
      if (this.expand(this.next++)) return 'won';
    }
    return 'searching';
  }

  line(): Hop[] {
    return this.win;
  }

  release(): void {
    for (const table of [this.kept, this.candidates, this.keptHashes, this.candidateHashes]) table.release();
  }

  private expand(node: number): boolean {
    const { links, kept, candidates, depth } = this;
    const { known } = this.options;
    this.goTo(node, depth);
    this.positions++;
    const page = kept.pageOf(node);
    const at = kept.offsetOf(node);
    const longest = (this.options.limit ?? known.length) - 2 - depth;
    for (const card of CARDS) {
      if (!links.canPickUp(card)) continue;
      const from = links.under[card];
      const lifted = page[at + BOUND] - Number(mustLeave(links, card, from));
      const undo = hopOf(card, from);
      for (const base of links.tables.basesOf[card]) {
        const hop = hopOf(card, base);
        const isKnown = node === this.knownNode && hop === known[depth] && TRY.seed > 0;
        if ((lifted > longest && !isKnown) || !links.allows(hop)) continue;
        const bound = lifted + Number(mustLeave(links, card, base));
        if (bound > longest) continue;
        if (bound === 0) {
          this.win = [...kept.movesTo(node), hop];
          return true;
        }
        const high = page[at + HASH_HIGH] ^ highHash(hop) ^ highHash(undo);
        const low = page[at + HASH_LOW] ^ lowHash(hop) ^ lowHash(undo);
        if ((!this.candidateHashes.add(high, low) || this.keptHashes.has(high, low)) && !isKnown) continue;
        links.play(hop);
        const cost = this.cost();
        links.play(undo);
        this.positions++;
        if (cost < this.bestCost) this.bestCost = cost;
        const child = candidates.add(node, hop, depth + 1, isKnown ? 0 : MIDDLE + STEPS * (cost - this.zero));
        if (isKnown) this.knownCandidate = child;
        write(
          candidates,
          child,
          high,
          low,
          bound,
          this.features.family + (TRY.fam ? this.features.counts[16] : 0),
        );
      }
    }
    return false;
  }

  private cost(): number {
    const counts = this.features.count();
    const { weights } = this.options;
    let cost = 0;
    for (let index = 0; index < counts.length; index++) cost += weights[index] * counts[index];
    return cost;
  }

  private startLayer(): void {
    const { kept, candidates, options } = this;
    const parents = kept.size - this.layerStarts[this.depth];
    const branching = Math.max(3, (this.positions - this.layerBegan) / parents);
    const layersLeft = Math.max(4, (options.limit ?? options.known.length) - this.depth - 6);
    const width = Math.max(8, (options.positions - this.positions) / layersLeft / branching);
    const chosen = new Uint8Array(candidates.size);
    const families = new PositionTable(this.memory);
    for (let count = 0; count < width;) {
      const node = candidates.next();
      if (node === NO_NODE) break;
      if (!candidates.wasPutBack(node)) {
        const family = candidates.pageOf(node)[candidates.offsetOf(node) + FAMILY];
        const elders = families.get(family, 0);
        families.set(family, 0, elders + 1);
        if (elders > 0) {
          candidates.putBack(node, STEPS * TRY.crowd * Math.log(1 + elders));
          continue;
        }
      }
      chosen[node] = 1;
      count++;
    }
    families.release();
    this.depth++;
    this.layerStarts.push(kept.size);
    for (let node = 0; node < candidates.size; node++) {
      const page = candidates.pageOf(node);
      const at = candidates.offsetOf(node);
      if (!chosen[node]) {
        this.leastDropped = Math.min(this.leastDropped, this.depth + page[at + BOUND]);
        continue;
      }
      const copy = kept.add(candidates.parentOf(node), candidates.moveTo(node), this.depth, 0);
      if (node === this.knownCandidate) this.knownNode = copy;
      write(kept, copy, page[at + HASH_HIGH], page[at + HASH_LOW], page[at + BOUND], 0);
      this.keptHashes.add(page[at + HASH_HIGH], page[at + HASH_LOW]);
    }
    candidates.clear();
    this.candidateHashes.release();
    this.layerBegan = this.positions;
    this.zero = this.bestCost;
    this.bestCost = Infinity;
    this.knownCandidate = NO_NODE;
  }

  /** Takes back moves as far as an ancestor of the node, and plays on from there. */
  private goTo(node: number, depth: number): void {
    const { path, undos, links, kept } = this;
    if (depth < path.length && path[depth] === node) {
      for (; undos.length > depth; path.pop()) links.play(undos.pop()!);
      return;
    }
    this.goTo(kept.parentOf(node), depth - 1);
    undos.push(links.play(kept.moveTo(node)));
    path.push(node);
  }
}

function write(tree: Tree, node: number, high: number, low: number, bound: number, family: number): void {
  const page = tree.pageOf(node);
  const at = tree.offsetOf(node);
  page[at + HASH_HIGH] = high;
  page[at + HASH_LOW] = low;
  page[at + BOUND] = bound;
  page[at + FAMILY] = family;
}
