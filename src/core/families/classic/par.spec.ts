import { dealOf, playAtRandom, searchPlainly } from '../../../../test/support/classics.js';
import { seededRandom } from '../../search/random.js';
import { isWinningLine, playStep, replay } from '../play.js';
import { SOLVERS } from '../solvers.js';
import { VARIANT_IDS, VARIANTS } from '../variants.js';

const CLASSICS = VARIANT_IDS.filter((id) => VARIANTS[id].hidesCards);
const LITTLE = { effort: 0.05 };

describe.each(CLASSICS)('the par of %s', (id) => {
  const [rules, solver] = [VARIANTS[id], SOLVERS[id]];
  const deal = dealOf(rules, 2);
  const quick = solver.solve(deal, { quick: true }).moves;

  test('is a shorter win than the first one found, and the same on every run', () => {
    const par = solver.deepen(deal, quick, LITTLE);
    expect(isWinningLine(rules, deal, par.moves)).toBe(true);
    expect(par.moves.length).toBeLessThan(quick.length);
    expect(solver.deepen(deal, quick, LITTLE)).toEqual(par);
  });

  test('is not called the shortest by a search that was stopped', () => {
    const par = solver.deepen(deal, quick, { shouldStop: () => true });
    expect([isWinningLine(rules, deal, par.moves), par.isShortest]).toEqual([true, false]);
  });

  test('is called the shortest only where a plain search finds no shorter win', () => {
    const random = seededRandom(1);
    const lengths = [1, 2, 3, 1, 2].flatMap((left, turn) => {
      const late = replay(rules, deal, quick.slice(0, -left)).value.state;
      const state = playAtRandom(rules, late, turn > 2 ? 1 : 0, random);
      const line = solver.solve(state, { quick: true }).moves;
      const par = line && solver.deepen(state, line, LITTLE);
      return par?.isShortest ? [[par.moves.length, searchPlainly(rules, state, 3000)]] : [];
    });
    const checked = lengths.filter(([, plain]) => plain !== null);
    expect(checked.length).toBeGreaterThan(0);
    expect(checked.filter(([par, plain]) => par !== plain)).toEqual([]);
  });

  test("can start from a player's line, with its detours", () => {
    const random = seededRandom(2);
    const middle = quick.slice(0, quick.length >> 1);
    let { state } = replay(rules, deal, middle).value;
    const detour = [];
    for (let tries = 0; tries < 8; tries++) {
      const moves = rules.moves(rules.view(state));
      const move = moves[Math.floor(random() * moves.length)];
      const next = playStep(rules, state, move).state;
      if (!solver.solve(next, { quick: true, positions: 20_000 }).moves) continue;
      detour.push(move);
      state = next;
    }
    const line = [...middle, ...detour, ...solver.solve(state, { quick: true }).moves];
    const par = solver.deepen(deal, line, LITTLE);
    expect(isWinningLine(rules, deal, par.moves)).toBe(true);
    expect(par.moves.length).toBeLessThanOrEqual(line.length);
  });
});
