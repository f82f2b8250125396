import { expectGoodLine } from '../../test/support/lines.js';
import { isWinnablePlainly, playAtRandom, smallPosition } from '../../test/support/plain-search.js';
import { apply, formatBoard, numberedDeal, RANKS, VARIANT_IDS, VARIANTS } from '../engine/index.js';
import { solve } from './index.js';
import { LazySearch, suitsLazySearch } from './lazy/lazy-search.js';
import { tidy } from './line/tidy.js';
import { toProvedMoves } from './line/to-moves.js';
import { seededRandom } from './random.js';
import { BestFirstSearch } from './search/best-first.js';
import { Layout } from './search/layout.js';
import { Memory } from './search/memory.js';
import { PILE } from './search/pile.js';
import { RefiningSearch } from './search/refining-search.js';
import { weightsFor } from './search/weights.js';

/** Raise it for a deeper check: `SOLVER_CASES=20 npx jest soundness`. */
const SCALE = Number(process.env.SOLVER_CASES ?? 1);
const PLAIN_LIMIT = 400;
const POSITIONS = 1_000_000;

/** Variants are data, so the rules are tried in two mixtures that no variant has yet. */
const RULE_SETS = [
  ...Object.values(VARIANTS),
  { ...VARIANTS.stronghold, id: 'runs with floors for Kings', emptyColumn: 'king' },
  { ...VARIANTS['streets-and-alleys'], id: 'taking back with open floors', takeBack: true },
];

/** Losses are rare with a free cell. Over the variants this asks for 130 of them. */
function quotaFor(rules) {
  return {
    win: 30 * SCALE,
    loss: (rules.cells ? 10 : 25) * SCALE,
    takeBack: suitsLazySearch(rules) ? 5 * SCALE : 0,
  };
}

/** A short search sorts the positions so that the rare kinds get their share. Only the plain search judges them. */
function likelyKind(rules, board) {
  const isLost = (under) => solve(under, board, { positions: 100, quick: true }).verdict === 'unwinnable';
  if (isLost(rules)) return 'loss';
  return suitsLazySearch(rules) && isLost({ ...rules, takeBack: false }) ? 'takeBack' : 'win';
}

function decidedCases(rules) {
  const random = seededRandom(RULE_SETS.indexOf(rules));
  const wanted = quotaFor(rules);
  const cases = [];
  while (Object.values(wanted).some((count) => count > 0)) {
    const board = smallPosition(rules, random);
    const kind = likelyKind(rules, board);
    const winnable = wanted[kind] > 0 ? isWinnablePlainly(rules, board, PLAIN_LIMIT) : null;
    if (winnable === null) continue;
    if (winnable || kind !== 'takeBack') wanted[kind]--;
    cases.push({ board, winnable, text: formatBoard(board) });
  }
  return cases;
}

/** Runs one search with no help from the others, and replays any win that it claims as real. */
function runAlone(rules, board, mode, strategy = {}) {
  const [layout, weights, memory] = [new Layout(rules, board), weightsFor(rules), new Memory(512)];
  const Special = { lazy: LazySearch, refining: RefiningSearch }[mode];
  const search = Special
    ? new Special(layout, weights, memory)
    : new BestFirstSearch(layout, { mode, weights, ...strategy }, memory);
  const progress = search.advance(POSITIONS);
  if (progress === 'won' && search.provesWins) toProvedMoves(rules, board, tidy(rules, board, search.line()));
  search.release();
  return progress;
}

describe.each(RULE_SETS)('against a plain exhaustive search, in $id', (rules) => {
  let cases;
  beforeAll(() => {
    cases = decidedCases(rules);
  }, 120_000 * SCALE);

  const disagreeing = (agrees) => cases.filter((one) => !agrees(one)).map(({ text }) => text);
  const isRightAlone = (mode, strategy?) => (one) =>
    runAlone(rules, one.board, mode, strategy) === (one.winnable ? 'won' : 'exhausted');

  test('the solver gives the same verdicts, and no illegal move', () => {
    expect(cases.filter(({ winnable }) => !winnable).length).toBeGreaterThanOrEqual(quotaFor(rules).loss);
    for (const { board, winnable, text } of cases) {
      const { verdict, moves } = solve(rules, board, { positions: POSITIONS, quick: true });
      expect({ text, verdict }).toEqual({ text, verdict: winnable ? 'winnable' : 'unwinnable' });
      if (moves) expectGoodLine(rules, board, moves);
    }
  });

  test('the exact search alone is right, with and without moves of runs', () => {
    expect(disagreeing(isRightAlone('exact'))).toEqual([]);
    expect(disagreeing(isRightAlone('exact', { runs: true }))).toEqual([]);
  });

  test('the relaxed search alone never runs out on a winnable position', () => {
    expect(
      disagreeing(({ board, winnable }) => !winnable || runAlone(rules, board, 'relaxed') === 'won'),
    ).toEqual([]);
    expect(cases.some(({ board }) => runAlone(rules, board, 'relaxed') === 'exhausted')).toBe(true);
  });

  test('nor does it with the suits of some ranks tracked', () => {
    const random = seededRandom(5);
    const someRanks = () =>
      RANKS.reduce((set, _, index) => (random() < 0.5 ? set | PILE.onlyRank(index + 1) : set), 0);
    const winsTracked = (board) => runAlone(rules, board, 'relaxed', { tracked: someRanks() }) === 'won';
    expect(disagreeing(({ board, winnable }) => !winnable || winsTracked(board))).toEqual([]);
  });

  test('the refining search alone is right', () => {
    expect(disagreeing(isRightAlone('refining'))).toEqual([]);
  });

  test('the suit-blind search alone never wins a lost position', () => {
    const wins = cases.filter(({ board }) => runAlone(rules, board, 'suit-blind') === 'won');
    expect(wins.filter(({ winnable }) => !winnable)).toEqual([]);
    expect(wins.length).toBeGreaterThan(0);
  });

  if (!suitsLazySearch(rules)) return;

  test('the lazy search alone is right', () => {
    expect(disagreeing(isRightAlone('lazy'))).toEqual([]);
  });

  test('some of the wins need a card taken back', () => {
    const withoutTakeBack = { ...rules, takeBack: false };
    const needing = cases.filter(
      ({ board, winnable }) => winnable && isWinnablePlainly(withoutTakeBack, board, PLAIN_LIMIT) === false,
    );
    expect(needing.length).toBeGreaterThanOrEqual(quotaFor(rules).takeBack);
    for (const { board } of needing) expect(solve(withoutTakeBack, board).verdict).toBe('unwinnable');
  });
});

// Too big for the plain search, but with far more loose cards to get wrong.
test.each(VARIANT_IDS)('no search refutes a win that another finds in mid-game, in %s', (variant) => {
  const rules = VARIANTS[variant];
  const random = seededRandom(7);
  const provers = ['relaxed', rules.takeBack ? 'lazy' : 'refining'];
  let wins = 0;
  for (let number = 1; wins < 8 * SCALE; number++) {
    const deal = numberedDeal(rules, number);
    const line = solve(rules, deal, { positions: 5000, quick: true }).moves;
    if (!line) continue;
    const midway = line.slice(0, Math.floor(random() * line.length)).reduce(apply, deal);
    const { board } = playAtRandom(rules, midway, 6, random);
    if (runAlone(rules, board, 'suit-blind') !== 'won') continue;
    wins++;
    for (const mode of provers)
      expect([number, mode, runAlone(rules, board, mode)]).not.toContain('exhausted');
  }
});

// Small positions seldom need a second round of the refining search, so it is held to the lazy one on deals that do.
test.each([
  ...[2042, 2324, 2375, 3498, 3618].map((number) => [number, 'won']),
  ...[5634, 6404, 6560, 10_892, 11_920].map((number) => [number, 'exhausted']),
])("suits decide deal %i of Penelope's Web without taking back: %s", (number, outcome) => {
  const rules = { ...VARIANTS['penelopes-web'], takeBack: false };
  const modes = ['suit-blind', 'relaxed', 'lazy', 'refining'];
  const outcomes = modes.map((mode) => runAlone(rules, numberedDeal(rules, number), mode));
  expect(outcomes).toEqual(['exhausted', 'won', outcome, outcome]);
});
