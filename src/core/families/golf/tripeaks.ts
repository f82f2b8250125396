import type { Card } from '../../cards/cards.js';
import type { Move } from '../../cards/move.js';
import { columnPile, pileIndex } from '../../cards/piles.js';
import { fail, ok, type Result } from '../../result.js';
import { type ClassicState, classicState } from '../classic/state.js';
import type { PileSpot } from '../family.js';
import { GolfFamily } from './golf-family.js';

/** How far each place is from the left, in half steps, row by row. */
const ROWS = [
  [3, 9, 15],
  [2, 4, 8, 10, 14, 16],
  [1, 3, 5, 7, 9, 11, 13, 15, 17],
  [0, 2, 4, 6, 8, 10, 12, 14, 16, 18],
];
const PLACES = ROWS.flatMap((offsets, row) => offsets.map((offset) => ({ row, offset })));
/** In card widths. */
const HALF_STEP = 0.55;
/** In card heights. */
const ROW_STEP = 0.5;
const STOCK_ROW = 2.7;

/** For each place, the places that it touches in the row that is `rows` further down. */
function touching(rows: number): number[][] {
  return PLACES.map(({ row, offset }) =>
    [...PLACES.keys()].filter(
      (other) => PLACES[other].row === row + rows && Math.abs(PLACES[other].offset - offset) === 1,
    ),
  );
}

/** For each place, the two that cover it. */
export const COVERED_BY = touching(1);
const COVERS = touching(-1);

const across = (offset: number): number => +(offset * HALF_STEP).toFixed(3);

export class TriPeaks extends GolfFamily {
  readonly name = 'TriPeaks';
  readonly wraps = true;
  override readonly rows = ROWS.map(({ length }) => length);
  protected readonly dealtStock = 23;
  readonly piles: readonly PileSpot[] = [
    { id: 'stock', kind: 'stock', x: across(7.5), y: STOCK_ROW, fan: 'none' },
    { id: 'waste', kind: 'waste', x: across(10.5), y: STOCK_ROW, fan: 'none' },
    ...PLACES.map(({ row, offset }, index): PileSpot => {
      return { id: columnPile(index), kind: 'column', x: across(offset), y: row * ROW_STEP, fan: 'none' };
    }),
  ];

  constructor() {
    super(PLACES.length);
  }

  deal(drawn: readonly Card[]): ClassicState {
    const [first, ...stock] = drawn.slice(PLACES.length);
    return classicState({ ...layOut(PLACES.map((_, place) => [drawn[place]])), stock, waste: [first] });
  }

  protected admitTable(state: ClassicState): Result<ClassicState, string> {
    const places = state.columns.map((cards, place) => [...state.faceDown[place], ...cards]);
    for (const [place, { length }] of places.entries()) {
      if (length > 1) return fail(`Place ${place + 1} has ${length} cards, and holds only one.`);
      if (length === 0 && isCovered(places, place)) {
        return fail(`Place ${place + 1} is empty, but a card still covers it.`);
      }
    }
    return ok({ ...state, ...layOut(places) });
  }

  protected override uncoveredBy({ columns, faceDown }: ClassicState, { from }: Move): number[] {
    const under = COVERS[pileIndex(from)] ?? [];
    return under.filter((place) => !isCovered(columns, place) && !isCovered(faceDown, place));
  }

  protected override turnedUpBy({ columns }: ClassicState, { from }: Move): number[] {
    return (COVERS[pileIndex(from)] ?? []).filter((place) => columns[place].length > 0);
  }
}

function isCovered(places: readonly Card[][], place: number): boolean {
  return COVERED_BY[place].some((over) => places[over].length > 0);
}

/** A card lies face down exactly while it is covered. */
function layOut(places: readonly Card[][]): Pick<ClassicState, 'columns' | 'faceDown'> {
  return {
    columns: places.map((cards, place) => (isCovered(places, place) ? [] : cards)),
    faceDown: places.map((cards, place) => (isCovered(places, place) ? cards : [])),
  };
}
