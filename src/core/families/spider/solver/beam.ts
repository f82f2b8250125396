// A beam search for each deal from the stock. It finds nearly every win, and proves no loss.
//
// A stage goes a move at a time and keeps the cheapest positions, until their cost has stopped falling. Those of its
// positions that are cheapest after the next deal start the next stage. Three things keep the beam varied:
// - It holds one position of each outline. Otherwise it fills with the same runs lying on different suits.
// - Half of it is for positions with no empty column, or on the way there, since only those can be dealt on.
// - Every cost has some noise, which also makes each try go its own way.
import type { Memory } from '../../../search/memory.js';
import type { Meter } from '../../../search/meter.js';
import type { Progress, Search } from '../../../search/search.js';
import { SeenSet } from '../../../search/seen-set.js';
import { NO_NODE, Tree } from '../../../search/tree.js';
import type { ClassicState } from '../../classic/state.js';
import { COLUMNS } from '../moves.js';
import { EMPTY, RUN_COST, runLength } from './columns.js';
import { countOf, DEAL_STEP, fromOf, type Step, toOf } from './step.js';
import { POSITION_WORDS, Table } from './table.js';

export interface Style {
  width: number;
  /** A stage ends after this many moves with no new lowest cost. */
  patience: number;
  random: () => number;
  /** What each move so far counts for. It makes lines shorter, and wins rarer. */
  moveCost?: number;
  dealNoise?: number;
  faceDownCost?: number;
}

const MOVE_NOISE = 6;
const DEAL_NOISE = 24;
/** More than filling a column costs, so that the half of the beam which is getting ready to deal does fill them. */
const EMPTY_COLUMN_COST = 2 * RUN_COST;
/** Most games that are lost are lost after the last deal. */
const LAST_STAGE_WIDENING = 2;

/** Moves that might be played, cheapest first. Most never are, so they have no position yet. */
type Candidates = Tree;

/** The cheapest position that a beam got to in its last stage. A cost of 0 is a win. */
export interface Reached {
  cost: number;
  steps: Step[];
  ranOutOfMemory: boolean;
}

/** Runs a beam to its end, or until the budget or the memory runs out. */
export function tryBeam(start: ClassicState, meter: Meter, style: Style): Reached {
  const beam = new Beam(start, meter.memory, style);
  try {
    const ranOutOfMemory = meter.run(beam, Infinity) === 'full';
    return { cost: beam.lowestCost, steps: beam.line(), ranOutOfMemory };
  } finally {
    beam.release();
  }
}

class Beam implements Search<Step[]> {
  readonly provesWins = true;
  readonly provesLosses = false;
  positions = 0;
  /** Of the cheapest position in the latest stage. */
  lowestCost = Infinity;

  private readonly table: Table;
  private readonly tree: Tree;
  private readonly seen: SeenSet;
  private readonly outlines: SeenSet;
  private readonly withSpace: Candidates;
  private readonly towardsDeal: Candidates;
  private readonly deals: Candidates;
  private layer: number[] = [];
  private cheapest = NO_NODE;
  private idleMoves = 0;

  constructor(
    start: ClassicState,
    memory: Memory,
    private readonly style: Style,
  ) {
    this.table = new Table(start, memory, style.faceDownCost);
    this.tree = new Tree(memory, POSITION_WORDS);
    this.seen = new SeenSet(memory);
    this.outlines = new SeenSet(memory);
    this.withSpace = new Tree(memory, 0);
    this.towardsDeal = new Tree(memory, 0);
    this.deals = new Tree(memory, 0);
  }

  advance(positions: number): Progress {
    if (this.tree.size === 0) {
      this.table.addTo(this.seen);
      this.keep(NO_NODE, DEAL_STEP);
    }
    for (const pauseAt = this.positions + positions; this.lowestCost > 0;) {
      if (this.positions >= pauseAt) return 'searching';
      const node = this.layer.pop();
      if (node !== undefined) this.expand(node);
      else if (!this.takeMoves() && !this.takeDeals()) return 'exhausted';
    }
    return 'won';
  }

  line(): Step[] {
    return this.tree.movesTo(this.cheapest);
  }

  release(): void {
    const { table, tree, seen, outlines, withSpace, towardsDeal, deals } = this;
    for (const part of [table, tree, seen, outlines, withSpace, towardsDeal, deals]) part.release();
  }

  private expand(node: number): void {
    const { table } = this;
    const { columns, store } = table;
    const { random, moveCost = 0, dealNoise = DEAL_NOISE } = this.style;
    table.load(this.tree, node);
    this.positions++;
    const spent = moveCost * this.tree.depthOf(node);
    if (table.canDeal())
      this.deals.add(node, DEAL_STEP, 0, spent + table.costAfterDeal() + random() * dealNoise);

    const costNow = spent + table.cost();
    const emptyNow = table.emptyColumns();
    for (let index = table.listSteps() - 1; index >= 0; index--) {
      const step = table.steps[index];
      if (!this.isWorthTrying(step)) continue;
      const source = columns[fromOf(step)];
      const target = columns[toOf(step)];
      const rest = store.without(source, countOf(step));
      const before = store.cost(source) + store.cost(target);
      const after = store.cost(rest) + store.costWith(target, table.cardOf(step), countOf(step));
      const cost = costNow - before + after + random() * MOVE_NOISE;
      const empty = emptyNow + Number(rest === EMPTY) - Number(target === EMPTY);
      if (empty > 0) this.withSpace.add(node, step, 0, cost);
      if (empty === 0 || empty < emptyNow)
        this.towardsDeal.add(node, step, 0, cost + empty * EMPTY_COLUMN_COST);
    }
  }

  /** A run is split only to make a longer one, or to fill a column for a deal. A whole column never changes places. */
  private isWorthTrying(step: Step): boolean {
    const { columns, store, dealsLeft } = this.table;
    const source = columns[fromOf(step)];
    const target = columns[toOf(step)];
    const count = countOf(step);
    if (count === runLength(source)) return target !== EMPTY || store.height(source) > count;
    if (target === EMPTY) return dealsLeft > 0;
    return (
      store.continuesRun(target, this.table.cardOf(step)) && runLength(target) + count > runLength(source)
    );
  }

  /** Makes the next layer of this stage, and says whether there is one. */
  private takeMoves(): boolean {
    const width = this.style.width * (this.table.dealsLeft === 0 ? LAST_STAGE_WIDENING : 1);
    const needsDeal = this.table.dealsLeft > 0 && this.deals.size === 0;
    // Filling the empty columns may take a move for each.
    if (this.idleMoves++ < this.style.patience + (needsDeal ? COLUMNS : 0)) {
      this.fillLayer(this.withSpace, width / 2);
      this.fillLayer(this.towardsDeal, width);
    }
    this.withSpace.clear();
    this.towardsDeal.clear();
    this.outlines.release();
    return this.layer.length > 0;
  }

  /** Makes the first layer of the next stage, and says whether there is one. */
  private takeDeals(): boolean {
    if (this.deals.size === 0) return false;
    this.lowestCost = Infinity;
    this.fillLayer(this.deals, this.style.width * 2);
    this.deals.clear();
    this.outlines.release();
    return this.layer.length > 0;
  }

  private fillLayer(candidates: Candidates, size: number): void {
    const { table, outlines } = this;
    while (this.layer.length < size) {
      const candidate = candidates.next();
      if (candidate === NO_NODE) return;
      const parent = candidates.parentOf(candidate);
      const step = candidates.moveTo(candidate);
      table.load(this.tree, parent);
      table.play(step);
      this.positions++;
      const outline = table.outline();
      if (this.layer.length > 0 && outlines.has(outline, 1)) continue;
      if (!table.addTo(this.seen)) continue;
      outlines.add(outline, 1);
      this.keep(parent, step);
    }
  }

  private keep(parent: number, step: Step): void {
    const { table, tree } = this;
    const node = tree.add(parent, step, parent === NO_NODE ? 0 : tree.depthOf(parent) + 1, 0);
    table.save(tree, node);
    this.layer.push(node);
    if (table.cost() >= this.lowestCost) return;
    this.lowestCost = table.cost();
    this.cheapest = node;
    this.idleMoves = 0;
  }
}
