import type { Memory } from '../../../../search/memory.js';
import type { Progress, Search } from '../../../../search/search.js';
import { scramble } from '../../../../search/seen-set.js';
import type { OpenState, Rules } from '../../engine.js';
import * as codes from '../codes.js';
import type { Hop } from '../codes.js';
import { Links } from '../line/links.js';
import { Cursor } from './cursor.js';
import { Forecast } from './forecast.js';
import { Layers } from './layers.js';
import { lowerBound, mustLeave } from './lower-bound.js';
import type { BeamWeights } from './weights.js';

const { CARDS, HOME, hopOf } = codes;

/** A cost lower than any position's. */
const ALWAYS_KEPT = -1_000_000;

export interface BeamOptions {
  /** How many positions to keep at each depth. */
  width: number;
  /** Only a win of fewer moves is of use. */
  toBeat: number;
  /** A win to follow from any of its positions that the beam meets, which sees it through dead ends. */
  known?: readonly Hop[];
  weights: BeamWeights;
}

/** A breadth-first search, in a player's moves, that keeps only the best positions of each depth. */
export class Beam implements Search<Hop[]> {
  readonly provesWins = true;
  readonly provesLosses = false;
  /** Those that it has expanded. */
  positions = 0;
  readonly layers: Layers;

  private readonly links: Links;
  private readonly cursor: Cursor;
  private readonly forecast: Forecast;
  /** The known line's next hop, by half of a position's hash. */
  private readonly knownHops = new Map<number, Hop>();
  /** The cost of the layer's first position, which its candidates' costs are counted from. */
  private baseline = 0;
  private win: Hop[] = [];

  /** The board must not be won already. */
  constructor(
    rules: Rules,
    board: OpenState,
    private readonly options: BeamOptions,
    memory: Memory,
  ) {
    this.links = new Links(rules, board);
    this.layers = new Layers(memory);
    this.cursor = new Cursor(this.links, this.layers.kept);
    this.forecast = new Forecast(this.links, options.weights);
    const follower = new Links(rules, board);
    let high = 0;
    for (const hop of options.known ?? []) {
      this.knownHops.set(high, hop);
      high ^= highHash(hop) ^ highHash(follower.play(hop));
    }
  }

  advance(positions: number): Progress {
    const { layers } = this;
    if (layers.kept.size === 0) layers.addRoot(lowerBound(this.links));
    for (const pauseAt = this.positions + positions; this.positions < pauseAt;) {
      if (this.positions === layers.kept.size) layers.addLayer(this.options.width);
      if (this.positions === layers.kept.size) return 'exhausted';
      if (this.expand(this.positions++)) return 'won';
    }
    return 'searching';
  }

  line(): Hop[] {
    return this.win;
  }

  release(): void {
    this.layers.release();
  }

  /** Offers each move that could still lead to a shorter win. True if one of them wins. */
  private expand(node: number): boolean {
    const { links, layers, forecast } = this;
    const { under, tables } = links;
    const { depth } = layers;
    this.cursor.goTo(node, depth);
    const cost = forecast.visit();
    if (node === layers.starts[depth]) this.baseline = cost;
    const parent = layers.summaryOf(node);
    const knownHop = this.knownHops.get(parent.high);
    const mostBound = this.options.toBeat - depth - 2;

    for (let index = 0; index < CARDS.length; index++) {
      const card = CARDS[index];
      if (!links.canPickUp(card)) continue;
      const from = under[card];
      const boundWithout = parent.bound - Number(mustLeave(links, card, from));
      if (boundWithout > mostBound) continue;
      const undo = hopOf(card, from);
      const isFixed = from > HOME && !tables.buildsOn(card, from);
      const family = isFixed ? parent.family ^ highHash(card) : parent.family;

      for (const base of tables.basesOf[card]) {
        const hop = hopOf(card, base);
        if (!links.allows(hop)) continue;
        const bound = boundWithout + Number(mustLeave(links, card, base));
        if (bound > mostBound) continue;
        if (bound === 0) {
          this.win = [...layers.kept.movesTo(node), hop];
          return true;
        }
        const high = parent.high ^ highHash(undo) ^ highHash(hop);
        const low = parent.low ^ lowHash(undo) ^ lowHash(hop);
        // A hop does much the same if it leaves the same place, and changes the bound alike.
        const context = 4 * from + bound - parent.bound;
        const next = hop === knownHop ? ALWAYS_KEPT : forecast.costAfter(hop, context) - this.baseline;
        layers.offer(node, hop, { high, low, family, bound }, next);
      }
    }
    return false;
  }
}

// A position's hash combines those of its links. A move changes one link, and the hop that undoes it names the old one.
const highHash = (link: Hop): number => scramble(link);
const lowHash = (link: Hop): number => scramble(~link);
