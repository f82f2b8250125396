// Variants are data, so the searches are held to a plain exhaustive one under every mixture of the rules.
import { expectGoodLine, expectGoodLineUnderAutoHome } from '../../../../../test/support/lines.js';
import { isWinnablePlainly, smallPosition } from '../../../../../test/support/plain-search.js';
import { runAlone, SEARCHES } from '../../../../../test/support/searches.js';
import { BUILDS, DIRECTIONS, EMPTY_COLUMN_RULES, formatBoard, VARIANTS } from '../engine.js';
import { lineUnderAutoHome, solve } from './index.js';
import { seededRandom } from '../../../search/random.js';

/** Raise it for a deeper check: `SOLVER_CASES=20 npx jest generated-rules`. */
const SCALE = Number(process.env.SOLVER_CASES ?? 1);
const CASES_A_MIXTURE = 3 * SCALE;
const PLAIN_LIMIT = 150;

const FAMILIES = BUILDS.flatMap((build) =>
  DIRECTIONS.flatMap((direction) =>
    EMPTY_COLUMN_RULES.map((emptyColumn) => ({ build, direction, emptyColumn })),
  ),
);

/** Wins and losses in turn, under each choice of cells, runs and taking back. */
function casesOf(family) {
  const random = seededRandom(FAMILIES.indexOf(family));
  const cases = [];
  for (let mixture = 0; mixture < 8; mixture++) {
    const rules = {
      ...VARIANTS.freecell,
      ...family,
      columnHeights: Array(3 + Math.floor(random() * 3)).fill(0),
      cells: mixture & 1 ? 1 + Math.floor(random() * 2) : 0,
      runs: Boolean(mixture & 2),
      takeBack: Boolean(mixture & 4),
    };
    for (let found = 0, tries = 0; found < CASES_A_MIXTURE; tries++) {
      const board = smallPosition(rules, random);
      // A short search picks out the kind that is wanted, while that is quick. Only the plain search judges.
      const likely = solve(rules, board, { positions: PLAIN_LIMIT, quick: true }).verdict;
      const isWanted = likely === (cases.length % 2 ? 'winnable' : 'unwinnable') || tries % 10 === 9;
      const winnable = isWanted ? isWinnablePlainly(rules, board, PLAIN_LIMIT) : null;
      if (winnable === null) continue;
      cases.push({ rules, board, winnable, text: `${JSON.stringify(rules)}\n${formatBoard(board)}` });
      found++;
    }
  }
  return cases;
}

describe.each(FAMILIES)('building $direction by $build, with empty columns for $emptyColumn', (family) => {
  let cases;
  beforeAll(() => {
    cases = casesOf(family);
  }, 60_000 * SCALE);

  test('each search that claims the rules agrees with the plain one', () => {
    for (const winnable of [true, false]) {
      expect(cases.filter((one) => one.winnable === winnable).length).toBeGreaterThan(cases.length / 8);
    }
    for (const { rules, board, winnable, text } of cases) {
      for (const [name, { isSoundFor }] of Object.entries(SEARCHES)) {
        if (!isSoundFor(rules)) continue;
        const wrong = winnable ? 'unwinnable' : 'winnable';
        const verdict = runAlone(name, rules, board);
        expect({ name, text, verdict }).not.toEqual({ name, text, verdict: wrong });
        if (verdict === 'unknown') expect(name).toMatch(/suit-blind|relaxed|merged/);
      }
    }
  });

  test('the solver gives the same verdicts, and lines that win with auto home off and on', () => {
    for (const [index, { rules, board, winnable, text }] of cases.entries()) {
      const { verdict, moves } = solve(rules, board, {
        quick: index % 3 > 0,
        positions: 20_000 * SCALE ** 2,
      });
      expect({ text, verdict }).toEqual({ text, verdict: winnable ? 'winnable' : 'unwinnable' });
      if (!moves) continue;
      expectGoodLine(rules, board, moves);
      expectGoodLineUnderAutoHome(rules, board, lineUnderAutoHome(rules, board, moves));
    }
  });
});
