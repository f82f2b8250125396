// Tells whether a position could be won if the stock were drawn one card at a time. What is lost then is lost in draw
// three too, and most of draw three's positions are lost so. It is depth first, so that every position that it leaves
// is known to be won or lost, and a later question is usually answered from those.
import type { Memory } from '../../../search/memory.js';
import type { Progress, Search } from '../../../search/search.js';
import { Layout } from './layout.js';
import { Outcomes } from './outcomes.js';
import { Position } from './position.js';
import { Successors } from './successors.js';

export class DrawOneSearch implements Search<null> {
  readonly provesWins = false;
  readonly provesLosses = true;
  positions = 0;

  private readonly layout: Layout;
  private readonly outcomes: Outcomes;
  private readonly successors: Successors;
  /** The positions that are still open. Above one that has been expanded lie its children, the best on top. */
  private readonly stack: Position[];
  private height = 0;
  /** The places in the stack of those that have been expanded. */
  private readonly path: number[] = [];
  private hasWon = false;

  constructor({ start }: Layout, memory: Memory) {
    this.layout = new Layout(start, 1);
    this.outcomes = new Outcomes(memory);
    this.successors = new Successors(this.layout, (child) => this.push(child));
    this.stack = [];
  }

  /** Sets the question that `advance` answers. */
  ask(position: Position): void {
    this.height = this.path.length = 0;
    this.hasWon = false;
    this.push(position);
  }

  advance(positions: number): Progress {
    const { stack, path, outcomes } = this;
    const pauseAt = this.positions + positions;
    while (!this.hasWon) {
      if (this.height === 0) return 'exhausted';
      const top = stack[this.height - 1];
      if (path.length > 0 && path[path.length - 1] === this.height - 1) {
        outcomes.add(top, false);
        this.height = path.pop()!;
      } else if (outcomes.of(top) === 'exhausted') this.height--;
      else if (this.positions >= pauseAt) return 'searching';
      else {
        path.push(this.height - 1);
        this.successors.expand(top);
      }
    }
    while (path.length > 0) outcomes.add(stack[path.pop()!], true);
    return 'won';
  }

  line(): null {
    return null;
  }

  release(): void {
    this.outcomes.release();
  }

  private push(position: Position): void {
    this.positions++;
    const outcome = position.isAllFaceUp ? 'won' : this.outcomes.of(position);
    if (outcome === 'won') this.hasWon = true;
    if (outcome !== 'searching') return;

    const { stack, path } = this;
    const pushed = (stack[this.height] ??= new Position(this.layout));
    pushed.copy(position);
    pushed.drawable = pushed.stock;
    const firstSibling = path.length > 0 ? path[path.length - 1] + 1 : 0;
    let place = this.height++;
    for (; place > firstSibling && stack[place - 1].dealtCost <= pushed.dealtCost; place--)
      stack[place] = stack[place - 1];
    stack[place] = pushed;
  }
}
