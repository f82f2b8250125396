// A simulated player of Golf and TriPeaks. It tries each run of the face-up cards in its head, and starts the one that
// leaves the best table. It keeps count of the ranks that it has not seen.
import type { Board } from '../../../cards/board.js';
import { ACE, KING, rankOf, SUITS } from '../../../cards/cards.js';
import { pileIndex } from '../../../cards/piles.js';
import type { Player } from '../../classic/simulated-player.js';
import type { GolfFamily } from '../golf-family.js';
import { ALL_RANKS, neighbourBits, RANK_SLOTS } from './ranks.js';

/** What a player holds against a table. Golf's were fitted to win most often. */
export interface Taste {
  /** For each face-up card, and again for each card of its column. */
  card: number;
  height: number;
  /** For each card that lies on its neighbour. */
  linked: number;
  /** For each Ace and King. */
  end: number;
  /** For a rank that has many cards and few neighbours left. */
  scarce: number;
  /** For the chance that the next card drawn fits nothing. */
  miss: number;
  /** The most that chance adds. */
  whim: number;
}

/** How many cards ahead the player follows a run. */
const FORESIGHT = 8;

export function newPlayer(rules: GolfFamily, taste: Taste, random: () => number): Player {
  const neighbours = neighbourBits(rules);
  return (board) => {
    const moves = rules.moves(board);
    if (moves.length <= 1) return moves[0] ?? null;
    const table = new ImaginedTable(board, neighbours, taste);
    const costs = moves.map(
      ({ card, from }) =>
        (card === 'stock' ? table.cost() : table.costAfterRun(pileIndex(from), FORESIGHT)) +
        taste.whim * random(),
    );
    return moves[costs.indexOf(Math.min(...costs))];
  };
}

class ImaginedTable {
  private readonly columns: number[][];
  /** By rank. */
  private readonly faceUp = new Uint8Array(RANK_SLOTS);
  private readonly unseen = new Uint8Array(RANK_SLOTS).fill(SUITS.length, ACE, KING + 1);

  constructor(
    { columns, waste }: Board,
    private readonly neighbours: Int32Array,
    private readonly taste: Taste,
  ) {
    this.columns = columns.map((column) => column.map(rankOf));
    for (const card of waste) this.unseen[rankOf(card)]--;
    for (const rank of ([] as number[]).concat(...this.columns)) {
      this.unseen[rank]--;
      this.faceUp[rank]++;
    }
  }

  /** After the best run that starts with this column's card. */
  costAfterRun(column: number, foresight: number): number {
    const { columns } = this;
    const rank = columns[column].pop()!;
    this.faceUp[rank]--;
    let cost = this.cost();
    for (let next = 0; foresight > 1 && next < columns.length; next++) {
      if (this.fits(columns[next].at(-1) ?? 0, rank))
        cost = Math.min(cost, this.costAfterRun(next, foresight - 1));
    }
    this.faceUp[rank]++;
    columns[column].push(rank);
    return cost;
  }

  cost(): number {
    const { faceUp, unseen, taste } = this;
    let cost = taste.end * (faceUp[ACE] + faceUp[KING]);
    let usefulRanks = 0;
    for (const ranks of this.columns) {
      if (ranks.length === 0) continue;
      cost += ranks.length * (taste.card + taste.height * ranks.length);
      for (let depth = 1; depth < ranks.length; depth++)
        if (this.fits(ranks[depth], ranks[depth - 1])) cost += taste.linked;
      usefulRanks |= this.neighbours[ranks[ranks.length - 1]];
    }
    if (usefulRanks === 0) return -Infinity;

    let [misses, draws] = [0, 1];
    for (const rank of ALL_RANKS) {
      draws += unseen[rank];
      if ((usefulRanks & (1 << rank)) === 0) misses += unseen[rank];
      const neighboursLeft = faceUp[rank - 1] + faceUp[rank + 1] + unseen[rank - 1] + unseen[rank + 1];
      cost += (taste.scarce * faceUp[rank] ** 2) / (neighboursLeft + 1);
    }
    return cost + (taste.miss * misses) / draws;
  }

  private fits(rank: number, onto: number): boolean {
    return (this.neighbours[onto] & (1 << rank)) !== 0;
  }
}
