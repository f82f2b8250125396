// The position that a search is working on, and the moves from it.
import { KING } from '../../../cards/cards.js';
import { lowestBit } from '../../../search/bits.js';
import type { Memory } from '../../../search/memory.js';
import { scramble, type SeenSet } from '../../../search/seen-set.js';
import type { Tree } from '../../../search/tree.js';
import type { ClassicState } from '../../classic/state.js';
import { COLUMNS } from '../moves.js';
import { type Code, codeOf, Columns, EMPTY, rankOfCode, RUN_COST, runLength } from './columns.js';
import { countOf, DEAL_STEP, fromOf, type Step, stepOf, toOf } from './step.js';

/** The columns, and then how many deals are left. */
export const POSITION_WORDS = COLUMNS + 1;

/** No card has more than nine columns to go to. */
const MAX_STEPS = 104 * (COLUMNS - 1);

export class Table {
  dealsLeft: number;
  readonly columns: Int32Array;
  readonly store: Columns;
  /** What `listSteps` found. */
  readonly steps: Step[] = Array<Step>(MAX_STEPS).fill(0);
  private readonly stock: Code[];
  /** For each rank, the set of columns that end in it. */
  private readonly endingIn = new Int32Array(KING + 2);

  constructor({ columns, faceDown, stock }: ClassicState, memory: Memory, faceDownCost = RUN_COST) {
    this.store = new Columns(memory);
    this.columns = Int32Array.from(columns, (up, index) =>
      this.store.build(faceDown[index], up, faceDownCost),
    );
    this.stock = stock.map(codeOf);
    this.dealsLeft = stock.length / COLUMNS;
  }

  load(tree: Tree, node: number): void {
    const page = tree.pageOf(node);
    const at = tree.offsetOf(node);
    for (let index = 0; index < COLUMNS; index++) this.columns[index] = page[at + index];
    this.dealsLeft = page[at + COLUMNS];
  }

  save(tree: Tree, node: number): void {
    const page = tree.pageOf(node);
    const at = tree.offsetOf(node);
    for (let index = 0; index < COLUMNS; index++) page[at + index] = this.columns[index];
    page[at + COLUMNS] = this.dealsLeft;
  }

  /** Whether the position was new. After the last deal, the order of the columns makes no difference. */
  addTo(seen: SeenSet): boolean {
    const { columns, store, dealsLeft } = this;
    let high = dealsLeft;
    let low = dealsLeft;
    for (let index = 0; index < COLUMNS; index++) {
      const seat = dealsLeft > 0 ? Math.imul(index, 0x9e3779b1) : 0;
      high = (high + scramble(store.hashHigh(columns[index]) ^ seat)) | 0;
      low = (low + scramble(store.hashLow(columns[index]) ^ seat)) | 0;
    }
    return seen.add(high, low);
  }

  /** Equal for positions with the same runs, placed as well as each other. */
  outline(): number {
    let outline = 0;
    for (let index = 0; index < COLUMNS; index++)
      outline = (outline + this.store.outline(this.columns[index])) | 0;
    return outline;
  }

  /** Each card of the stock counts as a run, so this is 0 only once the game is won. */
  cost(): number {
    let cost = this.dealsLeft * COLUMNS * RUN_COST;
    for (let index = 0; index < COLUMNS; index++) cost += this.store.cost(this.columns[index]);
    return cost;
  }

  costAfterDeal(): number {
    let cost = (this.dealsLeft - 1) * COLUMNS * RUN_COST;
    for (let index = 0; index < COLUMNS; index++) {
      cost += this.store.costWith(this.columns[index], this.nextDealtTo(index), 1);
    }
    return cost;
  }

  emptyColumns(): number {
    let count = 0;
    for (let index = 0; index < COLUMNS; index++) if (this.columns[index] === EMPTY) count++;
    return count;
  }

  canDeal(): boolean {
    if (this.dealsLeft === 0) return false;
    let cards = 0;
    for (let index = 0; index < COLUMNS; index++) cards += this.store.height(this.columns[index]);
    return cards < COLUMNS || this.emptyColumns() === 0;
  }

  /** Puts the moves between columns in `steps`, and counts them. After the last deal one empty column stands for all. */
  listSteps(): number {
    const { columns, store, endingIn, steps } = this;
    let empty = 0;
    for (let rank = 0; rank <= KING; rank++) endingIn[rank] = 0;
    for (let index = 0; index < COLUMNS; index++) {
      const rank = rankOfCode(store.exposed(columns[index]));
      if (columns[index] === EMPTY) empty |= 1 << index;
      else if (rank <= KING) endingIn[rank] |= 1 << index;
    }
    if (this.dealsLeft === 0) empty &= -empty;

    let listed = 0;
    for (let from = 0; from < COLUMNS; from++) {
      const rank = rankOfCode(store.exposed(columns[from]));
      const isUnseen = rank > KING;
      for (let count = isUnseen ? 0 : runLength(columns[from]); count > 0; count--) {
        for (let hosts = endingIn[rank + count] | empty; hosts !== 0; hosts &= hosts - 1) {
          steps[listed++] = stepOf(from, lowestBit(hosts), count);
        }
      }
    }
    return listed;
  }

  isLegal(step: Step): boolean {
    if (step === DEAL_STEP) return this.canDeal();
    if (countOf(step) > runLength(this.columns[fromOf(step)])) return false;
    const target = this.columns[toOf(step)];
    return target === EMPTY || rankOfCode(this.store.exposed(target)) === rankOfCode(this.cardOf(step)) + 1;
  }

  /** The deepest card that a step moves. */
  cardOf(step: Step): Code {
    return this.store.exposed(this.columns[fromOf(step)]) + countOf(step) - 1;
  }

  play(step: Step): void {
    const { columns, store } = this;
    if (step === DEAL_STEP) {
      for (let index = 0; index < COLUMNS; index++) {
        columns[index] = store.with(columns[index], this.nextDealtTo(index), 1);
      }
      this.dealsLeft--;
    } else {
      columns[toOf(step)] = store.with(columns[toOf(step)], this.cardOf(step), countOf(step));
      columns[fromOf(step)] = store.without(columns[fromOf(step)], countOf(step));
    }
  }

  release(): void {
    this.store.release();
  }

  private nextDealtTo(index: number): Code {
    return this.stock[this.stock.length - this.dealsLeft * COLUMNS + index];
  }
}
