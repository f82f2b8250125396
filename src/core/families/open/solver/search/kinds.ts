// A card's *kind* is all that building asks of it: its rank, and its suit as far as the rules tell suits apart. It is
// written as the code of the first card of that kind, and 0 stands for no card.
import { type CardCode, CARDS, CODE_COUNT, codeOf, lowestBit, rankOfCode, suitOfCode } from '../codes.js';
import type { RuleTables } from '../rule-tables.js';
import { PILE } from './pile.js';

const { aloneOn, ONE_LOOSE, SHAPE_COUNT } = PILE;

/** A kind that no pile ends in. */
const UNSHOWN = 1;

const kindsByTables = new WeakMap<RuleTables, Kinds>();

export function kindsFor(tables: RuleTables): Kinds {
  let kinds = kindsByTables.get(tables);
  if (!kinds) kindsByTables.set(tables, (kinds = new Kinds(tables)));
  return kinds;
}

/** These tables leave out building upwards. */
export class Kinds {
  // By card.
  readonly kindOf = new Uint8Array(CODE_COUNT);
  /** The kind that it builds on. For a King, one of rank 14, which no pile shows. */
  readonly hostOf = new Uint8Array(CODE_COUNT).fill(UNSHOWN);
  /** The kind that builds on it. For an Ace, one that no pile shows. */
  readonly riderOf = new Uint8Array(CODE_COUNT).fill(UNSHOWN);
  /** The pile that it makes in an empty column or cell. */
  readonly aloneOf = new Int32Array(CODE_COUNT);

  /** By a card or a pile's base: a number below 4, shared by the kinds that can lie in one run. */
  readonly chainOf = new Uint8Array(CODE_COUNT);

  /** By a pile's shape: the kind of its exposed card. */
  readonly exposedBy = new Uint8Array(SHAPE_COUNT);

  constructor({ alikeSuits, hostsOf }: RuleTables) {
    const kindOf = (card: CardCode): number =>
      codeOf(rankOfCode(card), lowestBit(alikeSuits[suitOfCode(card)]));
    for (const card of CARDS) {
      const hostSuit = suitOfCode(hostsOf[codeOf(1, suitOfCode(card))][0]);
      const host = kindOf(codeOf(rankOfCode(card) + 1, hostSuit));
      this.kindOf[card] = kindOf(card);
      this.hostOf[card] = host;
      this.aloneOf[card] = aloneOn(host, card);
      for (const suit of [0, 1, 2, 3]) {
        const base = codeOf(rankOfCode(host), suit);
        if (kindOf(base) === host) this.riderOf[base] = kindOf(card);
      }
    }
    for (let base = codeOf(1, 0); base < CODE_COUNT; base++) {
      let kind = kindOf(base);
      let ace = kind;
      while (rankOfCode(ace) > 1) ace = this.riderOf[ace];
      this.chainOf[base] = suitOfCode(ace);
      for (let shape = base; shape < SHAPE_COUNT && rankOfCode(kind) > 0; shape += ONE_LOOSE) {
        this.exposedBy[shape] = kind;
        kind = this.riderOf[kind];
      }
    }
  }
}
