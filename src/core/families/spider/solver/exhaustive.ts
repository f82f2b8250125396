// Every legal move from every position, cheapest position first. It is what proves a loss, which in practice means
// late in a game or with few moves left, and it finds the wins that need a move which the beam leaves out.
import type { Memory } from '../../../search/memory.js';
import type { Progress, Search } from '../../../search/search.js';
import { SeenSet } from '../../../search/seen-set.js';
import { NO_NODE, Tree } from '../../../search/tree.js';
import type { ClassicState } from '../../classic/state.js';
import { DEAL_STEP, type Step } from './step.js';
import { POSITION_WORDS, Table } from './table.js';

export class ExhaustiveSearch implements Search<Step[]> {
  readonly provesWins = true;
  readonly provesLosses = true;
  positions = 0;

  private readonly table: Table;
  private readonly tree: Tree;
  private readonly seen: SeenSet;
  private latest = NO_NODE;

  constructor(start: ClassicState, memory: Memory) {
    this.table = new Table(start, memory);
    this.tree = new Tree(memory, POSITION_WORDS);
    this.seen = new SeenSet(memory);
  }

  advance(positions: number): Progress {
    const { table, tree } = this;
    if (tree.size === 0) this.keep(NO_NODE, DEAL_STEP, 0);
    for (const pauseAt = this.positions + positions; this.positions < pauseAt;) {
      const node = (this.latest = tree.next());
      if (node === NO_NODE) return 'exhausted';
      table.load(tree, node);
      if (table.cost() === 0) return 'won';
      const canDeal = table.canDeal();
      for (let index = table.listSteps() - 1; index >= 0; index--) this.try(node, table.steps[index]);
      if (canDeal) this.try(node, DEAL_STEP);
    }
    return 'searching';
  }

  line(): Step[] {
    return this.tree.movesTo(this.latest);
  }

  release(): void {
    for (const part of [this.table, this.tree, this.seen]) part.release();
  }

  private try(node: number, step: Step): void {
    this.table.load(this.tree, node);
    this.table.play(step);
    this.keep(node, step, this.tree.depthOf(node) + 1);
  }

  /** Counting the moves keeps a line from wandering among positions of one cost. */
  private keep(parent: number, step: Step, moves: number): void {
    const { table, tree } = this;
    this.positions++;
    if (table.addTo(this.seen)) table.save(tree, tree.add(parent, step, moves, table.cost() + moves));
  }
}
