// Turns a path of clusters into real moves. A pass backwards finds which seatings the rest of the path needs
// before each move, and a pass forwards moves the loose cards into one of them.
import { ACE, KING } from '../../../../cards/cards.js';
import {
  type CardCode,
  codeOf,
  FLOOR,
  HOME,
  type Base,
  rankOfCode,
  type Hop,
  hopOf,
  suitOfCode,
} from '../codes.js';
import { Links } from '../line/links.js';
import type { Layout } from '../search/layout.js';
import { cardOfMove, Cluster, type ClusterMove, TO_HOME } from './cluster.js';
import { ALL_SEATINGS, HOST_SUITS, type Seatings, shuffled, type Suits, suitsIn } from './seatings.js';
import { widenTowards } from './widen.js';

/** A move, and the cluster that the search kept after it. The root's move means nothing. */
export interface Stage {
  move: ClusterMove;
  cluster: Cluster;
}

interface Turn {
  move: ClusterMove;
  // By rank, just before the move.
  loose: Uint8Array;
  seatings: Int32Array;
  /** What happened to the seatings between this move and the next. */
  changes: { rank: number; free: Suits; allowed: Seatings }[];
}

export function pickLine(layout: Layout, path: readonly Stage[]): Hop[] {
  const turns = recordTurns(layout, path);
  const needed = new Int32Array(KING + 1).fill(ALL_SEATINGS);
  for (const { seatings, changes } of turns.toReversed()) {
    for (const { rank, free, allowed } of changes.toReversed())
      needed[rank] = shuffled(needed[rank] & allowed, free);
    needed.forEach((set, rank) => (seatings[rank] &= set));
  }
  const player = new Player(new Links(layout.rules, layout.board));
  for (const turn of turns) player.take(turn);
  return player.hops;
}

function recordTurns(layout: Layout, path: readonly Stage[]): Turn[] {
  const turns: Turn[] = [];
  const cluster = new Cluster(layout, {
    moving: (move, { loose, seatings }) =>
      turns.push({ move, loose: loose.slice(), seatings: seatings.slice(), changes: [] }),
    reseated: (rank, free, allowed) => turns.at(-1)?.changes.push({ rank, free, allowed }),
  });
  for (const [index, stage] of path.entries()) {
    if (index > 0) cluster.play(stage.move);
    cluster.playSafeMoves();
    widenTowards(cluster, stage.cluster);
  }
  return turns;
}

class Player {
  readonly hops: Hop[] = [];

  constructor(private readonly links: Links) {}

  take({ move, loose, seatings }: Turn): void {
    const card = cardOfMove(move);
    let onto: Base = move & TO_HOME ? HOME : FLOOR;
    // From the top down, because reaching a card upsets the ranks below it and no others.
    for (let rank = KING - 1; rank > ACE; rank--) {
      const cards = suitsIn(loose[rank]).map((suit) => codeOf(rank, suit));
      const hostSuits = this.nearestSeating(cards, seatings[rank]);
      this.arrange(cards, hostSuits);
      if (onto !== HOME && rank === rankOfCode(card)) onto = hostIn(hostSuits, card);
    }
    this.play(card, onto);
  }

  /** The seating that moves the fewest cards, and no pinned one. */
  private nearestSeating(cards: CardCode[], allowed: Seatings): readonly number[] {
    let nearest = HOST_SUITS[0];
    let fewest = Infinity;
    for (let seating = 0; seating < HOST_SUITS.length && fewest > 0; seating++) {
      if (!(allowed & (1 << seating))) continue;
      const astray = this.astray(cards, HOST_SUITS[seating]);
      if (astray.length < fewest && astray.every((card) => this.canMove(card))) {
        [nearest, fewest] = [HOST_SUITS[seating], astray.length];
      }
    }
    if (fewest === Infinity) throw new Error('The lazy search needs a seating that cannot be reached.');
    return nearest;
  }

  private arrange(cards: CardCode[], hostSuits: readonly number[]): void {
    for (
      let astray = this.astray(cards, hostSuits);
      astray.length > 0;
      astray = this.astray(cards, hostSuits)
    ) {
      const ready = astray.find((card) => this.links.isExposed(hostIn(hostSuits, card)));
      if (ready) this.dig(ready, hostIn(hostSuits, ready));
      // Each waits for another's host, so one stands aside.
      else this.dig(astray[0], this.spareHost(astray[0]));
    }
  }

  private astray(cards: CardCode[], hostSuits: readonly number[]): CardCode[] {
    return cards.filter((card) => this.links.under[card] !== hostIn(hostSuits, card));
  }

  private canMove(card: CardCode): boolean {
    const rider = this.links.over[card];
    return this.spareHost(card) !== 0 && (rider === 0 || this.canMove(rider));
  }

  /** Moves a loose card, after those on it. */
  private dig(card: CardCode, onto: Base): void {
    const rider = this.links.over[card];
    if (rider !== 0) this.dig(rider, this.spareHost(rider));
    this.play(card, onto);
  }

  /** 0 if there is none. */
  private spareHost(card: CardCode): CardCode {
    const hosts = HOST_SUITS[0].map((suit) => codeOf(rankOfCode(card) + 1, suit));
    return hosts.find((host) => this.links.isExposed(host)) ?? 0;
  }

  private play(card: CardCode, onto: Base): void {
    this.hops.push(hopOf(card, onto));
    this.links.play(hopOf(card, onto));
  }
}

function hostIn(hostSuits: readonly number[], card: CardCode): CardCode {
  return codeOf(rankOfCode(card) + 1, hostSuits[suitOfCode(card)]);
}
