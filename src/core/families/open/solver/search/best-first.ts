import type { Rules } from '../../engine.js';
import { rankOfCode, type Hop, suitOfCode } from '../codes.js';
import { tablesFor } from '../rule-tables.js';
import { Familiarity } from './familiarity.js';
import type { Layout } from './layout.js';
import * as digs from './list-digs.js';
import * as listing from './list-moves.js';
import type { Memory } from '../../../../search/memory.js';
import { PILE_MOVE, type PileMove } from './pile-move.js';
import { PILE, type RankSet } from './pile.js';
import { Position } from './position.js';
import { Scorer } from './score.js';
import type { Progress, Search } from '../../../../search/search.js';
import { SeenSet } from '../../../../search/seen-set.js';
import { NO_NODE, Tree } from '../../../../search/tree.js';
import type { Weights } from './weights.js';
import { CURRENT } from './workspace.js';

const { listCellMoves, listDigsHome, listDirectMoves, listShuffles, mayShuffle, mayUseCells } = digs;
const { LISTED_MOVES, listMoves, listMovesHome } = listing;
const { piles, shapes } = CURRENT;
const { ALL_RANKS, cardAt, NO_RANKS } = PILE;
const { countOf, FOUNDATION, movesAgain, sourceOf, suitOfMove } = PILE_MOVE;

/** With digs, a node's moves are tried in stages. The word after its position holds the stage that is next. */
const [DIRECT_MOVES, CELL_MOVES, SHUFFLES] = [0, 1, 2];

/**
 * How much the suits of loose cards count for, beyond what building asks of them.
 * - `exact`: fully. A win is real, and running out of positions proves a loss.
 * - `suit-blind`: in play, but not in the key. A win is real, and running out proves nothing.
 * - `relaxed`: not at all. Running out proves a loss, and a win proves nothing.
 */
export type Mode = 'exact' | 'suit-blind' | 'relaxed';

export interface Strategy {
  mode: Mode;
  weights: Weights;
  /**
   * What counts as one move. Neither loses a win.
   * - `cards`, the default: one card.
   * - `digs`: a run, or all the moves to cells that it takes to reach a card. Cards leave their cells as soon as they
   *   can, which leaves far fewer positions. With cells, only where runs move and no card is taken back.
   */
  moves?: 'cards' | 'digs';
  /** The ranks whose suits count fully, whatever the mode. */
  tracked?: RankSet;
}

/** The exact, suit-blind and relaxed searches: one loop, which differs only in its position's mode. */
export class BestFirstSearch implements Search<Hop[]> {
  provesWins: boolean;
  provesLosses: boolean;

  private readonly position: Position;
  private readonly scorer: Scorer;
  private readonly familiarity: Familiarity;
  private readonly weights: Weights;
  private readonly seen: SeenSet;
  private readonly tree: Tree;
  private readonly withDigs: boolean;
  private win = NO_NODE;
  /** The nodes below this were reached by real play, before `relax`. */
  private realNodes = 0;
  /** How many of them have had their pretended moves tried. */
  private revisited = 0;

  /** Its piles hold only runs that descend. */
  static isSoundFor(rules: Rules): boolean {
    return tablesFor(rules).buildsOnlyDown;
  }

  constructor(
    private readonly layout: Layout,
    { mode, weights, moves = 'cards', tracked = NO_RANKS }: Strategy,
    memory: Memory,
  ) {
    const { rules, tables } = layout;
    // Where building tells every suit apart, the three modes are one.
    const { hasAlikeSuits } = tables;
    this.provesWins = mode !== 'relaxed' || !hasAlikeSuits;
    this.provesLosses = mode !== 'suit-blind' || !hasAlikeSuits;
    this.withDigs = moves === 'digs' && (rules.cells === 0 || (rules.runs && !rules.takeBack));
    this.position = new Position(
      layout,
      mode === 'exact' && hasAlikeSuits ? ALL_RANKS : tracked,
      this.withDigs && rules.cells > 0,
    );
    this.position.isRelaxed = !this.provesWins;
    this.scorer = new Scorer(layout, weights);
    this.familiarity = new Familiarity(weights, memory);
    this.weights = weights;
    this.seen = new SeenSet(memory);
    this.tree = new Tree(memory, this.position.size + 1);
  }

  get positions(): number {
    return this.tree.size;
  }

  advance(positions: number): Progress {
    const { tree } = this;
    const pauseAt = tree.size + positions;
    this.position.start();
    this.scorer.start();
    if (tree.size === 0) {
      this.position.playForcedMoves();
      this.visit(NO_NODE, 0, 0, 0);
    }
    while (this.win === NO_NODE) {
      if (tree.size >= pauseAt) return 'searching';
      if (this.revisited < this.realNodes) {
        this.pretend(this.revisited++);
        continue;
      }
      const node = tree.next();
      if (node === NO_NODE) return 'exhausted';
      this.expand(node);
    }
    return 'won';
  }

  line(): Hop[] {
    const { tree } = this;
    const hops: Hop[] = [];
    const position = new Position(this.layout, this.position.tracked, this.position.clearsCells);
    position.log = hops;
    position.start();
    position.playForcedMoves();
    const path = tree.pathTo(this.win === NO_NODE ? tree.best : this.win);
    for (let index = 1; index < path.length; index++) position.play(tree.moveTo(path[index]));
    return hops;
  }

  /** Turns a suit-blind search that has run out into a relaxed one, which keeps all that it has seen. */
  relax(): void {
    this.position.isRelaxed = this.provesLosses = true;
    this.provesWins = false;
    this.realNodes = this.tree.size;
  }

  /** After `relax` and a win: the rank of the card with which the line leaves real play. */
  pretendedRank(): number {
    const { position, tree } = this;
    const path = tree.pathTo(this.win);
    const first = path.findIndex((node) => node >= this.realNodes);
    position.start();
    position.load(tree.pageOf(path[first - 1]), tree.offsetOf(path[first - 1]));
    return rankOfCode(this.cardOf(tree.moveTo(path[first])));
  }

  release(): void {
    this.familiarity.release();
    this.seen.release();
    this.tree.release();
  }

  private expand(node: number): void {
    const { position, tree, weights } = this;
    position.load(tree.pageOf(node), tree.offsetOf(node));
    if (!this.withDigs) return this.tryMoves(node, listMoves(position), 0);
    const stage = tree.pageOf(node)[tree.offsetOf(node) + position.size];
    if (stage === SHUFFLES) return this.tryMoves(node, listShuffles(position), 0);

    // After a new position the search may never come back, so the next stage is not even tried until it does.
    const sizeBefore = tree.size;
    if (stage === DIRECT_MOVES) this.tryMoves(node, listDirectMoves(position), 0);
    if (mayUseCells(position)) {
      if (tree.size > sizeBefore && weights.cellDelay > 0)
        return this.putOff(node, CELL_MOVES, weights.cellDelay);
      this.tryMoves(node, listCellMoves(position), 0);
    }
    if (!mayShuffle(position)) return;
    if (tree.size > sizeBefore) this.putOff(node, SHUFFLES, weights.delay);
    else this.tryMoves(node, listShuffles(position), weights.delay);
  }

  private putOff(node: number, stage: number, delay: number): void {
    this.setStage(node, stage);
    this.tree.putBack(node, delay);
  }

  private setStage(node: number, stage: number): void {
    this.tree.pageOf(node)[this.tree.offsetOf(node) + this.position.size] = stage;
  }

  private tryMoves(node: number, count: number, delay: number): void {
    const { position, tree } = this;
    const page = tree.pageOf(node);
    const at = tree.offsetOf(node);
    const depth = tree.depthOf(node) + 1;
    const arrival = tree.moveTo(node);
    for (let index = 0; index < count; index++) {
      const move = LISTED_MOVES[index];
      if (movesAgain(arrival, move) || position.leadsInto(this.seen, move)) continue;
      this.visit(node, position.play(move), depth, delay);
      position.reload(page, at);
    }
  }

  /** Tries the moves that real play lacked: those of a loose card to another suit's foundation. */
  private pretend(node: number): void {
    const { position, tree } = this;
    const page = tree.pageOf(node);
    const at = tree.offsetOf(node);
    if (!position.needsLooseCard(page, at)) return;
    position.load(page, at);
    const count = this.withDigs ? listDigsHome(position) : listMovesHome(position);
    for (let index = 0; index < count; index++) {
      const move = LISTED_MOVES[index];
      if (suitOfMove(move) === suitOfCode(this.cardOf(move))) continue;
      this.visit(node, position.play(move), tree.depthOf(node) + 1, 0);
      position.reload(page, at);
    }
  }

  private cardOf(move: PileMove): number {
    return cardAt(piles[sourceOf(move)], countOf(move) - 1);
  }

  private visit(parent: number, move: PileMove, depth: number, delay: number): void {
    const { position, tree, scorer, familiarity, weights } = this;
    if (!this.seen.add(position.keyHigh, position.keyLow)) return;
    const from = sourceOf(move);
    const score =
      scorer.score(position.homes) +
      familiarity.ofFixedCards(scorer.fixedHash) +
      (from === FOUNDATION
        ? weights.takeBack
        : familiarity.ofUncovering(scorer.fixedHash, position.homes, from, shapes[from]));
    const node = tree.add(parent, move, depth, score + weights.depth * depth + delay);
    position.save(tree.pageOf(node), tree.offsetOf(node));
    this.setStage(node, DIRECT_MOVES);
    if (scorer.isInOrder) this.win = node;
  }
}
