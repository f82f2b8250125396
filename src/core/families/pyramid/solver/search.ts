// An exhaustive best-first search over discards. A draw is not a step of its own: a step goes through the talon as far
// as the card that it needs, and discards the Kings on its way, which costs no more than drawing them.
import { type Card, KING } from '../../../cards/cards.js';
import { bitsBelow, countBits, highestBit, lowestBit } from '../../../search/bits.js';
import type { Memory } from '../../../search/memory.js';
import type { Progress, Search } from '../../../search/search.js';
import { NO_NODE } from '../../../search/tree.js';
import type { ClassicState } from '../../classic/state.js';
import { PAIR_SUM, REDEALS } from '../moves.js';
import { FIRST_TALON_SLOT, freePlaces, Layout } from './layout.js';
import { IMPOSSIBLE, Pairings } from './pairings.js';
import { type Position, Positions } from './positions.js';
import { redealsAt, settled, timeOf, wasteAt } from './time.js';

/** Two cards that are discarded together, or a King twice over. */
export type Discard = readonly [Card, Card];

export interface Aim {
  /** Positions are taken in rising order of this. `discards` is the fewest that could clear the table. */
  score: (position: Position, discards: number) => number;
  /** If given, only a win in fewer moves counts, and no way to one is left out. */
  shorterThan?: number;
}

const SLOT_BITS = 6;

export class DiscardSearch implements Search<Discard[]> {
  readonly provesWins = true;
  readonly provesLosses = true;
  positions = 0;

  private readonly layout: Layout;
  private readonly pairings: Pairings;
  private readonly reached: Positions;
  private won = NO_NODE;

  constructor(
    private readonly start: ClassicState,
    memory: Memory,
    private readonly aim: Aim,
  ) {
    this.layout = new Layout(start);
    this.pairings = new Pairings(this.layout);
    this.reached = new Positions(memory, this.layout.talonKings, aim.shorterThan !== undefined);
  }

  advance(positions: number): Progress {
    const { layout, reached, start } = this;
    if (this.positions === 0) {
      const time = settled(timeOf(start.redeals, start.waste.length), layout.talon);
      this.reach(NO_NODE, 0, { table: layout.table, talon: layout.talon, time, moves: 0 });
    }
    for (const pauseAt = this.positions + positions; this.positions < pauseAt;) {
      const node = reached.tree.next();
      if (node === NO_NODE) return 'exhausted';
      const position = reached.at(node);
      if (position.table === 0) {
        this.won = node;
        return 'won';
      }
      if (!reached.hasBetter(position, node)) this.expand(node, position);
    }
    return 'searching';
  }

  line(): Discard[] {
    const { tree } = this.reached;
    const { cards } = this.layout;
    return tree
      .movesTo(this.won === NO_NODE ? tree.best : this.won)
      .map((step) => [cards[step >> SLOT_BITS]!, cards[step % (1 << SLOT_BITS)]!]);
  }

  release(): void {
    this.reached.release();
  }

  private expand(node: number, position: Position): void {
    const free = freePlaces(position.table);
    const kings = free & this.layout.tableKings;
    // A King on the table has to go some time, and never does any good by staying.
    if (kings !== 0) return this.discard(node, position, lowestBit(kings), lowestBit(kings));

    for (let left = free; left !== 0; left &= left - 1)
      this.pairWithTable(node, position, lowestBit(left), left);
    const uncovered = this.withWasteUncovered(position);
    const waste = wasteAt(uncovered.time, uncovered.talon);
    if (waste !== 0) this.pairWithTable(node, uncovered, FIRST_TALON_SLOT + highestBit(waste), free);
    this.goThroughTalon(node, position, free);
  }

  /** Brings each card to the top of the stock once. Waiting for its next turn would lead nowhere new. */
  private goThroughTalon(node: number, { table, talon, time, moves }: Position, free: number): void {
    const { ranks, talonKings } = this.layout;
    const now = { table, talon, time, moves };
    let redeals = redealsAt(time);
    let waste = wasteAt(time, talon);
    for (let left = countBits(talon); left > 0; left--) {
      if (waste === now.talon) {
        if (redeals === REDEALS) return;
        redeals++;
        now.moves++;
        waste = 0;
      }
      const top = lowestBit(now.talon ^ waste);
      const slot = FIRST_TALON_SLOT + top;
      if (ranks[slot] === KING) now.talon ^= 1 << top;
      else {
        now.time = timeOf(redeals, top);
        this.pairWithTable(node, now, slot, free);
        const last = highestBit(waste & ~talonKings);
        if (last >= 0 && ranks[FIRST_TALON_SLOT + last] + ranks[slot] === PAIR_SUM) {
          this.discard(node, this.withWasteUncovered(now), slot, FIRST_TALON_SLOT + last);
        }
        waste |= 1 << top;
      }
      now.moves++;
    }
  }

  /** After discarding the Kings on top of the waste, which only a player's own draws can have put there. */
  private withWasteUncovered({ table, talon, time, moves }: Position): Position {
    const waste = wasteAt(time, talon);
    const kings = waste & ~bitsBelow(highestBit(waste & ~this.layout.talonKings) + 1);
    return { table, talon: talon ^ kings, time, moves: moves + countBits(kings) };
  }

  private pairWithTable(node: number, position: Position, slot: number, places: number): void {
    for (let left = places & this.layout.partnerPlaces[slot]; left !== 0; left &= left - 1) {
      this.discard(node, position, slot, lowestBit(left));
    }
  }

  private discard(node: number, from: Position, slot: number, partner: number): void {
    const table = from.table & ~(tableBit(slot) | tableBit(partner));
    const talon = from.talon & ~(talonBit(slot) | talonBit(partner));
    const time = settled(from.time, talon);
    this.reach(node, (slot << SLOT_BITS) | partner, { table, talon, time, moves: from.moves + 1 });
  }

  private reach(parent: number, step: number, position: Position): void {
    this.positions++;
    if (this.reached.hasBetter(position)) return;
    const discards = this.pairings.fewestDiscards(position.table, position.talon);
    if (discards >= IMPOSSIBLE || position.moves + discards >= (this.aim.shorterThan ?? Infinity)) return;
    this.reached.add(parent, step, position, this.aim.score(position, discards));
  }
}

const tableBit = (slot: number): number => (slot < FIRST_TALON_SLOT ? 1 << slot : 0);
const talonBit = (slot: number): number => (slot < FIRST_TALON_SLOT ? 0 : 1 << (slot - FIRST_TALON_SLOT));
