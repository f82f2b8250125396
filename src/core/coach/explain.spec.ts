import { endgame } from '../../../test/support/boards.js';
import { numberedDeal, playStep, replay } from '../families/play.js';
import { SOLVERS } from '../families/solvers.js';
import { VARIANT_IDS, VARIANTS } from '../families/variants.js';
import { explanationText, LANGUAGES } from '../messages/index.js';
import { explainMove } from './explain.js';

const clubs = (columns) => endgame([...columns, 'KC QC JC TC 9C 8C 7C']);

function explain(variant, state, moves) {
  const rules = VARIANTS[variant];
  const intents = moves.map((move) => move.split(' ')).map(([card, to]) => ({ card, to }));
  const line = replay(rules, state, intents).value.moves.filter(({ automatic }) => !automatic);
  return explanationText('en', explainMove(rules, rules.view(state), line));
}

test.each([
  [
    ['AC 3C', '2C 4C', '5C 6C QD KD'],
    ['3C column-2'],
    'Move the 3 of clubs onto the 4 of clubs to free the Ace of clubs.',
  ],
  [
    ['3C', 'AC 2C 4C', '5C 6C QD KD'],
    ['3C column-2'],
    'Move the 3 of clubs onto the 4 of clubs to empty a column.',
  ],
  [
    ['AC 3C', '2C 4C', '5C 6C QD KD'],
    ['KD column-5'],
    'Move the King of diamonds into an empty column to free the Queen of diamonds for its foundation.',
  ],
  [
    ['AC 2C 3C', '4C', '5C 6C QD KD'],
    ['3C column-2'],
    'Move the 3 of clubs onto the 4 of clubs to uncover the 2 of clubs.',
  ],
  [
    ['AC 2C 3C', '4C', '5C 6C QD KD'],
    ['3C column-2', '2C column-2', 'AC foundation'],
    'Move the 3 of clubs onto the 4 of clubs to dig out the Ace of clubs.',
  ],
  [
    ['4C AC', '3C 2C', '5C 6C QD KD'],
    ['AC foundation', '2C foundation'],
    'Send the Ace of clubs home to uncover the 4 of clubs.',
  ],
  [
    ['AC 2C 3C 4C 5C 6C', 'KD QD'],
    ['KH column-4', 'QD column-4'],
    'Take the King of hearts back into an empty column to make a place for the Queen of diamonds.',
  ],
  [
    ['6C 5C 4C 3C 2C AC', 'QD KD'],
    ['KD column-4'],
    'Move the King of diamonds into an empty column to put the last cards in order.',
  ],
])('on %j explains %j', (columns, moves, sentence) => {
  expect(explain('penelopes-web', clubs(columns), moves)).toBe(sentence);
});

test.each([
  ['klondike', ['stock'], 'Draw from the stock.'],
  ['spider', ['stock'], 'Deal another row.'],
])('in deal 1 of %s explains %j', (variant, moves, sentence) => {
  expect(explain(variant, numberedDeal(VARIANTS[variant], 1), moves)).toBe(sentence);
});

test('does not say what a move will turn up, though the line goes on to play that card', () => {
  const columns = [['KH'], [], [], [], [], [], []];
  const faceDown = [['KS', 'QH'], [], [], [], [], [], []];
  const foundations = { clubs: 13, diamonds: 13, hearts: 11, spades: 12 };
  const state = VARIANTS.klondike.readBoard({ columns, faceDown, foundations }).value;
  expect(explain('klondike', state, ['KH column-2', 'QH foundation'])).toBe(
    'Move the King of hearts into an empty column to turn up a card.',
  );
});

test.each(VARIANT_IDS)(
  'every move of a win of %s has a sentence in each language, of cards on the board',
  (variant) => {
    const rules = VARIANTS[variant];
    let [number, state, line] = [0, null, null];
    while (!line) {
      state = numberedDeal(rules, ++number);
      line = SOLVERS[variant].solve(state, {
        positions: rules.hidesCards ? 200_000 : 5000,
        quick: true,
      }).moves;
    }
    for (const [index, move] of line.entries()) {
      const board = rules.view(state);
      const stored = JSON.parse(JSON.stringify(explainMove(rules, board, line.slice(index))));
      for (const language of LANGUAGES)
        expect(explanationText(language, stored)).toMatch(/^\p{Lu}[^{}?]+\.$/u);
      if (rules.traits.emptyColumn === 'none') expect(stored.code).not.toContain('empty');
      const shown = [...board.columns.flat(), ...board.cells, ...board.waste, board.stockTop];
      const home = line.slice(index).flatMap(({ card, from }) => (from === 'foundation' ? [card] : []));
      for (const card of [stored.card, stored.onto, stored.uncovered, stored.partner].filter(Boolean))
        expect([...shown, ...home]).toContain(card);
      state = playStep(rules, state, move).state;
    }
  },
);
