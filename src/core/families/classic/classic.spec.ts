import { readFileSync } from 'node:fs';
import { dealOf, playAtRandom } from '../../../../test/support/classics.js';
import { DECK, UNSEEN } from '../../cards/cards.js';
import { seededRandom } from '../../search/random.js';
import { GOLF_VARIANTS } from '../golf/index.js';
import { KLONDIKE_VARIANTS } from '../klondike/index.js';
import { playStep } from '../play.js';
import { PYRAMID_VARIANTS } from '../pyramid/index.js';
import { SPIDER_VARIANTS } from '../spider/index.js';
import type { Classic } from './classic.js';
import { classicState } from './state.js';

const CLASSICS: Record<string, Classic> = {
  ...KLONDIKE_VARIANTS,
  ...SPIDER_VARIANTS,
  ...PYRAMID_VARIANTS,
  ...GOLF_VARIANTS,
};

/** From an independent implementation of the rules. */
const reference = readFileSync('test/fixtures/classics.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .map(({ board: { redealsLeft, ...piles }, ...rest }) => {
    const rules = CLASSICS[rest.variant];
    return {
      ...rest,
      rules,
      state: classicState({ ...piles, redeals: (rules.maxRedeals ?? 0) - redealsLeft }),
    };
  });

function countSequences(rules, state, length) {
  const moves = rules.moves(rules.view(state));
  if (length === 1) return moves.length;
  return moves.reduce(
    (sum, move) => sum + countSequences(rules, playStep(rules, state, move).state, length - 1),
    0,
  );
}

test.each(reference.filter(({ number }) => number))(
  'deals $variant number $number',
  ({ rules, number, state }) => {
    expect(dealOf(rules, number)).toEqual(state);
  },
);

test.each(reference.filter(({ counts }) => counts))(
  'counts move sequences in $variant',
  ({ rules, state, counts }) => {
    expect([1, 2, 3].map((length) => countSequences(rules, state, length))).toEqual(counts);
  },
);

describe.each(Object.entries(CLASSICS))('%s', (_, rules) => {
  const random = seededRandom(1);
  const states = Array.from({ length: 25 }, (__, turn) =>
    playAtRandom(rules, dealOf(rules, turn + 1), turn * 5, random),
  );

  test('takes each legal move as it is listed, and undoes it to the same state', () => {
    for (const before of states) {
      const board = rules.view(before);
      for (const { click, ...move } of rules.moves(board)) {
        expect(rules.resolve(board, move)).toEqual({ ok: true, value: move });
        if (click) expect(rules.resolve(board, { ...move, to: null })).toEqual({ ok: true, value: move });
        const { state, moves } = playStep(rules, before, move);
        const undone = moves.reduceRight(
          (after, made) => rules.undo(after, made, made.revealed.length > 0),
          state,
        );
        expect(undone).toEqual(before);
      }
    }
  });

  test('refuses every card that is out of sight in the same way', () => {
    for (const state of states) {
      const board = rules.view(state);
      const inSight = [...board.columns.flat(), ...board.waste, board.stockTop];
      const hidden = [...state.faceDown.flat(), ...state.stock];
      for (const card of DECK.filter((one) => hidden.includes(one) && !inSight.includes(one))) {
        expect(rules.resolve(board, { card })).toEqual({ ok: false, error: 'CARD_BLOCKED' });
      }
    }
  });

  test('plays nothing from or onto a card that it has had to assume', () => {
    for (const state of states) {
      const board = rules.view(playAtRandom(rules, rules.assume(rules.view(state)), 6, random));
      const shown = { stock: board.stockTop, waste: board.waste.at(-1) };
      board.columns.forEach((column, index) => (shown[`column-${index + 1}`] = column.at(-1)));
      const moves = rules.moves(board).filter(({ card }) => card !== 'stock');
      expect(moves.filter(({ card, to }) => card === UNSEEN || shown[to] === UNSEEN)).toEqual([]);
    }
  });
});
