import { cards, dealOf } from '../../../../test/support/classics.js';
import { classicState } from '../classic/state.js';
import { replay } from '../play.js';
import { PYRAMID_VARIANTS } from './index.js';

const rules = PYRAMID_VARIANTS.pyramid;

/** The first places, from the top. */
function position(table: string, stock = '', waste = '', redeals = 0) {
  const columns = Array.from({ length: 28 }, (_, place) => cards(table).slice(place, place + 1));
  return classicState({ columns, stock: cards(stock), waste: cards(waste), redeals });
}

function play(state, ...intents) {
  const played = replay(rules, state, intents);
  if (!played.ok) throw new Error(played.error.reason);
  return played.value;
}

test.each([
  [position('2C KS 5H'), { card: 'KS' }, 'discard'],
  [position('2C 8S 5H'), { card: '5H' }, 'column-2'],
  [position('2C 8S 5H', '8D'), { card: '5H' }, 'DESTINATION_REQUIRED'],
  [position('2C 8S 5H', '8D'), { card: '5H', to: 'stock' }, 'stock'],
  [position('8C 9S 5H'), { card: '5H' }, 'NO_DESTINATION'],
  [position('8C 9S 5H'), { card: '5H', to: 'column-1' }, 'DOES_NOT_FIT'],
  [position('8C 9S 5H'), { card: '5H', to: 'discard' }, 'DOES_NOT_FIT'],
  [position('8C 9S 5H'), { card: '5H', to: 'foundation' }, 'NO_SUCH_PILE'],
  [position('8C 9S 5H'), { card: '8C' }, 'CARD_BLOCKED'],
  [position('5H', '', '8C 2D'), { card: '8C' }, 'CARD_BLOCKED'],
  [position('5H', '', '8C 2D', 1), { card: 'stock' }, 'stock'],
  [position('5H', '', '8C 2D', 2), { card: 'stock' }, 'NO_REDEAL'],
])('resolves case %#', (state, intent: any, expected) => {
  const move = rules.resolve(rules.view(state), intent);
  expect(move.ok ? move.value.to : move.error).toBe(expected);
});

test('discards a pair made on the stock, and shows the next card', () => {
  const { state, moves } = play(position('2C', '8D 4C', '5H'), { card: '5H' });
  const revealed = [{ card: '4C', pile: 'stock' }];
  expect(moves).toEqual([
    { card: '5H', from: 'waste', to: 'stock', count: 1, automatic: false, revealed: [] },
    { card: '8D', from: 'stock', to: 'discard', count: 2, automatic: true, revealed },
  ]);
  expect(state).toMatchObject({ stock: ['4C'], waste: [], discard: ['8D', '5H'] });
});

test('leaves two cards that a draw or a redeal merely brings together', () => {
  const { state } = play(position('2C', '8D', '5H'), { card: 'stock' }, { card: 'stock' });
  expect(state).toMatchObject({ stock: ['5H', '8D'], discard: [], redeals: 1 });
});

test('is won once the table is clear, whatever the stock holds', () => {
  const { state } = play(position('KC', '8D 5H'), { card: 'KC' });
  expect(rules.isWon(state)).toBe(true);
  expect(rules.moves(rules.view(state))).toEqual([]);
});

test('refuses to admit a gap under a card', () => {
  const deal = dealOf(rules, 1);
  expect(rules.admit({ ...deal, columns: deal.columns.with(4, []) })).toEqual({
    ok: false,
    error: 'Place 5 is empty, though a card still covers it.',
  });
});
