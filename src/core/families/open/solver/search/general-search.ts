import * as deck from '../../../../cards/cards.js';
import * as codes from '../codes.js';
import type { Homes, Hop } from '../codes.js';
import { Links } from '../line/links.js';
import { highTerm, lowTerm } from './keys.js';
import type { Layout } from './layout.js';
import type { Memory } from '../../../../search/memory.js';
import type { Weights } from './weights.js';
import type { Progress, Search } from '../../../../search/search.js';
import { SeenSet } from '../../../../search/seen-set.js';
import { NO_NODE, Tree } from '../../../../search/tree.js';

const { KING } = deck;
const { CARDS, codeOf, heightOf, HOME, lowestBit, hopOf, SUIT_COUNT } = codes;

/** A position is stored as the place of each card, a byte each. */
const WORDS = CARDS.length / 4;

/**
 * An exact search that tries every legal move, and sends safe cards home after each. It is several times slower than
 * the others, and assumes nothing about how columns build.
 */
export class GeneralSearch implements Search<Hop[]> {
  readonly provesWins = true;
  readonly provesLosses = true;

  private readonly links: Links;
  private readonly seen: SeenSet;
  private readonly tree: Tree;
  private readonly words = new Int32Array(WORDS);
  private readonly places = new Uint8Array(this.words.buffer);
  private win = NO_NODE;

  static isSoundFor(): boolean {
    return true;
  }

  constructor(
    private readonly layout: Layout,
    private readonly weights: Weights,
    memory: Memory,
  ) {
    this.links = new Links(layout.rules, layout.board);
    this.seen = new SeenSet(memory);
    this.tree = new Tree(memory, WORDS);
  }

  get positions(): number {
    return this.tree.size;
  }

  advance(positions: number): Progress {
    const { tree } = this;
    const pauseAt = tree.size + positions;
    if (tree.size === 0) {
      playSafeHops(this.links);
      this.visit(NO_NODE, 0, 0);
    }
    while (this.win === NO_NODE) {
      if (tree.size >= pauseAt) return 'searching';
      const node = tree.next();
      if (node === NO_NODE) return 'exhausted';
      this.expand(node);
    }
    return 'won';
  }

  line(): Hop[] {
    const { tree } = this;
    const links = new Links(this.layout.rules, this.layout.board);
    const hops = playSafeHops(links).map(({ hop }) => hop);
    for (const node of tree.pathTo(this.win === NO_NODE ? tree.best : this.win).slice(1)) {
      links.play(tree.moveTo(node));
      hops.push(tree.moveTo(node), ...playSafeHops(links).map(({ hop }) => hop));
    }
    return hops;
  }

  release(): void {
    this.seen.release();
    this.tree.release();
  }

  private expand(node: number): void {
    const { links, tree, words } = this;
    const { tables } = links;
    const page = tree.pageOf(node);
    for (let index = 0; index < WORDS; index++) words[index] = page[tree.offsetOf(node) + index];
    links.setPlaces(this.places);

    for (const card of CARDS) {
      if (!links.canPickUp(card)) continue;
      if (links.under[card] === HOME && tables.staysHome(links.homes, card)) continue;
      for (const place of tables.basesOf[card]) {
        const hop = hopOf(card, place);
        if (!links.allows(hop)) continue;
        const undo = links.play(hop);
        const safeHops = playSafeHops(links);
        this.visit(node, hop, tree.depthOf(node) + 1);
        for (let index = safeHops.length - 1; index >= 0; index--) links.play(safeHops[index].undo);
        links.play(undo);
      }
    }
  }

  private visit(parent: number, hop: Hop, depth: number): void {
    const { links, tree, words } = this;
    links.getPlaces(this.places);
    let [high, low] = [0, 0];
    for (let index = 0; index < WORDS; index++) {
      high = highTerm(high + words[index] + 1);
      low = lowTerm(low + words[index] + 1);
    }
    if (!this.seen.add(high, low)) return;
    const node = tree.add(parent, hop, depth, this.score() + this.weights.depth * depth);
    tree.pageOf(node).set(words, tree.offsetOf(node));
    if (links.inversions === 0) this.win = node;
  }

  private score(): number {
    const { links, weights } = this;
    const { board } = this.layout;
    let cost =
      weights.disorder * links.inversions +
      weights.column * (board.columns.length - links.emptyColumns) +
      weights.cell * (board.cells.length - links.emptyCells);
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const height = heightOf(links.homes, suit);
      cost += weights.away * (KING - height);
      for (let card = links.over[nextCard(links.homes, suit)]; card !== 0; card = links.over[card]) {
        cost += weights.cover;
      }
    }
    return cost;
  }
}

const nextCard = (homes: Homes, suit: number): number => codeOf(heightOf(homes, suit) + 1, suit);

function playSafeHops(links: Links): { hop: Hop; undo: Hop }[] {
  const played = [];
  let suits = links.tables.safeSuits(links.homes);
  while (suits !== 0) {
    const card = nextCard(links.homes, lowestBit(suits));
    if (links.over[card] !== 0) suits &= suits - 1;
    else {
      played.push({ hop: hopOf(card, HOME), undo: links.play(hopOf(card, HOME)) });
      suits = links.tables.safeSuits(links.homes);
    }
  }
  return played;
}
