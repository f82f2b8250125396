import { cards, dealOf } from '../../../../test/support/classics.js';
import { classicState } from '../classic/state.js';
import { playStep, replay } from '../play.js';
import { SPIDER_VARIANTS } from './index.js';
import { DEAL } from './moves.js';

const rules = SPIDER_VARIANTS.spider;
const DOWN_TO_TWO = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S';
const A_DEAL = cards('AS AH AH AD AD AC AC AS KH KH');

/** The columns that are not given hold a King, which takes nothing here. */
function position(columns: string[], piles = {}) {
  const all = Array.from({ length: 10 }, (_, index) => cards(columns[index] ?? 'KD'));
  return classicState({ columns: all, ...piles });
}

function answer(state, intent) {
  const move = rules.resolve(rules.view(state), intent);
  return move.ok ? `${move.value.from} ${move.value.to} ${move.value.count}` : move.error;
}

test.each([
  [['5S', '', '6H', '6S'], { card: '5S' }, 'column-1 column-4 1'],
  [['5S', '', '6H', '6D'], { card: '5S' }, 'column-1 column-3 1'],
  [['5S', '', ''], { card: '5S' }, 'column-1 column-2 1'],
  [['5S'], { card: '5S' }, 'NO_DESTINATION'],
  [['6S 5S 4S', '6H'], { card: '5S', to: 'column-2' }, 'column-1 column-2 2'],
  [['5S 4H', '6H'], { card: '5S', to: 'column-2' }, 'CARD_BLOCKED'],
  [['5S', '7S'], { card: '5S', to: 'column-2' }, 'DOES_NOT_FIT'],
  [['5S'], { card: '5S', to: 'foundation' }, 'DOES_NOT_FIT'],
  [['5S'], { card: '5S', to: 'column-11' }, 'NO_SUCH_PILE'],
  [['5S', '5S 4S', '6H'], { card: '5S' }, 'AMBIGUOUS_CARD'],
  [['5S', '5S 4S', '6H'], { card: '5S', to: 'column-3' }, 'AMBIGUOUS_CARD'],
  [['5S', '5S 4S', '6H'], { card: '5S', from: 'column-2' }, 'column-2 column-3 2'],
  [['5S', '5S 4H', '6H'], { card: '5S' }, 'column-1 column-3 1'],
  [['5S', '6H'], { card: '5S', from: 'column-2' }, 'CARD_BLOCKED'],
  [[], { card: 'stock' }, 'NO_REDEAL'],
])('in %j, takes %j as %s', (columns, intent, expected) => {
  expect(answer(position(columns), intent)).toBe(expected);
});

test('deals onto an empty column only when the table has too few cards to fill it', () => {
  expect(answer(position(['', '5S 4S'], { stock: A_DEAL }), { card: 'stock' })).toBe('EMPTY_COLUMN');
  expect(answer(position([''], { stock: A_DEAL }), { card: 'stock' })).toBe('stock columns 10');
  const faceDown = Array.from({ length: 10 }, (_, index) => cards(index === 1 ? '2C' : ''));
  expect(answer(position([''], { stock: A_DEAL, faceDown }), { card: 'stock' })).toBe('EMPTY_COLUMN');
});

test('is not stuck while splitting a run would allow a deal', () => {
  const state = position(['', '5S 4S'], { stock: A_DEAL });
  const board = rules.view(state);
  expect(rules.isStuck(board, rules.moves(board))).toBe(false);
  expect(replay(rules, state, [{ card: '4S' }, { card: 'stock' }]).ok).toBe(true);
});

test('sends home a run that a deal completes, turns the card under it, and undoes it all', () => {
  const faceDown = Array.from({ length: 10 }, (_, index) => cards(index === 0 ? '7C' : ''));
  const before = position([DOWN_TO_TWO], { stock: A_DEAL, faceDown });
  const { state, moves } = playStep(rules, before, DEAL);
  expect(moves[0].revealed).toHaveLength(10);
  const revealed = [{ card: '7C', pile: 'column-1' }];
  expect(moves.slice(1)).toEqual([
    { card: 'KS', from: 'column-1', to: 'foundation', count: 13, automatic: true, revealed },
  ]);
  expect(rules.score(state, 7)).toBe(593);
  expect(moves.reduceRight((after, move) => rules.undo(after, move, true), state)).toEqual(before);
});

test('admits an imported position as play would leave it', () => {
  const faceDown = Array.from({ length: 10 }, (_, index) => cards(index < 2 ? '2C 7C' : ''));
  expect(rules.admit(position([`${DOWN_TO_TWO} AS`, ''], { faceDown }))).toMatchObject({
    value: {
      columns: position(['7C', '7C']).columns,
      faceDown: faceDown.map((down) => down.slice(0, 1)),
      foundations: { spades: 13 },
    },
  });
});

test.each([
  [{ stock: cards('AS') }, 'this one has 1'],
  [{ foundations: { clubs: 5, diamonds: 0, hearts: 0, spades: 0 } }, 'multiple of 13'],
])('refuses to admit %j', (piles, cause) => {
  expect(rules.admit({ ...dealOf(rules, 1), ...piles })).toEqual({
    ok: false,
    error: expect.stringContaining(cause),
  });
});
