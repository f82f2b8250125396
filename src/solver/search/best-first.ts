import type { Step } from '../codes.js';
import type { Layout } from './layout.js';
import { listMoves, MAX_MOVES } from './list-moves.js';
import type { Memory } from './memory.js';
import { type Mode, movesAgain, Position } from './position.js';
import { Scorer, type Weights } from './score.js';
import type { Progress, Search } from './search.js';
import { SeenSet } from './seen-set.js';
import { NO_NODE, Tree } from './tree.js';

export interface Strategy {
  mode: Mode;
  weights: Weights;
  /** Try runs as single moves too, so that depth counts what a player counts. */
  runs?: boolean;
}

const moves = new Int32Array(MAX_MOVES);

/** The exact, suit-blind and relaxed searches: one loop, which differs only in its position's mode. */
export class BestFirstSearch implements Search {
  readonly provesWins: boolean;
  readonly provesLosses: boolean;

  private readonly position: Position;
  private readonly scorer: Scorer;
  private readonly seen: SeenSet;
  private readonly tree: Tree;
  private readonly withRuns: boolean;
  private win = NO_NODE;

  constructor(
    private readonly layout: Layout,
    { mode, weights, runs = false }: Strategy,
    memory: Memory,
  ) {
    this.provesWins = mode !== 'relaxed';
    this.provesLosses = mode !== 'suit-blind';
    // Where floors take only Kings, single moves cannot use them to copy the move of a run.
    this.withRuns = layout.rules.runs && (runs || layout.kingsOnly);
    this.position = new Position(layout, mode);
    this.scorer = new Scorer(layout, weights);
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

  release(): void {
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
      if (movesAgain(arrival, moves[index])) continue;
      this.visit(node, position.play(moves[index]), depth);
      position.load(page, at);
    }
  }

  private visit(parent: number, move: number, depth: number): void {
    const { position, tree } = this;
    if (!this.seen.add(position.keyHigh, position.keyLow)) return;
    const node = tree.add(parent, move, depth, this.scorer.scoreVisit(position, depth));
    position.save(tree.pageOf(node), tree.offsetOf(node));
    if (position.isSolved()) this.win = node;
  }
}
