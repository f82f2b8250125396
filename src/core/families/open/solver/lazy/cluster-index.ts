import type { Memory } from '../../../../search/memory.js';
import { NO_NODE, type Tree } from '../../../../search/tree.js';
import * as clusters from './cluster.js';
import type { Cluster } from './cluster.js';

const { CLUSTER_SIZE, RANK_WORDS_AT } = clusters;
const { imul, max } = Math;

/** After a node's cluster comes a link to the next node of its chain. */
const NEXT = CLUSTER_SIZE;
const SUPERSEDED = -2;
const FIRST_LENGTH = 1 << 12;

/** The cluster being looked up. */
const asked = new Int32Array(CLUSTER_SIZE);

// How it stands to another. Two that adjoin differ in the seatings of one rank alone, so their union is a cluster.
const [UNRELATED, HELD, HOLDS, ADJOINS] = [0, 1, 2, 3];

export const NODE_SIZE = CLUSTER_SIZE + 1;

/**
 * The clusters of a tree, chained by their fixed cards and foundations. It compares them whole, so no verdict
 * rests on a hash.
 */
export class ClusterIndex {
  comparisons = 0;

  private chains: Int32Array | null = null;

  /** If it `merges`, it keeps clusters that adjoin as one. */
  constructor(
    private readonly memory: Memory,
    private readonly tree: Tree,
    private readonly merges: boolean,
  ) {}

  /**
   * False if a cluster seen before holds every member of this one. Otherwise the caller must `add` it, because
   * it supersedes the older clusters that it holds.
   */
  admits(cluster: Cluster): boolean {
    const { tree, chains } = this;
    cluster.save(asked, 0);
    if (!chains) return true;
    const chain = chainOf(asked, 0, chains);
    let linkPage = chains;
    let linkAt = chain;
    for (let node = chains[chain]; node !== NO_NODE; node = linkPage[linkAt]) {
      const page = tree.pageOf(node);
      const at = tree.offsetOf(node);
      this.comparisons++;
      const relation = relationTo(page, at);
      if (relation === HELD) {
        // A cluster that held this one is likely to hold the next, so it goes to the front.
        linkPage[linkAt] = page[at + NEXT];
        this.link(node, chains);
        return false;
      }
      if (relation === HOLDS || (relation === ADJOINS && this.merges)) {
        for (let index = RANK_WORDS_AT; index < CLUSTER_SIZE; index++) asked[index] |= page[at + index];
        linkPage[linkAt] = page[at + NEXT];
        page[at + NEXT] = SUPERSEDED;
      } else {
        linkPage = page;
        linkAt = at + NEXT;
      }
    }
    return true;
  }

  /** Stores the cluster that was admitted last. */
  add(node: number): void {
    const page = this.tree.pageOf(node);
    const at = this.tree.offsetOf(node);
    for (let index = 0; index < CLUSTER_SIZE; index++) page[at + index] = asked[index];
    this.link(node, !this.chains || node >= this.chains.length ? this.grow(node) : this.chains);
  }

  /** Whether a later cluster holds all of this node's, which then needs no expanding. */
  isSuperseded(node: number): boolean {
    return this.tree.pageOf(node)[this.tree.offsetOf(node) + NEXT] === SUPERSEDED;
  }

  release(): void {
    if (this.chains) this.memory.giveBack(this.chains);
    this.chains = null;
  }

  private grow(nodeCount: number): Int32Array {
    const chains = this.memory.take(max(FIRST_LENGTH, nodeCount * 4)).fill(NO_NODE);
    this.release();
    for (let node = 0; node < nodeCount; node++) if (!this.isSuperseded(node)) this.link(node, chains);
    return (this.chains = chains);
  }

  private link(node: number, chains: Int32Array): void {
    const page = this.tree.pageOf(node);
    const at = this.tree.offsetOf(node);
    const chain = chainOf(page, at, chains);
    page[at + NEXT] = chains[chain];
    chains[chain] = node;
  }
}

function chainOf(words: Int32Array, at: number, chains: Int32Array): number {
  let hash = 0;
  for (let index = 0; index < RANK_WORDS_AT; index++) {
    hash = imul(hash ^ words[at + index], 0x21f0aaad);
    hash ^= hash >>> 15;
  }
  return hash & (chains.length - 1);
}

/** The high ranks go first, since they differ most often. */
function relationTo(words: Int32Array, at: number): number {
  let onlyAsked = 0;
  let onlyOther = 0;
  let differing = 0;
  for (let index = CLUSTER_SIZE - 1; index >= RANK_WORDS_AT; index--) {
    const difference = asked[index] ^ words[at + index];
    onlyAsked |= difference & asked[index];
    onlyOther |= difference & ~asked[index];
    differing += +(difference !== 0);
    if ((+(differing > 1) & +(onlyAsked !== 0) & +(onlyOther !== 0)) === 1) return UNRELATED;
  }
  for (let index = 0; index < RANK_WORDS_AT; index++)
    if (words[at + index] !== asked[index]) return UNRELATED;
  return onlyAsked === 0 ? HELD : onlyOther === 0 ? HOLDS : ADJOINS;
}
