import fc from 'fast-check';
import { UNSEEN } from '../../../src/core/cards/cards.js';
import { numberedShuffle } from '../../../src/core/cards/shuffle.js';
import { playStep } from '../../../src/core/families/play.js';
import { VARIANT_IDS, VARIANTS } from '../../../src/core/families/variants.js';
import { formatDuration } from '../../common/format.js';
import { Words } from '../../common/language.js';
import { readConfig } from './config.js';
import { afterKey, exposedIn } from './cursor.js';
import { fitTable, lengthOf } from './fit.js';
import { forecast, withSeen } from './forecast.js';
import { hintNotice } from './hint-notice.js';
import { cardsIn, matchCards } from './match-cards.js';
import { placesOf } from './piles.js';
import { Rules } from './rules.js';

const RULES = Object.fromEntries(VARIANT_IDS.map((id) => [id, new Rules(VARIANTS[id])]));

/** A variant, a deal's number, the player's choices among the legal moves, and auto home. */
const GAMES = [
  fc.constantFrom(...VARIANT_IDS),
  fc.integer({ min: 1, max: 1e6 }),
  fc.array(fc.nat(), { maxLength: 60, size: 'max' }),
  fc.boolean(),
] as const;

const dealOf = (id, number) => VARIANTS[id].deal(numberedShuffle(VARIANTS[id].deck, number));

/** The steps of a game as the server plays it, knowing every card. */
function* stepsOf(id, number, choices, autoHome) {
  const engine = VARIANTS[id];
  let state = dealOf(id, number);
  for (const choice of choices) {
    const before = engine.view(state);
    const legal = engine.moves(before);
    if (legal.length === 0) return;
    const step = playStep(engine, state, legal[choice % legal.length], autoHome);
    state = step.state;
    yield { before, moves: step.moves, after: engine.view(state) };
  }
}

function needsOf(id) {
  const places = placesOf(RULES[id], RULES[id].sample);
  const longest = places.filter(({ kind }) => kind === 'column').map((place) => lengthOf(place));
  return { family: VARIANTS[id].family, places, longest };
}

test('foresees that undoing and redoing moves on their way leads back through the same boards', () => {
  fc.assert(
    fc.property(...GAMES, (id, number, choices, autoHome) => {
      const game = { board: VARIANTS[id].view(dealOf(id, number)), moveCount: 0, settings: { autoHome } };
      const after = (actions) => forecast(RULES[id], game, withSeen([], game), actions);
      const moves = [];
      for (const choice of choices.slice(0, 10)) {
        const legal = RULES[id].legalMoves(after(moves).board);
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
    { seed: 1, numRuns: 60 },
  );
});

test("foresees a move but for the cards that it turns up, and follows the server's moves exactly", () => {
  fc.assert(
    fc.property(...GAMES, (id, number, choices, autoHome) => {
      const rules = RULES[id];
      for (const { before, moves, after } of stepsOf(id, number, choices, autoHome)) {
        expect(moves.reduce((board, move) => rules.boardAfter(board, move), before)).toEqual(after);
        const foreseen = rules.foresee(before, moves[0], autoHome);
        // Auto home may take a card that the move turned up.
        if (foreseen.moves.length < moves.length) continue;
        const hidden = JSON.stringify(placesOf(rules, foreseen.board))
          .replaceAll(/[[\]{}.]/g, '\\$&')
          .replaceAll(UNSEEN, '..');
        expect(JSON.stringify(placesOf(rules, after))).toMatch(new RegExp(`^${hidden}$`));
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('never refuses a move by naming or judging a card that has yet to turn', () => {
  const words = new Words();
  fc.assert(
    fc.property(...GAMES, (id, number, choices) => {
      const rules = RULES[id];
      for (const { before, moves, after } of stepsOf(id, number, choices.slice(0, 12), false)) {
        const { board } = rules.foresee(before, moves[0], false);
        if (!JSON.stringify(board).includes(UNSEEN) || rules.pairsCards) continue;
        for (const card of board.columns
          .flatMap((column) => column.slice(-1))
          .filter((each) => each !== UNSEEN)) {
          for (const { id: to } of rules.engine.piles) {
            const refusal = (seen) => rules.refusal(words, seen, { card, to });
            if (!refusal(after)) expect(['', words.say('notice.turning')]).toContain(refusal(board));
            expect(refusal(board)).not.toContain('undefined');
          }
        }
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('keeps every card of the deck on the table, each as the same element, and moves only those that a move does', () => {
  fc.assert(
    fc.property(...GAMES, (id, number, choices, autoHome) => {
      for (const step of stepsOf(id, number, choices, autoHome)) {
        const [before, after] = [step.before, step.after].map((board) => cardsIn(placesOf(RULES[id], board)));
        const matches = matchCards(before, after);
        expect(new Set(matches.filter(Boolean)).size).toBe(VARIANTS[id].deck.length);
        const renamed = after.filter(({ card }, index) => ![card, UNSEEN].includes(matches[index].card));
        expect(renamed.filter(({ card }) => card !== UNSEEN)).toEqual([]);
        const moved = after.filter(({ placeId }, index) => matches[index].placeId !== placeId);
        // A face-up stock's next card moves too.
        const carried = step.moves.reduce((sum, { count }) => sum + count, id === 'pyramid' ? 1 : 0);
        expect(moved.length).toBeLessThanOrEqual(carried);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('does not guess at an undo to a board that it has not seen', () => {
  const game = { board: RULES.freecell.sample, moveCount: 5, settings: {} };
  expect(forecast(RULES.freecell, game, withSeen([], game), [{ type: 'undo' }])).toMatchObject({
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
      const needs = needsOf(id);
      const { cardWidth, layout } = fitTable(needs, room);
      expect(cardWidth * layout.width).toBeLessThan(room.width + 0.01);
      expect(cardWidth).toBeGreaterThan(28);
      expect(fitTable({ ...needs, longest: needs.longest.with(0, 19) }, room).cardWidth).toBe(cardWidth);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

const [TALL, WIDE] = [
  { width: 360, height: 700 },
  { width: 1400, height: 300 },
];

test.each([
  ['freecell', TALL, 'column-1', 'ArrowLeft', false, exposedIn('foundation-spades')],
  ['freecell', TALL, 'column-8', 'ArrowRight', false, exposedIn('cell-1')],
  ['freecell', TALL, 'cell-1', 'ArrowLeft', false, exposedIn('column-8')],
  ['freecell', TALL, 'column-1', 'ArrowUp', false, { placeId: 'column-1', depth: 5 }],
  ['freecell', TALL, 'column-8', 'ArrowUp', true, exposedIn('foundation-spades')],
  ['freecell', TALL, 'foundation-clubs', 'ArrowDown', false, exposedIn('column-5')],
  ['freecell', TALL, 'column-1', 'Tab', false, null],
  ['freecell', WIDE, 'column-1', 'ArrowLeft', false, exposedIn('cell-2')],
  ['freecell', WIDE, 'column-8', 'ArrowRight', false, exposedIn('foundation-clubs')],
  ['freecell', WIDE, 'foundation-clubs', 'ArrowDown', false, exposedIn('foundation-hearts')],
  ['freecell', WIDE, 'column-8', 'ArrowDown', false, exposedIn('column-8')],
  ['bakers-dozen', TALL, 'column-2', 'ArrowDown', false, exposedIn('column-9')],
  ['klondike', TALL, 'column-2', 'ArrowUp', false, exposedIn('waste')],
  ['pyramid', TALL, 'column-1', 'ArrowDown', false, exposedIn('column-2')],
  ['tripeaks', TALL, 'column-1', 'ArrowRight', false, exposedIn('column-20')],
  ['tripeaks', TALL, 'column-19', 'ArrowUp', false, exposedIn('column-19')],
  ['tripeaks', TALL, 'column-19', 'ArrowDown', false, exposedIn('stock')],
])(
  'in %s at %j, from %s, %s (holding a card: %s) moves the cursor to %j',
  (id, room, from, key, holding, to) => {
    const needs = needsOf(id);
    const { boxes } = fitTable(needs, room).layout;
    const table = { places: needs.places, boxOf: (place) => boxes[needs.places.indexOf(place)] };
    expect(afterKey(table, exposedIn(from), key, holding)).toEqual(to);
  },
);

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
  const notice = hintNotice(new Words(), { status: 'done', ...hint }, false, { name: () => 'A move' });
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
