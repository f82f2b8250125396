import { numberedDeal } from '../../families/play.js';
import { SOLVERS } from '../../families/solvers.js';
import { VARIANTS } from '../../families/variants.js';
import { answerText, LANGUAGES } from '../index.js';

function solved(id, number) {
  const rules = VARIANTS[id];
  const start = numberedDeal(rules, number);
  return { rules, start, line: SOLVERS[id].solve(start, { quick: true }).moves };
}

test.each([
  [
    'klondike-three',
    1,
    /Draw 3 cards from the stock\..*from the waste to column \d\..*lowest card first\.\n$/s,
  ],
  ['spider-one-suit', 1, /Deal another row\..* The full run in column \d+ goes home\.\n$/s],
  ['pyramid', 2, /Pair the \w+ of \w+ with the \w+ of \w+\./],
  ['tripeaks', 1, /\d\. Play the \w+ of \w+ to the waste\.\n$/],
  ['golf', 2, /from column \d to the waste\.\n$/],
])('the answer of %s has a numbered sentence for each move, in every language', (id, number, english) => {
  const answer = solved(id, number);
  expect(answerText('en', 'words', answer)).toMatch(english);
  for (const language of LANGUAGES) {
    const numbers = answerText(language, 'words', answer).match(/^\d+(?=\. \p{Lu}[^{}\n]+\.$)/gmu);
    expect(numbers.map(Number)).toEqual(answer.line.map((_, index) => index + 1));
  }
});

function notation(id, text, ...moves) {
  const rules = VARIANTS[id];
  const start = rules.readText(text).value;
  let state = start;
  const line = moves.map(([card, to]) => {
    const move = rules.resolve(rules.view(state), { card, to }).value;
    state = rules.apply(state, move).state;
    return move;
  });
  return answerText('en', 'standard', { rules, start, line });
}

test('standard notation gives the length of a run only into an empty column, in hexadecimal', () => {
  const run = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S';
  const text = `Foundations: H-Q C-K D-K S-A\n: KH 2S\n: ${run}\n:\n:\n:\n:\n:\n:`;
  expect(notation('bakers-game', text, ['KS', 'column-3'], ['2S', 'foundation'])).toBe('23vb 1h\n');
  expect(notation('eight-off', text, ['2S', 'cell-8'], ['2S', 'foundation'])).toBe('1k kh\n');

  const ten = `Foundations: H-K C-K D-K S-9\n: KS\n: QS JS\n: TS${'\n:'.repeat(7)}`;
  expect(notation('seahaven-towers', ten, ['QS', 'column-1'], ['KS', 'column-10'])).toBe('21 110v3\n');
});

test('standard notation names the suit of a card that comes back from home', () => {
  const text = `Foundations: H-Q C-Q D-K S-K\n: KH\n: KC${'\n:'.repeat(6)}`;
  expect(notation('penelopes-web', text, ['QC', 'column-1'])).toBe('h1C\n');
});
