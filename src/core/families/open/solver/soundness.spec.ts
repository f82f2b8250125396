import { expectGoodLine, expectGoodLineUnderAutoHome } from '../../../../../test/support/lines.js';
import { isWinnablePlainly, playAtRandom, smallPosition } from '../../../../../test/support/plain-search.js';
import { runAlone, SEARCHES } from '../../../../../test/support/searches.js';
import { apply, formatBoard, numberedDeal, VARIANT_IDS, VARIANTS } from '../engine.js';
import { lineUnderAutoHome, solve } from './index.js';
import { playerWeightsFor } from './player-weights.js';
import { seededRandom } from '../../../search/random.js';

/** Raise it for a deeper check: `SOLVER_CASES=20 npx jest soundness`. */
const SCALE = Number(process.env.SOLVER_CASES ?? 1);
const PLAIN_LIMIT = 300;

const searchesFor = (rules) => Object.keys(SEARCHES).filter((name) => SEARCHES[name].isSoundFor(rules));

/** A small position is hardly ever lost with several cells or 13 columns. The generated rules cover those losses. */
function quotaFor(rules) {
  const loss = rules.cells > 1 || rules.columnHeights.length > 10 ? 0 : rules.cells ? 6 : 15;
  return { win: 10 * SCALE, loss: loss * SCALE, takeBack: rules.id === 'penelopes-web' ? 5 * SCALE : 0 };
}

/** A short search sorts the positions so that the rare kinds get their share. Only the plain search judges them. */
function likelyKind(rules, withoutTakeBack, board) {
  const isLost = (under) => solve(under, board, { positions: 100, quick: true }).verdict === 'unwinnable';
  if (isLost(rules)) return 'loss';
  return quotaFor(rules).takeBack > 0 && isLost(withoutTakeBack) ? 'takeBack' : 'win';
}

describe.each(Object.values(VARIANTS))('against a plain exhaustive search, in $id', (rules) => {
  const withoutTakeBack = { ...rules, takeBack: false };
  const cases = [];

  beforeAll(() => {
    const random = seededRandom(VARIANT_IDS.indexOf(rules.id));
    const wanted = quotaFor(rules);
    while (Object.values(wanted).some((count) => count > 0)) {
      const board = smallPosition(rules, random);
      const kind = likelyKind(rules, withoutTakeBack, board);
      const winnable = wanted[kind] > 0 ? isWinnablePlainly(rules, board, PLAIN_LIMIT) : null;
      if (winnable === null) continue;
      if (winnable || kind !== 'takeBack') wanted[kind]--;
      cases.push({ board, verdict: winnable ? 'winnable' : 'unwinnable', text: formatBoard(board) });
    }
  }, 120_000 * SCALE);

  test('the solver gives the same verdicts, and no illegal move', () => {
    for (const { board, verdict, text } of cases) {
      const found = solve(rules, board, { quick: true });
      expect({ text, verdict: found.verdict }).toEqual({ text, verdict });
      if (found.moves) expectGoodLine(rules, board, found.moves);
    }
  });

  test.each(searchesFor(rules))('the %s search alone is never wrong', (name) => {
    for (const { board, verdict, text } of cases) {
      const found = runAlone(name, rules, board);
      const unsure = verdict === 'winnable' ? /suit-blind|relaxed|merged/ : /suit-blind|relaxed/;
      const mayNotKnow = found === 'unknown' && unsure.test(name);
      expect({ text, found }).toEqual({ text, found: mayNotKnow ? 'unknown' : verdict });
    }
  });

  if (quotaFor(rules).takeBack === 0) return;

  test('some of the wins need a card taken back', () => {
    const needing = cases.filter(
      ({ board, verdict }) =>
        verdict === 'winnable' && isWinnablePlainly(withoutTakeBack, board, PLAIN_LIMIT) === false,
    );
    // The plain search runs past its limit on a few.
    expect(needing.length).toBeGreaterThanOrEqual(0.9 * quotaFor(rules).takeBack);
    for (const { board } of needing) expect(solve(withoutTakeBack, board).verdict).toBe('unwinnable');
  });
});

// Too big for the plain search, but with far more loose cards to get wrong.
test.each(VARIANT_IDS)(
  'no search refutes a win in mid-game, nor does auto home lose it, in %s',
  (variant) => {
    const rules = VARIANTS[variant];
    const random = seededRandom(7);
    const provers = searchesFor(rules).filter((name) => ['relaxed', 'lazy', 'lazy, merged'].includes(name));
    let wins = 0;
    for (let number = 1; wins < 5 * SCALE; number++) {
      const deal = numberedDeal(rules, number);
      const line = solve(rules, deal, { positions: 5000, quick: true }).moves;
      if (!line) continue;
      const midway = line.slice(0, Math.floor(random() * line.length)).reduce(apply, deal);
      const { board } = playAtRandom(rules, midway, 6, random);
      const { moves } = solve(rules, board, { positions: 5000, quick: true });
      if (!moves) continue;
      wins++;
      for (const name of provers)
        expect([number, name, runAlone(name, rules, board)]).not.toContain('unwinnable');
      expectGoodLineUnderAutoHome(rules, deal, lineUnderAutoHome(rules, deal, line));
      expectGoodLineUnderAutoHome(rules, board, lineUnderAutoHome(rules, board, moves));
    }
  },
);

// Small positions seldom need a second round of the refining search, so it is held to the lazy one on deals that do.
test.each([
  ...[2042, 2324, 2375, 3498, 3618].map((number) => [number, 'winnable']),
  ...[5634, 6404, 6560, 10_892, 11_920].map((number) => [number, 'unwinnable']),
])("suits decide deal %i of Penelope's Web without taking back: %s", (number, verdict) => {
  const rules = { ...VARIANTS['penelopes-web'], takeBack: false };
  // Whether the suit-blind search happens on a win depends on its order, so these are weights that never change.
  const weights = playerWeightsFor(rules);
  const names = ['suit-blind', 'relaxed', 'lazy', 'refining', 'lazy, merged'];
  const verdicts = names.map((name) => runAlone(name, rules, numberedDeal(rules, number), weights));
  expect(verdicts).toEqual([
    'unknown',
    'unknown',
    verdict,
    verdict,
    verdict === 'winnable' ? 'unknown' : verdict,
  ]);
});
