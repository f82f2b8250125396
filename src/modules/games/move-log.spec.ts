import fc from 'fast-check';
import { DECK } from '../../core/cards/cards.js';
import { DAY } from '../../platform/clock.js';
import { logLength, MOST_RECENT_ENTRIES, readLog, toSteps, writeLog } from './move-log.js';
import { countEntries, packMoves, sliceEntries, unpackMoves } from './packed-moves.js';
import { packTimes, unpackTimes } from './packed-times.js';

const pile = fc.oneof(
  fc.constantFrom('foundation', 'stock', 'waste', 'discard', 'columns'),
  fc.integer({ min: 1, max: 28 }).map((n) => `column-${n}`),
  fc.integer({ min: 1, max: 15 }).map((n) => `cell-${n}`),
);
const card = fc.constantFrom(...DECK);
const rest = {
  from: pile,
  to: pile,
  automatic: fc.boolean(),
  revealed: fc.array(fc.record({ card, pile }), { maxLength: 2 }),
};
const move = fc.oneof(
  fc.record({ card, count: fc.integer({ min: 1, max: 13 }), ...rest }),
  fc.record({ card: fc.constant('stock'), count: fc.integer({ min: 1, max: 52 }), ...rest }),
);

test('any move survives packing', () => {
  const property = fc.property(fc.array(move), (moves: any[]) => {
    expect(unpackMoves(packMoves(moves))).toEqual(moves);
  });
  fc.assert(property, { seed: 1 });
});

test('the stored form stays as it is', () => {
  const moves: any[] = [
    { card: 'AC', from: 'column-1', to: 'foundation', count: 1, automatic: true, revealed: [] },
    { card: 'KS', from: 'cell-8', to: 'column-13', count: 13, automatic: false, revealed: [] },
  ];
  expect(packMoves(moves).toString('hex')).toBe('000403' + '19e1ba');
});

test('a time takes two bytes, exact to half a minute and within 0.02% for three weeks', () => {
  const property = fc.property(fc.nat(30_000), fc.integer({ min: 30_000, max: 21 * DAY }), (short, long) => {
    const packed = packTimes([short, long]);
    const [first, second] = unpackTimes(packed);
    expect([packed.length, first]).toEqual([4, short]);
    expect(Math.abs(second / long - 1)).toBeLessThan(0.0002);
  });
  fc.assert(property, { seed: 1 });
  expect(packTimes([1500, 65_536, 100 * DAY]).toString('hex')).toBe('05dc' + '8800' + 'ffff');
});

test('a log reads as a plain list would, after any writes at any places', () => {
  const write = fc.record({
    back: fc.nat(400),
    moves: fc.array(move, { minLength: 1, maxLength: 300, size: 'max' }),
  });
  const property = fc.property(fc.array(write, { maxLength: 8 }), (writes) => {
    let list = [];
    let game: any = { archivedLength: 0, recentMoves: Buffer.alloc(0), archivedMoves: Buffer.alloc(0) };
    for (const { back, moves } of writes) {
      const kept = list.slice(0, Math.max(0, list.length - back));
      const position = countEntries(packMoves(kept));
      list = [...kept, ...moves];
      const { overflow, ...columns } = writeLog({ ...game, lineLength: position }, moves as any, []);
      game = { ...game, ...columns };
      if (overflow)
        game.archivedMoves = Buffer.concat([
          sliceEntries(game.archivedMoves, 0, overflow.after),
          overflow.moves,
        ]);

      expect(countEntries(game.recentMoves)).toBeLessThanOrEqual(MOST_RECENT_ENTRIES);
      expect(packMoves(readLog(game, 0, logLength(game))).equals(packMoves(list))).toBe(true);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 20 });
});

test("a step is a player's move with the automatic moves after it", () => {
  const moves: any[] = [false, true, true, false, false, true].map((automatic) => ({ automatic }));
  expect(toSteps(moves).map((step) => step.length)).toEqual([3, 1, 2]);
});
