import { KING } from '../../../../cards/cards.js';
import { bitsBelow, lowestBit } from '../../../../search/bits.js';
import * as codes from '../codes.js';
import type { CardCode } from '../codes.js';
import type { Links } from '../line/links.js';
import type { BeamWeights } from './weights.js';

const { CARDS, CELL, CODE_COUNT, codeOf, FLOOR, heightOf, lowestOf } = codes;
const { rankOfCode, SUIT_COUNT, suitOfCode } = codes;
const { min } = Math;

const NOTHING = 0;
/** Distances beyond this count no further. */
const FAR = 4;

/** Puts a cost on the position that `links` holds. The features are described in weights.ts. */
export class BeamScorer {
  /** By card: the first card of its kind. */
  private readonly kindOf = new Uint8Array(CODE_COUNT);
  /** By card: the kind that it builds down on, if any. */
  private readonly hostKindOf = new Uint8Array(CODE_COUNT);

  // What the columns show, for the features that look across them. Ranks are sets of bits, by suit or by kind's suit.
  private readonly blockerRanks = new Int32Array(SUIT_COUNT);
  private readonly exposedKinds = new Int32Array(SUIT_COUNT);
  private readonly sortedEndKinds = new Int32Array(SUIT_COUNT);
  /** By kind: the cards that would be exposed if every blocker were lifted off and laid out with its run. */
  private readonly hosts = new Int8Array(CODE_COUNT);
  private readonly topBlockers: Uint8Array;
  private blockedColumns = 0;

  // What lies under the card that `columnCost` has come to.
  private readonly ranksUnder = new Int32Array(SUIT_COUNT);
  private readonly kindsUnder = new Int32Array(SUIT_COUNT);

  constructor(
    private readonly links: Links,
    private readonly weights: BeamWeights,
  ) {
    this.topBlockers = new Uint8Array(links.rules.columnHeights.length);
    const { alikeSuits, hostsOf } = links.tables;
    for (const card of CARDS) {
      this.kindOf[card] = codeOf(rankOfCode(card), lowestBit(alikeSuits[suitOfCode(card)]));
      this.hostKindOf[card] = hostsOf[card].find((host) => host > card) ?? NOTHING;
    }
  }

  cost(): number {
    const { links, weights } = this;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      this.blockerRanks[suit] = this.exposedKinds[suit] = this.sortedEndKinds[suit] = 0;
    }
    this.hosts.fill(0);
    this.blockedColumns = 0;

    let cost = weights.emptyColumn * links.emptyColumns + weights.lowestHome * lowestOf(links.homes);
    let fullCells = 0;
    for (let index = 0; index < CARDS.length; index++) {
      const card = CARDS[index];
      if (links.under[card] === FLOOR) cost += this.columnCost(card);
      else if (links.under[card] === CELL) cost += this.cellCost(card) + weights.cellPair * fullCells++;
    }
    for (let suit = 0; suit < SUIT_COUNT; suit++) cost += this.suitCost(suit);
    return cost + this.mobilityCost();
  }

  private cellCost(card: CardCode): number {
    const { links, weights } = this;
    const gap = rankOfCode(card) - heightOf(links.homes, suitOfCode(card)) - 1;
    return weights.cell + weights.cellRank * rankOfCode(card) + weights.cellGap * min(gap, FAR);
  }

  private columnCost(first: CardCode): number {
    const { weights, kindOf, ranksUnder, kindsUnder } = this;
    const { over, tables, rules } = this.links;
    for (let suit = 0; suit < SUIT_COUNT; suit++) ranksUnder[suit] = kindsUnder[suit] = 0;
    let cost = 0;
    let base = first;
    for (; over[base] !== NOTHING && rankOfCode(over[base]) <= rankOfCode(base); base = over[base]) {
      addRank(ranksUnder, base);
      addRank(kindsUnder, kindOf[base]);
      if (!tables.buildsOn(over[base], base)) cost += weights.fixedInBase;
    }
    cost += weights.baseRank * rankOfCode(base);

    let topBlocker = NOTHING;
    for (let card = over[base]; card !== NOTHING; base = card, card = over[card]) {
      addRank(ranksUnder, base);
      addRank(kindsUnder, kindOf[base]);
      const isBuilt = tables.buildsOn(card, base);
      if (isBuilt) cost += weights.built;
      if (isBuilt && rules.runs) continue;
      cost += this.blockerCost(card);
      addRank(this.blockerRanks, card);
      this.hosts[kindOf[base]]++;
      topBlocker = card;
    }

    const endKind = kindOf[base];
    this.hosts[endKind]++;
    if (hasRank(this.exposedKinds, endKind)) cost += weights.sameKind;
    addRank(this.exposedKinds, endKind);
    if (topBlocker !== NOTHING) {
      this.topBlockers[this.blockedColumns++] = topBlocker;
      return cost;
    }
    addRank(this.sortedEndKinds, endKind);
    return cost + weights.sortedColumn + weights.sortedRank * rankOfCode(base);
  }

  private blockerCost(card: CardCode): number {
    const { weights, ranksUnder } = this;
    const rank = rankOfCode(card);
    const lower = bitsBelow(rank);
    let cost = weights.blocker + weights.blockerRank * rank;
    if (rank === KING) cost += weights.king;
    if ((ranksUnder[0] | ranksUnder[1] | ranksUnder[2] | ranksUnder[3]) & lower) cost += weights.overLower;
    if (ranksUnder[suitOfCode(card)] & lower) cost += weights.overSuit;
    if (hasRank(this.kindsUnder, this.hostKindOf[card])) cost += weights.overHost;
    return cost;
  }

  private suitCost(suit: number): number {
    const { weights, blockerRanks, hosts, hostKindOf } = this;
    const { homes, over } = this.links;
    const height = heightOf(homes, suit);
    if (height === KING) return 0;
    let cost = weights.away * (KING - height);

    const next = codeOf(height + 1, suit);
    if (over[next] === NOTHING) cost += weights.homeReady;
    for (let card = over[next]; card !== NOTHING; card = over[card]) {
      if (hasRank(blockerRanks, card)) cost += weights.cover;
    }

    let lowerBlockers = 0;
    for (let ranks = blockerRanks[suit]; ranks !== 0; ranks &= ranks - 1) {
      const rank = lowestBit(ranks);
      const gap = rank - height - 1;
      const toll = gap - lowerBlockers++;
      cost += weights.gap * min(gap, FAR) + weights.toll * min(toll, FAR);
      if (toll > 0 && rank < KING && --hosts[hostKindOf[codeOf(rank, suit)]] < 0) cost += weights.hostless;
    }
    return cost;
  }

  private mobilityCost(): number {
    let cost = 0;
    for (let index = 0; index < this.blockedColumns; index++) {
      const hostKind = this.hostKindOf[this.topBlockers[index]];
      if (hasRank(this.exposedKinds, hostKind)) cost += this.weights.mobile;
      if (hasRank(this.sortedEndKinds, hostKind)) cost += this.weights.settles;
    }
    return cost;
  }
}

function addRank(ranksBySuit: Int32Array, card: CardCode): void {
  ranksBySuit[suitOfCode(card)] |= 1 << rankOfCode(card);
}

function hasRank(ranksBySuit: Int32Array, card: CardCode): boolean {
  return (ranksBySuit[suitOfCode(card)] & (1 << rankOfCode(card))) !== 0;
}
