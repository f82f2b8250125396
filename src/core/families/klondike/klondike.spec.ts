import { cards, dealOf } from '../../../../test/support/classics.js';
import { classicState, type ClassicState } from '../classic/state.js';
import { isWinningLine, playStep } from '../play.js';
import { KLONDIKE_VARIANTS } from './index.js';

const { klondike: one, 'klondike-three': three } = KLONDIKE_VARIANTS;

/** Columns are parted by a slash, and the face-down cards of one from the others by a colon. */
function position(table: string, stock = '', waste = '', [clubs, diamonds, hearts, spades] = [0, 0, 0, 0]) {
  const piles = Array.from({ length: 7 }, (_, index) => (table.split('/')[index] ?? '').split(':').reverse());
  return classicState({
    columns: piles.map(([up]) => cards(up)),
    faceDown: piles.map(([, down = '']) => cards(down)),
    stock: cards(stock),
    waste: cards(waste),
    foundations: { clubs, diamonds, hearts, spades },
  });
}

function play(rules, state: ClassicState, card: string, autoHome = false) {
  return playStep<ClassicState>(rules, state, rules.resolve(rules.view(state), { card }).value, autoHome);
}

const isStuck = (rules, state) => rules.isStuck(rules.view(state), rules.moves(rules.view(state)));

test('a draw of three leaves the third card playable, and a redeal keeps the order', () => {
  const start = position('KS', '5C 6C 7C 8C');
  const drawn = play(three, start, 'stock').state;
  expect(drawn.waste).toEqual(cards('5C 6C 7C'));
  const redealt = play(three, play(three, drawn, 'stock').state, 'stock').state;
  expect(redealt).toEqual({ ...start, redeals: 1 });
});

test.each([
  ['9H', 'column-3', 'KING_REQUIRED'],
  ['8S', 'column-2', 'DOES_NOT_FIT'],
  ['9H', 'foundation', 'CARD_BLOCKED'],
  ['4D', 'column-2', 'CARD_BLOCKED'],
  ['AC', null, 'DESTINATION_REQUIRED'],
  ['5D', null, 'NO_DESTINATION'],
  ['5D', 'cell-1', 'NO_SUCH_PILE'],
  ['stock', 'waste', 'DOES_NOT_FIT'],
])('refuses %s to %s as %s', (card, to, error) => {
  const board = one.view(position('2H:9H 8S/5S', '', '4D 5D', [1, 0, 0, 0]));
  expect(one.resolve(board, { card: card as never, to })).toEqual({ ok: false, error });
});

test.each([
  ['a King alone can only change columns', one, position('KS/2D:9H', '', '5C 5D'), true],
  ['the stock has not been seen', one, position('KS/2D:9H', '5D', '5C'), false],
  ['a King would turn up a card', one, position('3D:KS/2D:9H', '', '5C 5D'), false],
  ['a card in the waste fits', one, position('2D:9H', '', '8C 5C 5D 5H'), false],
  ['that card never comes up', three, position('2D:9H', '', '8C 5C 5D 5H'), true],
  ['that card comes up third', three, position('2D:9H', '', '5C 5D 8C 5H'), false],
])('stuck or not, when %s', (_, rules, state, expected) => {
  expect(isStuck(rules, state)).toBe(expected);
});

test('scores cards at home, turned up and out of the stock, less the redeals', () => {
  const start = dealOf(one, 1);
  const played = play(one, play(one, start, 'AH').state, 'AS').state;
  const fromStock = play(one, play(one, play(one, played, 'stock').state, 'stock').state, 'AC').state;
  expect([start, played, fromStock].map((state) => one.score(state))).toEqual([0, 30, 45]);
  expect(one.score({ ...fromStock, redeals: 1 })).toBe(0);
  expect([3, 4].map((redeals) => three.score({ ...fromStock, redeals }))).toEqual([45, 25]);
});

test('auto home takes safe cards only, and from the waste only in draw one', () => {
  const state = position('3C 2H/2C/4C', 'AS', '', [1, 0, 1, 0]);
  const sent = (rules) => play(rules, state, 'stock', true).moves.map(({ card }) => card);
  expect(sent(one)).toEqual(['stock', 'AS', '2H', '2C']);
  expect(sent(three)).toEqual(['stock', '2H', '2C']);
});

test('auto complete goes through the stock in draw one, and waits for it to be empty in draw three', () => {
  const state = position('KS QH/KH', 'KC QS KD', 'QC QD', [11, 11, 11, 11]);
  expect(isWinningLine(one, state, [])).toBe(true);
  expect(three.canAutoComplete(state)).toBe(false);
  expect(one.autoCompleteMoves(one.assume(one.view(state)))).toEqual([]);
});

test('admits a board only as play could leave it', () => {
  expect(one.admit(position('2D 9H:'))).toEqual({ ok: true, value: position('2D:9H') });
  expect(one.admit(position('KS/2D 9H'))).toEqual({
    ok: false,
    error: expect.stringMatching(/column 2, 9H .* <2D>/),
  });
  const { stock, ...dealt } = dealOf(one, 1);
  expect(one.admit({ ...dealt, stock, waste: cards('QH') })).toEqual({
    ok: false,
    error: expect.stringMatching(/at most 24/),
  });
});
