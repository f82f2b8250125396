import { personsLine, scriptTimes, widgetTimes } from '../../../test/support/people.js';
import { shuffle } from '../cards/shuffle.js';
import { translateMoves } from '../coach/known-line.js';
import { isWinningLine, numberedDeal, playStep, replay } from '../families/play.js';
import { SOLVERS } from '../families/solvers.js';
import { VARIANTS } from '../families/variants.js';
import { seededRandom } from '../search/random.js';
import { signalsOf } from './signals.js';

const OUTAGES = [[], [7900], [600_000], [], [7000, 30_000, 5000, 7000, 7500]];
const DEALS = [
  'freecell',
  'eight-off',
  'bakers-dozen',
  'fastness',
  'seahaven-towers',
  'klondike',
  'klondike-three',
  'spider-one-suit',
  'tripeaks',
  'pyramid',
];

/** Spider is beyond so plain a search. So the solver's first thought goes on from an opening that it would not play. */
function afterRandomMoves(variant, start, random) {
  const rules = VARIANTS[variant];
  const played = [];
  let state = start;
  while (played.length < 4) {
    const moves = rules.moves(rules.view(state));
    played.push(moves[Math.floor(random() * moves.length)]);
    state = playStep(rules, state, played.at(-1)).state;
  }
  const { moves } = SOLVERS[variant].solve(state, { quick: true, positions: 20_000 });
  return moves && [...played, ...moves];
}

/** The first deal that a person wins, with two of their lines and the solver's. */
function firstWon(variant) {
  const rules = VARIANTS[variant];
  for (let number = 1; number < 100; number++) {
    const state = numberedDeal(rules, number);
    const random = seededRandom(number);
    const search = () =>
      rules.family === 'spider'
        ? afterRandomMoves(variant, state, random)
        : personsLine(rules, state, random);
    const first = search();
    if (!first) continue;
    const lines = [first, search() ?? first];
    return { variant, rules, state, lines, solution: SOLVERS[variant].solve(state).moves };
  }
  throw new Error(`No deal of ${variant} was won.`);
}

const deals = Object.fromEntries(DEALS.map((variant) => [variant, firstWon(variant)]));

const judge = ({ rules, solution }, moves, timing, more = {}) =>
  signalsOf({
    family: rules.family,
    moves,
    rankedMoves: moves.length,
    tookHints: false,
    solverLines: [solution],
    ...timing,
    ...more,
  });
const atOnce = (moves, milliseconds) => ({
  milliseconds,
  times: moves.map((_, index) => (index ? 0 : milliseconds)),
});
const byHand = (moves) => widgetTimes(moves, seededRandom(1));

test.each(DEALS)("20 of a person's wins of %s get no signal, through outages too", (variant) => {
  const deal = deals[variant];
  for (const line of deal.lines) expect(isWinningLine(deal.rules, deal.state, line)).toBe(true);
  for (let seed = 0; seed < 20; seed++) {
    const line = deal.lines[seed % 2];
    const timing = widgetTimes(line, seededRandom(100 * DEALS.indexOf(variant) + seed), OUTAGES[seed % 5]);
    expect([seed, judge(deal, line, timing)]).toEqual([seed, []]);
  }
});

test.each(DEALS)(
  'a pasted line and a timed script are found out in %s, whoever found the line',
  (variant) => {
    const deal = deals[variant];
    const [line] = deal.lines;
    expect(judge(deal, line, atOnce(line, 3000))).toEqual(['batched', 'too_fast']);
    expect(judge(deal, line, atOnce(line, 600_000))).toEqual(['batched']);
    for (const beat of [300, 1000, 5000])
      expect([beat, judge(deal, line, scriptTimes(line, seededRandom(beat), beat))]).toEqual([
        beat,
        ['even_pace'],
      ]);
  },
);

describe("the solver's line, played by hand,", () => {
  const open = DEALS.filter((variant) => VARIANTS[variant].family === 'open');

  test.each(open)('is known in %s when the solver was given the columns in another order', (variant) => {
    const { rules, state } = deals[variant];
    const random = seededRandom(2);
    const board = rules.view(state);
    const renamed = { ...board, columns: shuffle(board.columns, (count) => Math.floor(random() * count)) };
    const line = translateMoves(renamed, board, SOLVERS[variant].solve(rules.assume(renamed)).moves);
    expect(isWinningLine(rules, state, line)).toBe(true);
    expect(judge(deals[variant], line, byHand(line))).toEqual(['solver_line']);
  });

  test.each(['freecell', 'klondike'])('is known in %s under auto home', (variant) => {
    const { state, solution } = deals[variant];
    const line = SOLVERS[variant].underAutoHome(state, solution);
    expect(judge(deals[variant], line, byHand(line))).toEqual(['solver_line']);
  });

  test('is known with other cells, and with wasted moves in it', () => {
    const { rules, state, solution } = deals.freecell;
    const otherCell = (pile) => pile.replace(/^cell-(\d)/, (_, number) => `cell-${5 - number}`);
    const card = rules.view(state).columns[0].at(-1);
    const wasted = [2, 3, 4].map((number) => ({ card, to: `cell-${number}` }));
    const line = solution.map((move) => ({ ...move, from: otherCell(move.from), to: otherCell(move.to) }));
    expect(replay(rules, state, line).ok).toBe(true);
    const padded = line.toSpliced(30, 0, ...wasted).toSpliced(10, 0, ...wasted);
    expect(judge(deals.freecell, padded, byHand(padded))).toEqual(['solver_line']);
  });

  test('accuses nobody who took hints, however evenly they came', () => {
    const { solution } = deals.freecell;
    const timing = scriptTimes(solution, seededRandom(1), 1500);
    expect(judge(deals.freecell, solution, timing)).toEqual(['even_pace', 'solver_line']);
    expect(judge(deals.freecell, solution, timing, { tookHints: true })).toEqual([]);
  });

  test.each(['tripeaks', 'pyramid'])('accuses nobody in %s, which has few ways to win', (variant) => {
    const { solution } = deals[variant];
    expect(judge(deals[variant], solution, byHand(solution))).toEqual([]);
  });

  test('accuses nobody in a puzzle, even if it is played to a beat and its cards go home by hand', () => {
    const { rules, state, solution } = deals.freecell;
    const puzzle = { rules, solution: solution.slice(-15) };
    const { value: end } = replay(rules, state, solution) as any;
    const line = [...puzzle.solution, ...rules.autoCompleteMoves(end.state)];
    expect(line.length).toBeGreaterThan(20);
    expect(judge(puzzle, line, scriptTimes(line, seededRandom(1), 600), { rankedMoves: 15 })).toEqual([]);
  });
});

test('a win is too fast under 0.2 s a move, even in a game that has no times', () => {
  const [line] = deals.freecell.lines;
  const within = (milliseconds) => judge(deals.freecell, line, { times: [], milliseconds });
  expect([within(200 * line.length - 1), within(200 * line.length)]).toEqual([['too_fast'], []]);
});
