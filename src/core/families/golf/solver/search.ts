// The search of Golf and TriPeaks. A position is the table, the waste's last rank and the number of cards drawn. Fewer
// drawn is never worse, so only the least is kept for each table and rank, and a draw is no move of the search: a card
// that does not fit now is played after the first card of the stock that it fits. It is best first and exhaustive, so
// running out of positions proves a loss.
import { rankOf } from '../../../cards/cards.js';
import { lowestBit } from '../../../search/bits.js';
import type { Memory } from '../../../search/memory.js';
import { PositionTable } from '../../../search/position-table.js';
import type { Progress, Search } from '../../../search/search.js';
import { NO_NODE, Tree } from '../../../search/tree.js';
import type { ClassicState } from '../../classic/state.js';
import type { GolfFamily } from '../golf-family.js';
import { ALL_RANKS, neighbourBits, RANK_SLOTS } from './ranks.js';
import { CLEARED, type Table } from './table.js';

/** The card of this column is played once this many have been drawn in all. */
export interface Play {
  column: number;
  drawn: number;
}

// A node's words.
const CARDS = 0;
const LAST_RANK = 1;
const DRAWN = 2;
const NODE_SIZE = 3;

const DRAW_COST = 3;
const CARD_COST = 2;
const MOST_CARDS = 35;
const NEVER = 255;

export class GolfSearch implements Search<Play[]> {
  readonly provesWins = true;
  readonly provesLosses = true;
  positions = 0;

  private readonly tree: Tree;
  /** For each table and last rank, the most cards that the stock has had left, plus 1. */
  private readonly bestStock: PositionTable;
  private readonly neighbours: Int32Array;
  /** By the cards drawn so far, and then by rank: how many will have been drawn when that rank next fits. */
  private readonly nextFit: Uint8Array;
  private winner = NO_NODE;

  constructor(
    rules: GolfFamily,
    private readonly start: ClassicState,
    private readonly table: Table,
    memory: Memory,
  ) {
    this.tree = new Tree(memory, NODE_SIZE);
    this.bestStock = new PositionTable(memory);
    this.neighbours = neighbourBits(rules);
    const { stock } = start;
    this.nextFit = new Uint8Array((stock.length + 1) * RANK_SLOTS).fill(NEVER);
    for (let drawn = stock.length - 1; drawn >= 0; drawn--) {
      for (const rank of ALL_RANKS) {
        const at = drawn * RANK_SLOTS + rank;
        this.nextFit[at] = rules.areNeighbours(rank, rankOf(stock[drawn]))
          ? drawn + 1
          : this.nextFit[at + RANK_SLOTS];
      }
    }
  }

  advance(positions: number): Progress {
    const pauseAt = this.positions + positions;
    if (this.positions === 0) this.reach(NO_NODE, 0, this.table.start, rankOf(this.start.waste.at(-1)!), 0);
    while (this.winner === NO_NODE) {
      if (this.positions >= pauseAt) return 'searching';
      const node = this.tree.next();
      if (node === NO_NODE) return 'exhausted';
      this.expand(node);
    }
    return 'won';
  }

  line(): Play[] {
    const { tree } = this;
    const path = tree.pathTo(this.winner === NO_NODE ? tree.best : this.winner);
    return path
      .slice(1)
      .map((node) => ({ column: tree.moveTo(node), drawn: tree.pageOf(node)[tree.offsetOf(node) + DRAWN] }));
  }

  release(): void {
    this.tree.release();
    this.bestStock.release();
  }

  private expand(node: number): void {
    const { tree, table } = this;
    const words = tree.pageOf(node);
    const at = tree.offsetOf(node);
    const cards = words[at + CARDS];
    const last = words[at + LAST_RANK];
    const drawn = words[at + DRAWN];
    if (this.bestStock.get(cards, last) > this.stockMark(drawn)) return;
    for (let rest = table.freeColumns(cards); rest !== 0; rest &= rest - 1) {
      const column = lowestBit(rest);
      const rank = table.rankAt(cards, column);
      const drawnThen =
        (this.neighbours[last] & (1 << rank)) !== 0 ? drawn : this.nextFit[drawn * RANK_SLOTS + rank];
      if (drawnThen === NEVER || !table.mayClearAfter(cards, rank, drawnThen)) continue;
      this.reach(node, column, table.without(cards, column), rank, drawnThen);
    }
  }

  private reach(parent: number, column: number, cards: number, last: number, drawn: number): void {
    const { tree, bestStock } = this;
    this.positions++;
    if (bestStock.get(cards, last) >= this.stockMark(drawn)) return;
    bestStock.set(cards, last, this.stockMark(drawn));
    const played = parent === NO_NODE ? 0 : tree.depthOf(parent) + 1;
    const node = tree.add(parent, column, played, DRAW_COST * drawn + CARD_COST * (MOST_CARDS - played));
    const words = tree.pageOf(node);
    const at = tree.offsetOf(node);
    words[at + CARDS] = cards;
    words[at + LAST_RANK] = last;
    words[at + DRAWN] = drawn;
    if (cards === CLEARED) this.winner = node;
  }

  private stockMark(drawn: number): number {
    return this.start.stock.length - drawn + 1;
  }
}
