import fc from 'fast-check';
import { apply, legalMoves, numberedDeal, VARIANT_IDS, VARIANTS } from '../../../src/engine/index.js';
import { formatDuration } from '../../common/format.js';
import { readConfig } from './config.js';
import { exposedIn, step } from './cursor.js';
import { hintNotice } from './hint-notice.js';
import { carry, placesOf } from './piles.js';

test('a move shown at once leaves the cards where the engine will put them', () => {
  const games = [
    fc.constantFrom(...VARIANT_IDS),
    fc.integer({ min: 1, max: 1e6 }),
    fc.array(fc.nat(), { minLength: 30 }),
  ] as const;
  fc.assert(
    fc.property(...games, (variant, number, choices) => {
      let board = numberedDeal(VARIANTS[variant], number);
      for (const choice of choices) {
        const moves = legalMoves(VARIANTS[variant], board);
        if (moves.length === 0) return;
        const move = moves[choice % moves.length];
        const shown = carry(placesOf(board), move.card, move.to);
        board = apply(board, move);
        expect(shown).toEqual(placesOf(board));
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each([
  ['column-1', 'ArrowLeft', false, exposedIn('foundation-spades')],
  ['column-8', 'ArrowRight', false, exposedIn('cell-1')],
  ['cell-1', 'ArrowLeft', false, exposedIn('column-8')],
  ['column-1', 'ArrowUp', false, { placeId: 'column-1', depth: 5 }],
  ['column-8', 'ArrowUp', true, exposedIn('foundation-spades')],
  ['foundation-clubs', 'ArrowDown', false, exposedIn('column-3')],
  ['column-1', 'Tab', false, null],
])('from %s, %s (holding a card: %s) moves the cursor to %j', (from, key, holding, to) => {
  expect(step(placesOf(numberedDeal(VARIANTS.fastness, 1)), exposedIn(from), key, holding)).toEqual(to);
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
  [{ status: 'failed' }, /no answer/, 'Try again'],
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
  const notice = hintNotice({ status: 'done', ...hint }, {});
  expect([notice.text, notice.action?.label]).toEqual([expect.stringMatching(text), label]);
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
