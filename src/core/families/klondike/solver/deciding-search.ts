// The search that decides a game of Klondike. It is best first and exhaustive, so running out of positions proves a loss.
import { countBits, highestBit } from '../../../search/bits.js';
import type { Memory } from '../../../search/memory.js';
import { PositionTable } from '../../../search/position-table.js';
import type { Progress, Search } from '../../../search/search.js';
import { NO_NODE, Tree } from '../../../search/tree.js';
import type { Step } from './codes.js';
import type { DrawOneSearch } from './draw-one-search.js';
import type { Layout } from './layout.js';
import { Position, POSITION_SIZE } from './position.js';
import { settle, Successors } from './successors.js';

/** In draw three, each position after this many is first put to the search of draw one. Most games are won sooner. */
const POSITIONS_UNAIDED = 1000;
/** What is added to the dealt cards' cost: for each card not at home, and for each doubling of the count of meetings. */
const COSTS = { out: 1, familiar: 5 };
/** In draw three a card in the stock is hard to reach. In draw one it is better there than on a column. */
const STOCK_COSTS = { 1: -1, 3: 5 };
const FAMILIARITY_BITS = 12;
/** Above the bits of the stock. It marks a position as seen even if it has no card to draw. */
const SEEN = 1 << 24;

export class DecidingSearch implements Search<Step[]> {
  readonly provesWins = true;
  readonly provesLosses = true;

  private reached = 0;
  private readonly tree: Tree;
  /** For each position, the cards that were drawable on any arrival. A later arrival tries only the others. */
  private readonly seen: PositionTable;
  private readonly successors: Successors;
  /** How often each set of dealt cards has been met, by hash. Charging for that lifts the search out of a dead end. */
  private readonly meetings = new Int32Array(1 << FAMILIARITY_BITS);
  private readonly opening: Step[] = [];
  /** The node that is being expanded, and its position. */
  private node = NO_NODE;
  private readonly position: Position;
  private isAsking = false;
  private winner = NO_NODE;

  constructor(
    private readonly layout: Layout,
    private readonly drawOne: DrawOneSearch,
    memory: Memory,
  ) {
    this.tree = new Tree(memory, POSITION_SIZE);
    this.seen = new PositionTable(memory);
    this.successors = new Successors(layout, (child) => this.reach(child));
    this.position = Position.atStart(layout);
    settle(this.position, this.opening);
  }

  get positions(): number {
    return this.reached + this.drawOne.positions;
  }

  advance(positions: number): Progress {
    const { tree, position, drawOne } = this;
    const pauseAt = this.positions + positions;
    if (this.reached === 0) this.reach(position);
    while (this.winner === NO_NODE) {
      if (this.positions >= pauseAt) return 'searching';
      if (this.isAsking) {
        const answer = drawOne.advance(pauseAt - this.positions);
        this.isAsking = answer === 'searching';
        if (answer === 'won') this.successors.expand(position);
        continue;
      }
      this.node = tree.next();
      if (this.node === NO_NODE) return 'exhausted';
      this.read(this.node, position);
      this.isAsking = this.layout.drawSize > 1 && this.reached > POSITIONS_UNAIDED;
      if (this.isAsking) drawOne.ask(position);
      else this.successors.expand(position);
    }
    return 'won';
  }

  /** A node does not hold its steps. They are found by expanding its parent again. */
  line(): Step[] {
    const path = this.tree.pathTo(this.winner === NO_NODE ? this.tree.best : this.winner);
    const [parent, wanted] = [new Position(this.layout), new Position(this.layout)];
    const legs: Step[][] = [];
    let leg = 0;
    const successors = new Successors(this.layout, ({ highKey, lowKey, drawable }) => {
      const isWanted =
        highKey === wanted.highKey && lowKey === wanted.lowKey && (wanted.drawable & ~drawable) === 0;
      if (isWanted) legs[leg] ??= successors.stepsToChild();
    });
    for (; leg + 1 < path.length; leg++) {
      this.read(path[leg], parent);
      this.read(path[leg + 1], wanted);
      successors.expand(parent);
    }
    return this.opening.concat(...legs);
  }

  release(): void {
    this.tree.release();
    this.seen.release();
  }

  private read(node: number, position: Position): void {
    position.read(this.tree.pageOf(node), this.tree.offsetOf(node));
  }

  private reach(position: Position): void {
    const { tree, seen } = this;
    const { highKey, lowKey } = position;
    this.reached++;
    const tried = seen.get(highKey, lowKey);
    position.drawable &= ~tried;
    if (tried !== 0 && position.drawable === 0) return;
    seen.set(highKey, lowKey, tried | position.drawable | SEEN);
    const node = tree.add(this.node, 0, 0, this.scoreOf(position));
    position.write(tree.pageOf(node), tree.offsetOf(node));
    if (position.isWon && this.winner === NO_NODE) this.winner = node;
  }

  private scoreOf(position: Position): number {
    const met = ++this.meetings[Math.imul(position.dealtNumber, 0x9e3779b1) >>> (32 - FAMILIARITY_BITS)];
    const stockCost = STOCK_COSTS[this.layout.drawSize] * countBits(position.stock);
    return position.dealtCost + stockCost + COSTS.out * position.cardsOut + COSTS.familiar * highestBit(met);
  }
}
