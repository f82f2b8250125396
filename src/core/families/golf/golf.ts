import type { Card } from '../../cards/cards.js';
import { fail, ok, type Result } from '../../result.js';
import { type ClassicState, classicState } from '../classic/state.js';
import type { PileSpot } from '../family.js';
import { columnSpots, inTopRow } from '../spots.js';
import { GolfFamily } from './golf-family.js';

const COLUMNS = 7;
const HEIGHT = 5;

export class Golf extends GolfFamily {
  readonly name = 'Golf';
  readonly wraps = false;
  protected readonly dealtStock = 16;
  readonly piles: readonly PileSpot[] = [
    inTopRow('stock', 'stock', 2.5),
    inTopRow('waste', 'waste', 3.5),
    ...columnSpots(COLUMNS),
  ];

  constructor() {
    super(COLUMNS);
  }

  deal(drawn: readonly Card[]): ClassicState {
    const table = drawn.slice(0, COLUMNS * HEIGHT);
    const [first, ...stock] = drawn.slice(table.length);
    const columns = Array.from({ length: COLUMNS }, (_, index) =>
      table.filter((_card, at) => at % COLUMNS === index),
    );
    return classicState({ columns, stock, waste: [first] });
  }

  protected admitTable(state: ClassicState): Result<ClassicState, string> {
    if (state.faceDown.some(({ length }) => length > 0))
      return fail('Golf has no face-down cards in its columns.');
    const tall = state.columns.findIndex(({ length }) => length > HEIGHT);
    return tall < 0
      ? ok(state)
      : fail(`Column ${tall + 1} has more than the ${HEIGHT} cards that Golf deals to it.`);
  }
}
