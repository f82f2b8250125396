import type { Rules } from '../../engine/index.js';
import { tablesFor } from '../rule-tables.js';
import { lowestBit, type Step, suitOfCode } from '../codes.js';
import { Familiarity } from './familiarity.js';
import type { Layout } from './layout.js';
import { listMoves, MAX_MOVES } from './list-moves.js';
import type { Memory } from './memory.js';
import { PILE, type RankSet } from './pile.js';
import { PILE_MOVE } from './pile-move.js';
import { type Mode, Position } from './position.js';
import { Scorer, type Weights } from './score.js';
import type { Progress, Search } from './search.js';
import { SeenSet } from './seen-set.js';
import { NO_NODE, Tree } from './tree.js';

const { cardAt, topRank } = PILE;
const { FOUNDATION, movesAgain, pileMove, sourceOf } = PILE_MOVE;

export interface Strategy {
  mode: Mode;
  weights: Weights;
  /** Try runs as single moves too, so that depth counts what a player counts. */
  runs?: boolean;
  /** The ranks whose suits count fully, whatever the mode. */
  tracked?: RankSet;
}

const moves = new Int32Array(MAX_MOVES);

/** The exact, suit-blind and relaxed searches: one loop, which differs only in its position's mode. */
export class BestFirstSearch implements Search {
  provesWins: boolean;
  provesLosses: boolean;

  private readonly position: Position;
  private readonly scorer: Scorer;
  private readonly familiarity: Familiarity;
  private readonly moveCost: number;
  private readonly seen: SeenSet;
  private readonly tree: Tree;
  private readonly withRuns: boolean;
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
    { mode, weights, runs = false, tracked }: Strategy,
    memory: Memory,
  ) {
    this.provesWins = mode !== 'relaxed';
    this.provesLosses = mode !== 'suit-blind';
    this.withRuns = layout.rules.runs && runs;
    this.position = new Position(layout, mode, tracked);
    this.scorer = new Scorer(layout, weights);
    this.familiarity = new Familiarity(layout, weights, memory);
    this.moveCost = weights.depth;
    this.seen = new SeenSet(memory);
    this.tree = new Tree(memory, this.position.size);
  }

  get positions(): number {
    return this.tree.size;
  }

  advance(positions: number): Progress {
    const { tree } = this;
    const pauseAt = tree.size + positions;
    if (tree.size === 0) {
      this.position.playSafeMoves();
      this.visit(NO_NODE, 0, 0);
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

  line(): Step[] {
    const { tree } = this;
    const steps: Step[] = [];
    const position = new Position(this.layout, 'exact');
    position.log = steps;
    position.playSafeMoves();
    const path = tree.pathTo(this.win === NO_NODE ? tree.best : this.win);
    for (const node of path.slice(1)) position.play(tree.moveTo(node));
    return steps;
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
    position.load(tree.pageOf(path[first - 1]), tree.offsetOf(path[first - 1]));
    return topRank(position.piles[sourceOf(tree.moveTo(path[first]))]);
  }

  release(): void {
    this.familiarity.release();
    this.seen.release();
    this.tree.release();
  }

  private expand(node: number): void {
    const { position, tree } = this;
    const page = tree.pageOf(node);
    const at = tree.offsetOf(node);
    const depth = tree.depthOf(node) + 1;
    position.load(page, at);
    const count = listMoves(position, this.withRuns, moves);
    const arrival = tree.moveTo(node);
    for (let index = 0; index < count; index++) {
      const move = moves[index];
      if (movesAgain(arrival, move) || position.leadsInto(this.seen, move)) continue;
      this.visit(node, position.play(move), depth);
      position.load(page, at);
    }
  }

  /** Tries the moves that real play lacked: those of a loose card to another suit's foundation. */
  private pretend(node: number): void {
    const { position, tree } = this;
    const page = tree.pageOf(node);
    const at = tree.offsetOf(node);
    position.load(page, at);
    for (let from = 0; from < position.piles.length; from++) {
      const pile = position.piles[from];
      const otherSuits = position.foundationsFor(pile) & ~(1 << suitOfCode(cardAt(pile, 0)));
      for (let suits = otherSuits; suits !== 0; suits &= suits - 1) {
        const move = pileMove(from, FOUNDATION, 1, lowestBit(suits));
        this.visit(node, position.play(move), tree.depthOf(node) + 1);
        position.load(page, at);
      }
    }
  }

  private visit(parent: number, move: number, depth: number): void {
    const { position, tree } = this;
    if (!this.seen.add(position.keyHigh, position.keyLow)) return;
    const score = this.scorer.score(position) + this.familiarity.visit(position, sourceOf(move));
    const node = tree.add(parent, move, depth, score + this.moveCost * depth);
    position.save(tree.pageOf(node), tree.offsetOf(node));
    if (position.isSolved()) this.win = node;
  }
}
