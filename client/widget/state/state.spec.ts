import fc from 'fast-check';
import { layOutTable } from '../../../src/core/art/index.js';
import { legalMoves, numberedDeal, VARIANTS } from '../../../src/core/families/open/engine.js';
import { VARIANT_IDS } from '../../../src/core/families/variants.js';
import { formatDuration } from '../../common/format.js';
import { Words } from '../../common/language.js';
import { readConfig } from './config.js';
import { exposedIn, step } from './cursor.js';
import { fitTable } from './fit.js';
import { forecast, withSeen } from './forecast.js';
import { hintNotice } from './hint-notice.js';
import { placesOf } from './piles.js';

test('foresees that undoing and redoing moves on their way leads back through the same boards', () => {
  const games = [
    fc.constantFrom(...VARIANT_IDS),
    fc.integer({ min: 1, max: 1e6 }),
    fc.array(fc.nat()),
    fc.boolean(),
  ] as const;
  fc.assert(
    fc.property(...games, (id, number, choices, autoHome) => {
      const game = { board: numberedDeal(VARIANTS[id], number), moveCount: 0, settings: { autoHome } };
      const after = (actions) => forecast(VARIANTS[id], game, withSeen([], game), actions);
      const moves = [];
      for (const choice of choices) {
        const legal = legalMoves(VARIANTS[id], after(moves).board);
        if (legal.length > 0) moves.push({ type: 'move', ...legal[choice % legal.length] });
      }
      const restarted = [...moves, { type: 'restart' }];
      expect(after(restarted)).toMatchObject({ board: game.board, canRedo: moves.length > 0, isKnown: true });
      expect(after([...restarted, { type: 'redo', steps: moves.length }])).toEqual({
        ...after(moves),
        canRedo: false,
      });
      expect(after([...moves, { type: 'undo' }]).board).toEqual(after(moves.slice(0, -1)).board);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('does not guess at an undo to a board that it has not seen', () => {
  const game = { board: numberedDeal(VARIANTS.freecell, 1), moveCount: 5, settings: {} };
  expect(forecast(VARIANTS.freecell, game, withSeen([], game), [{ type: 'undo' }])).toMatchObject({
    board: game.board,
    isKnown: false,
  });
});

test('fits every variant across any room, with cards whose size a long column does not change', () => {
  const rooms = fc.record({
    width: fc.integer({ min: 310, max: 2500 }),
    height: fc.integer({ min: 150, max: 1400 }),
  });
  fc.assert(
    fc.property(fc.constantFrom(...VARIANT_IDS), rooms, (id, room) => {
      const { cells, columnHeights } = VARIANTS[id];
      const { cardWidth, layout } = fitTable({ cells, longest: columnHeights }, room);
      expect(cardWidth * layout.width).toBeLessThan(room.width + 0.01);
      expect(cardWidth).toBeGreaterThan(29);
      expect(fitTable({ cells, longest: columnHeights.with(0, 19) }, room).cardWidth).toBe(cardWidth);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ['above', 'column-1', 'ArrowLeft', false, exposedIn('foundation-spades')],
  ['above', 'column-8', 'ArrowRight', false, exposedIn('cell-1')],
  ['above', 'cell-1', 'ArrowLeft', false, exposedIn('column-8')],
  ['above', 'column-1', 'ArrowUp', false, { placeId: 'column-1', depth: 5 }],
  ['above', 'column-8', 'ArrowUp', true, exposedIn('foundation-spades')],
  ['above', 'foundation-clubs', 'ArrowDown', false, exposedIn('column-5')],
  ['above', 'column-1', 'Tab', false, null],
  ['beside', 'column-1', 'ArrowLeft', false, exposedIn('cell-2')],
  ['beside', 'column-8', 'ArrowRight', false, exposedIn('foundation-clubs')],
  ['beside', 'foundation-clubs', 'ArrowDown', false, exposedIn('foundation-hearts')],
  ['beside', 'column-8', 'ArrowDown', false, exposedIn('column-8')],
  ['wrapped', 'column-2', 'ArrowDown', false, exposedIn('column-6')],
])('%s, from %s, %s (holding a card: %s) moves the cursor to %j', (arrangement, from, key, holding, to) => {
  const layout = layOutTable({ arrangement, cells: 4, columnHeights: Array(8).fill(4), gap: 0.1 });
  const places = placesOf(numberedDeal(VARIANTS.freecell, 1));
  expect(step({ places, layout }, exposedIn(from), key, holding)).toEqual(to);
});

test.each([
  [{ deal: ' 42 ' }, { deal: 42 }],
  [{ deal: '42abc' }, { deal: '42abc' }],
  [{ difficulty: 'hard' }, { choice: { winnable: true, difficulty: 'hard' } }],
  [
    { winnable: 'false', daily: 'false' },
    { choice: { winnable: false }, daily: undefined },
  ],
  [{ daily: 'true' }, { daily: { date: undefined } }],
  [{ daily: '2026-03-01' }, { daily: { date: '2026-03-01' } }],
  [
    { token: '', server: 'https://example.com/cards/' },
    { token: undefined, site: { baseUrl: 'https://example.com/cards' } },
  ],
])('reads the attributes %j', (attributes, config) => {
  expect(readConfig((name) => attributes[name] ?? null, 'http://127.0.0.1')).toMatchObject(config);
});

test.each([
  [{ status: 'running' }, /searching/, undefined],
  [{ status: 'failed' }, /No hint/, 'Try again'],
  [{ verdict: 'unwinnable', undoSteps: 1 }, /cannot be won/, 'Go back 1 move'],
  [
    {
      verdict: 'unknown',
      move: { card: 'AS', to: 'cell-1' },
      explanation: 'Only a best guess: park the Ace.',
    },
    /^No sure win was found. Only a best guess: park the Ace.$/,
    'Play it',
  ],
])('words the hint %j as no more than it is', (hint, text, label) => {
  const notice = hintNotice(new Words(), { status: 'done', ...hint }, false, {});
  expect([notice.text, notice.actions?.[0].label]).toEqual([expect.stringMatching(text), label]);
});

test('writes durations as a clock does', () => {
  expect([-1, 59.9, 60, 3661, 183_600].map(formatDuration)).toEqual([
    '0:00',
    '0:59',
    '1:00',
    '1:01:01',
    '2d 3h',
  ]);
});
