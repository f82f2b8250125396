// The engine's rules as tables that a search can read quickly. No rule is stated here: each entry is the engine's answer.
import type { Foundations } from '../../../cards/board.js';
import { DECK, KING, SUITS } from '../../../cards/cards.js';
import { runLimit } from '../../run-limit.js';
import { buildsOn, fitsEmptyColumn, isSafeToGoHome, type Rules, startingFoundations } from '../engine.js';
import {
  type CardCode,
  CARDS,
  CELL,
  CODE_COUNT,
  codeOf,
  decodeCard,
  FLOOR,
  heightOf,
  HOME,
  type Homes,
  type Base,
  rankOfCode,
  suitOfCode,
} from './codes.js';

const SUIT_LIST = [0, 1, 2, 3];
const HOMES_COUNT = 1 << 16;
const NOT_ASKED_YET = 0;

const tablesByRules = new WeakMap<Rules, RuleTables>();

export function tablesFor(rules: Rules): RuleTables {
  let tables = tablesByRules.get(rules);
  if (!tables) tablesByRules.set(rules, (tables = new RuleTables(rules)));
  return tables;
}

export class RuleTables {
  // By card.
  /** The cards that it builds on. */
  readonly hostsOf: CardCode[][] = Array.from({ length: CODE_COUNT }, () => []);
  /** Everywhere that it might be moved to: its hosts, an empty column, a cell and its foundation. */
  readonly basesOf: Base[][] = Array.from({ length: CODE_COUNT }, () => []);
  readonly fitsFloor = new Uint8Array(CODE_COUNT);

  /** Whether every card builds on the next rank up only, so that a run's ranks follow from its length. */
  readonly buildsOnlyDown: boolean;
  /** By suit: the suits that building cannot tell from it, a bit each. All four, its colour, or itself alone. */
  readonly alikeSuits: number[];
  readonly hasAlikeSuits: boolean;

  private readonly builds = new Uint8Array(CODE_COUNT * CODE_COUNT);
  /** By empty cells, then by empty columns. */
  private readonly runLimits: number[][];
  private readonly safeByHomes = new Int32Array(HOMES_COUNT);

  constructor(private readonly rules: Rules) {
    CARDS.forEach((code, index) => {
      const card = DECK[index];
      const hosts = CARDS.filter((_, base) => buildsOn(rules, card, DECK[base]));
      for (const host of hosts) this.builds[code * CODE_COUNT + host] = 1;
      this.hostsOf[code] = hosts;
      this.fitsFloor[code] = Number(fitsEmptyColumn(rules, card));
      this.basesOf[code] = [
        ...hosts,
        ...(this.fitsFloor[code] ? [FLOOR] : []),
        ...(rules.cells > 0 ? [CELL] : []),
        HOME,
      ];
    });
    this.buildsOnlyDown = CARDS.every((card) =>
      this.hostsOf[card].every((host) => rankOfCode(host) === rankOfCode(card) + 1),
    );
    const hostsOfAce = SUIT_LIST.map((suit) => this.hostsOf[codeOf(1, suit)].join());
    this.alikeSuits = hostsOfAce.map((hosts) =>
      SUIT_LIST.reduce((suits, other) => (hostsOfAce[other] === hosts ? suits | (1 << other) : suits), 0),
    );
    this.hasAlikeSuits = this.alikeSuits[0] !== 1;
    this.runLimits = upTo(rules.cells).map((cells) =>
      upTo(rules.columnHeights.length).map((columns) => runLimitOnEmptyPiles(rules, cells, columns)),
    );
  }

  buildsOn(card: CardCode, base: CardCode): boolean {
    return this.builds[card * CODE_COUNT + base] === 1;
  }

  /** `spareColumns` are the empty ones other than the destination. */
  runLimit(emptyCells: number, spareColumns: number): number {
    return this.runLimits[emptyCells][spareColumns];
  }

  /** The foundations whose next card is safe to send home, a bit a suit. */
  safeSuits(homes: Homes): number {
    return this.safeCards(homes) & 15;
  }

  /** The ranks of those cards, a bit each. */
  safeRanks(homes: Homes): number {
    return this.safeCards(homes) >> 5;
  }

  /** Whether a card that is home would be safe to send straight back, so that no win needs to take it. */
  staysHome(homes: Homes, card: CardCode): boolean {
    const suit = suitOfCode(card);
    const cardsOff = heightOf(homes, suit) - rankOfCode(card) + 1;
    return (this.safeSuits(homes - (cardsOff << (suit * 4))) & (1 << suit)) !== 0;
  }

  private safeCards(homes: Homes): number {
    const known = this.safeByHomes[homes];
    return known === NOT_ASKED_YET ? this.askEngineForSafeCards(homes) : known;
  }

  /** Bits 0 to 3 are the suits, bit 4 is always set, and the ranks follow. */
  private askEngineForSafeCards(homes: Homes): number {
    const foundations = {} as Foundations;
    SUITS.forEach((name, suit) => (foundations[name] = heightOf(homes, suit)));
    let safe = 1 << 4;
    for (const suit of SUIT_LIST) {
      const rank = heightOf(homes, suit) + 1;
      if (rank <= KING && isSafeToGoHome(this.rules, foundations, decodeCard(codeOf(rank, suit)))) {
        safe |= (1 << suit) | (1 << (rank + 5));
      }
    }
    return (this.safeByHomes[homes] = safe);
  }
}

function upTo(last: number): number[] {
  return Array.from({ length: last + 1 }, (_, index) => index);
}

function runLimitOnEmptyPiles(rules: Rules, cells: number, columns: number): number {
  const board = {
    columns: Array.from({ length: columns }, () => []),
    cells: Array.from({ length: cells }, () => null),
    foundations: startingFoundations(rules),
  };
  return runLimit(rules, board, false);
}
