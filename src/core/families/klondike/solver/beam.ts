// Looks for a shorter win than a known one. It goes a move at a time, draws included, and keeps the positions that look
// nearest to a win among those that draw one could still win. Those of the known line are always kept, so it finds
// that line's short cuts even where its own ideas fail.
import { KING } from '../../../cards/cards.js';
import { countBits, lowestBit } from '../../../search/bits.js';
import type { Memory } from '../../../search/memory.js';
import { PositionTable } from '../../../search/position-table.js';
import type { Progress, Search } from '../../../search/search.js';
import { NO_NODE, Tree } from '../../../search/tree.js';
import { codeOf, type Step, toColumn, toHome } from './codes.js';
import type { DrawOneSearch } from './draw-one-search.js';
import type { Layout } from './layout.js';
import { Position, POSITION_SIZE } from './position.js';

/** A candidate is one number that sorts by score: its score times this, plus its node. */
const NODES = 2 ** 31;
/** The score of a win, and of a position of the known line. Any other is higher. */
const ALWAYS_KEPT = 0;
/** A position that draw one cannot decide in this many gets the benefit of the doubt. */
const POSITIONS_TO_ASK = 300;

export interface Style {
  width: number;
  /** What is added to the dealt cards' cost, for each card in the stock and for each that is not at home. */
  stockCost: number;
  outCost: number;
}

export class Beam implements Search<Step[]> {
  readonly provesWins = true;
  readonly provesLosses = false;

  private reached = 0;
  private readonly tree: Tree;
  private readonly known: PositionTable;
  /** For each position, a bit for each size of waste that it has been expanded with. */
  private readonly expanded: PositionTable;
  /** The candidates, by the number of moves that lead to them. */
  private readonly layers: number[][] = [];
  private moves = 0;
  /** The node that is being expanded, or that has won, and its position. */
  private node = NO_NODE;
  private readonly position: Position;
  private readonly child: Position;

  constructor(
    private readonly layout: Layout,
    private readonly knownLine: readonly Step[],
    private readonly style: Style,
    private readonly drawOne: DrawOneSearch,
    memory: Memory,
  ) {
    this.tree = new Tree(memory, POSITION_SIZE);
    this.known = new PositionTable(memory);
    this.expanded = new PositionTable(memory);
    this.position = Position.atStart(layout);
    this.child = Position.atStart(layout);
  }

  get positions(): number {
    return this.reached + this.drawOne.positions;
  }

  advance(positions: number): Progress {
    const pauseAt = this.positions + positions;
    if (this.reached === 0) this.start();
    for (; this.moves < this.layers.length; this.moves++) {
      if (this.positions >= pauseAt) return 'searching';
      if (this.expandLayer()) return 'won';
    }
    return 'exhausted';
  }

  line(): Step[] {
    return this.tree.movesTo(this.node);
  }

  release(): void {
    this.tree.release();
    this.known.release();
    this.expanded.release();
  }

  private start(): void {
    const { position } = this;
    this.known.set(position.highKey, position.lowKey, 1);
    for (const step of this.knownLine) {
      position.play(step);
      this.known.set(position.highKey, position.lowKey, 1);
    }
    this.addChild(0, 0);
  }

  /** Whether it holds a win. */
  private expandLayer(): boolean {
    const { tree, position, expanded, drawOne } = this;
    let kept = 0;
    for (const candidate of Float64Array.from(this.layers[this.moves] ?? []).sort()) {
      if (kept >= this.style.width) break;
      this.node = candidate % NODES;
      position.read(tree.pageOf(this.node), tree.offsetOf(this.node));
      if (position.isWon) return true;
      const wastes = expanded.get(position.highKey, position.lowKey);
      if ((wastes & (1 << position.waste)) !== 0) continue;
      expanded.set(position.highKey, position.lowKey, wastes | (1 << position.waste));
      if (candidate >= NODES) {
        drawOne.ask(position);
        if (drawOne.advance(POSITIONS_TO_ASK) === 'exhausted') continue;
        kept++;
      }
      this.expand();
    }
    this.layers[this.moves] = [];
    return false;
  }

  private expand(): void {
    const { position } = this;
    const { dealtCards, stockCards } = this.layout;
    for (let rest = position.bases; rest !== 0; rest &= rest - 1)
      this.offer(toColumn(dealtCards[lowestBit(rest)]));
    for (let rest = position.drawable; rest !== 0; rest &= rest - 1)
      this.offer(toColumn(stockCards[lowestBit(rest)]));
    for (let suit = 0; suit < 4; suit++) {
      const count = position.homeCount(suit);
      if (count < KING) this.offer(toHome(codeOf(count, suit)));
      if (count > 0 && !position.isSafe(codeOf(count - 1, suit)))
        this.offer(toColumn(codeOf(count - 1, suit)));
    }
  }

  private offer(step: Step): void {
    const { position, child } = this;
    if (!position.allows(step)) return;
    child.copy(position);
    child.play(step);
    this.addChild(step, this.moves + position.movesFor(step));
  }

  private addChild(step: Step, moves: number): void {
    const { tree, child } = this;
    this.reached++;
    const node = tree.add(this.node, step, 0, 0);
    child.write(tree.pageOf(node), tree.offsetOf(node));
    const mustBeKept = child.isWon || this.known.get(child.highKey, child.lowKey) !== 0;
    (this.layers[moves] ??= []).push((mustBeKept ? ALWAYS_KEPT : scoreOf(child, this.style)) * NODES + node);
  }
}

function scoreOf(position: Position, { stockCost, outCost }: Style): number {
  return position.dealtCost + stockCost * countBits(position.stock) + outCost * position.cardsOut;
}
