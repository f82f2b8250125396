// The search of Golf and TriPeaks. A position is the table, the waste's last rank and the number of cards drawn. Fewer
// drawn is never worse, so only the least is kept for each table and rank, and a draw is no move of the search: a card
// that does not fit now is played after the first card of the stock that it fits. The search is exhaustive, and best
// first. Taken by the cards drawn, its first win is a shortest one.
import { KING, rankOf } from '../../../cards/cards.js';
import type { Memory } from '../../../search/memory.js';
import { PositionTable } from '../../../search/position-table.js';
import type { Progress, Search } from '../../../search/search.js';
import { NO_NODE, Tree } from '../../../search/tree.js';
import type { ClassicState } from '../../classic/state.js';
import type { GolfFamily } from '../golf-family.js';
import { CLEARED, type Table } from './table.js';

/** The card of this column is played once this many have been drawn in all. */
export interface Play {
  column: number;
  drawn: number;
}

// A node's words.
const CARDS = 0;
const RANK_AND_DRAWN = 1;
const NODE_SIZE = 2;

export const G = { draw: 3, card: 2, ...JSON.parse(process.env.G ?? '{}') };
const NEVER = 255;

export class GolfSearch implements Search<Play[]> {
  readonly provesWins = true;
  readonly provesLosses = true;
  positions = 0;

  private readonly tree: Tree;
  private readonly leastDrawn: PositionTable;
  /** For each rank, a bit for each of its neighbours. */
  private readonly neighbours: Int32Array;
  /** By the cards drawn so far and a rank: how many will have been drawn when that rank next fits. */
  private readonly nextFit: Uint8Array;
  private winner = NO_NODE;

  constructor(
    private readonly rules: GolfFamily,
    private readonly state: ClassicState,
    private readonly table: Table,
    private readonly isQuick: boolean,
    memory: Memory,
  ) {
    this.tree = new Tree(memory, NODE_SIZE);
    this.leastDrawn = new PositionTable(memory);
    this.neighbours = new Int32Array(16);
    for (let rank = 1; rank <= KING; rank++) {
      for (let other = 1; other <= KING; other++)
        if (rules.areNeighbours(rank, other)) this.neighbours[rank] |= 1 << other;
    }
    const { stock } = state;
    this.nextFit = new Uint8Array((stock.length + 1) << 4).fill(NEVER);
    for (let drawn = stock.length - 1; drawn >= 0; drawn--) {
      for (let rank = 1; rank <= KING; rank++) {
        const fits = rules.areNeighbours(rank, rankOf(stock[drawn]));
        this.nextFit[(drawn << 4) | rank] = fits ? drawn + 1 : this.nextFit[((drawn + 1) << 4) | rank];
      }
    }
  }

  advance(positions: number): Progress {
    const pauseAt = this.positions + positions;
    if (this.positions === 0) this.reach(NO_NODE, 0, this.table.start, rankOf(this.state.waste.at(-1)!), 0);
    while (this.positions < pauseAt) {
      const node = this.tree.next();
      if (node === NO_NODE) return 'exhausted';
      if (this.expand(node)) return 'won';
    }
    return 'searching';
  }

  line(): Play[] {
    const { tree } = this;
    return tree
      .pathTo(this.winner === NO_NODE ? tree.best : this.winner)
      .slice(1)
      .map((node) => ({
        column: tree.moveTo(node),
        drawn: tree.pageOf(node)[tree.offsetOf(node) + RANK_AND_DRAWN] >> 4,
      }));
  }

  release(): void {
    this.tree.release();
    this.leastDrawn.release();
  }

  /** Whether the node is a win. */
  private expand(node: number): boolean {
    const { tree, table } = this;
    const cards = tree.pageOf(node)[tree.offsetOf(node) + CARDS];
    const rankAndDrawn = tree.pageOf(node)[tree.offsetOf(node) + RANK_AND_DRAWN];
    const [last, drawn] = [rankAndDrawn & 15, rankAndDrawn >> 4];
    if (cards === CLEARED) this.winner = node;
    if (cards === CLEARED || this.leastDrawn.get(cards, last) <= drawn) return cards === CLEARED;
    for (let rest = table.freeColumns(cards); rest !== 0; rest &= rest - 1) {
      const column = 31 - Math.clz32(rest & -rest);
      const rank = table.rankAt(cards, column);
      const drawnThen =
        (this.neighbours[last] & (1 << rank)) !== 0 ? drawn : this.nextFit[(drawn << 4) | rank];
      if (drawnThen !== NEVER) this.reach(node, column, table.without(cards, column), rank, drawnThen);
    }
    return false;
  }

  private reach(parent: number, column: number, cards: number, last: number, drawn: number): void {
    const { tree, leastDrawn } = this;
    this.positions++;
    const least = leastDrawn.get(cards, last);
    if (least !== 0 && least <= drawn + 1) return;
    leastDrawn.set(cards, last, drawn + 1);
    const played = parent === NO_NODE ? 0 : tree.depthOf(parent) + 1;
    const node = tree.add(
      parent,
      column,
      played,
      (this.isQuick ? G.draw : 40) * drawn + (this.isQuick ? G.card : 1) * (35 - played),
    );
    tree.pageOf(node)[tree.offsetOf(node) + CARDS] = cards;
    tree.pageOf(node)[tree.offsetOf(node) + RANK_AND_DRAWN] = (drawn << 4) | last;
  }
}
