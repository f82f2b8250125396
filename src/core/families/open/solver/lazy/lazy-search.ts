import { KING } from '../../../../cards/cards.js';
import type { Memory } from '../../../../search/memory.js';
import type { Progress, Search } from '../../../../search/search.js';
import type { Rules } from '../../engine.js';
import { CARDS, rankOfCode, type Hop } from '../codes.js';
import { tablesFor } from '../rule-tables.js';
import { Familiarity } from '../search/familiarity.js';
import type { Layout } from '../search/layout.js';
import { Scorer } from '../search/score.js';
import { NO_NODE, Tree } from '../../../../search/tree.js';
import type { Weights } from '../search/weights.js';
import { CURRENT } from '../search/workspace.js';
import { ClusterIndex, NODE_SIZE } from './cluster-index.js';
import { Cluster, MAX_COLUMNS } from './cluster.js';
import { pickLine } from './pick-line.js';
import { ALL_SUITS } from './seatings.js';
import { widen } from './widen.js';

const { shapes } = CURRENT;

/** A fixed card from each column, and a card to and from each foundation. */
const moves = new Int32Array(MAX_COLUMNS + 8);

// Its work is charged as the number of plain positions that take as long, so that budgets mean the same.
const POSITIONS_PER_VISIT = 2;
const COMPARISONS_PER_POSITION = 32;

/** As many as `Tree` has room for. */
const SCORES_PER_FIXED_CARD = 150;

/**
 * An exact search over clusters of positions. Loose cards never move in it: a cluster holds every way in which
 * they could have been arranged, and the choice among those is put off until a move depends on it.
 */
export class LazySearch implements Search<Hop[]> {
  readonly provesWins: boolean;
  readonly provesLosses = true;

  private readonly cluster: Cluster;
  private readonly scorer: Scorer;
  private readonly familiarity: Familiarity;
  private readonly tree: Tree;
  private readonly index: ClusterIndex;
  private win = NO_NODE;
  private visits = 0;
  // The way to the clusters that `visit` is about to get.
  private parent = NO_NODE;
  private move = 0;
  private depth = 0;

  /** A loose card below a King must have nowhere to lie but on the next rank up, and there any suit must do. */
  static isSoundFor(rules: Rules): boolean {
    const { alikeSuits, buildsOnlyDown, fitsFloor } = tablesFor(rules);
    const hasFloorForLowCard = CARDS.some((card) => fitsFloor[card] && rankOfCode(card) < KING);
    return buildsOnlyDown && alikeSuits[0] === ALL_SUITS && rules.cells === 0 && !hasFloorForLowCard;
  }

  /** A `merged` search is far smaller, but keeps no way to its clusters, so it proves only losses. */
  constructor(
    private readonly layout: Layout,
    private readonly weights: Weights,
    memory: Memory,
    mode: 'exact' | 'merged' = 'exact',
  ) {
    this.provesWins = mode === 'exact';
    this.cluster = new Cluster(layout);
    this.scorer = new Scorer(layout, weights);
    this.familiarity = new Familiarity(weights, memory);
    this.tree = new Tree(memory, NODE_SIZE);
    this.index = new ClusterIndex(memory, this.tree, mode === 'merged');
  }

  get positions(): number {
    return this.visits * POSITIONS_PER_VISIT + Math.floor(this.index.comparisons / COMPARISONS_PER_POSITION);
  }

  advance(positions: number): Progress {
    const { tree } = this;
    const pauseAt = this.positions + positions;
    this.scorer.start();
    if (tree.size === 0) {
      this.cluster.playSafeMoves();
      widen(this.cluster, this.visit);
    }
    while (this.win === NO_NODE) {
      if (this.positions >= pauseAt) return 'searching';
      const node = tree.next();
      if (node === NO_NODE) return 'exhausted';
      if (!this.index.isSuperseded(node)) this.expand(node);
    }
    return 'won';
  }

  line(): Hop[] {
    const { tree } = this;
    const path = tree.pathTo(this.win === NO_NODE ? tree.best : this.win).map((node) => {
      const cluster = new Cluster(this.layout);
      cluster.load(tree.pageOf(node), tree.offsetOf(node));
      return { move: tree.moveTo(node), cluster };
    });
    return pickLine(this.layout, path);
  }

  release(): void {
    this.familiarity.release();
    this.index.release();
    this.tree.release();
  }

  private expand(node: number): void {
    const { cluster, tree } = this;
    const page = tree.pageOf(node);
    const at = tree.offsetOf(node);
    this.parent = node;
    this.depth = tree.depthOf(node) + 1;
    cluster.load(page, at);
    const count = cluster.listMoves(moves);
    for (let index = 0; index < count; index++) {
      if (index > 0) cluster.load(page, at);
      this.move = moves[index];
      cluster.play(this.move);
      cluster.playSafeMoves();
      widen(cluster, this.visit);
    }
  }

  private readonly visit = (): void => {
    const { cluster } = this;
    this.visits++;
    if (!this.index.admits(cluster)) return;
    const score = this.provesWins ? this.distanceToWin() : this.placeInSweep();
    const node = this.tree.add(this.parent, this.move, this.depth, score);
    this.index.add(node);
    if (cluster.isInOrder()) this.win = node;
  };

  private distanceToWin(): number {
    const { cluster, scorer, familiarity, weights } = this;
    for (let column = 0; column < cluster.bases.length; column++) shapes[column] = cluster.bases[column];
    return (
      scorer.score(cluster.homes) +
      familiarity.ofFixedCards(scorer.fixedHash) +
      familiarity.ofCrowd(scorer.fixedHash, cluster.homes) +
      weights.narrowness * cluster.narrowness() +
      weights.depth * this.depth
    );
  }

  /**
   * No move adds a fixed card. So if those with the most go first, a cluster has met all the others that lead to its
   * fixed cards, and merged with them, by the time that it is expanded. Among equals the widest goes first.
   */
  private placeInSweep(): number {
    const { cluster } = this;
    return (CARDS.length - cluster.fixedCount()) * SCORES_PER_FIXED_CARD + 3 * cluster.narrowness();
  }
}
