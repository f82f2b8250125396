import { numberedDeal, VARIANTS } from '../engine/index.js';
import { HOUR } from '../platform/clock.js';
import { Metrics } from '../platform/metrics.js';
import { readSettings } from '../platform/settings.js';
import { SolverPool, SolverStopped } from './solver-pool.js';

const EASY = { variant: 'fastness', board: numberedDeal(VARIANTS.fastness, 1) } as const;

let pool: SolverPool;
beforeEach(() => {
  pool = new SolverPool(readSettings({ SOLVER_THREADS: '1', SOLVER_SECONDS: '60' }), new Metrics());
});
afterEach(() => {
  pool.stop();
  jest.useRealTimers();
});

it('runs the most urgent search first, calling off one that has begun and then running it in full', async () => {
  const order = [];
  const results = await Promise.all(
    (['background', 'analysis', 'deal', 'hint'] as const).map((urgency) =>
      pool.run('appraise', EASY, urgency).finally(() => order.push(urgency)),
    ),
  );
  expect(order).toEqual(['hint', 'deal', 'analysis', 'background']);
  expect(results.map(({ verdict }) => verdict)).toEqual(order.map(() => 'winnable'));
  expect(results[0].difficulty).toBe(results[3].difficulty);
});

it('does not let a stream of hints starve an analysis', async () => {
  let hints = 0;
  let hintsBefore;
  const analysis = pool.run('appraise', EASY, 'analysis').then(() => (hintsBefore = hints));
  for (; hints < 8; hints++) await pool.run('appraise', { ...EASY, positions: 1 }, 'hint');
  await analysis;
  expect(hintsBefore).toBe(5);
});

it('replaces a thread that died, failing only its own search', async () => {
  const broken = pool.run('appraise', { ...EASY, board: null }, 'hint');
  const next = pool.run('appraise', EASY, 'hint');
  await expect(broken).rejects.toMatchObject({ name: 'TypeError' });
  expect((await next).verdict).toBe('winnable');
});

it('takes the thread from a search that is far past its budget', async () => {
  jest.useFakeTimers();
  const stuck = pool.run('appraise', EASY, 'hint');
  jest.advanceTimersByTime(HOUR);
  await expect(stuck).rejects.toThrow('overran its budget');
});

it('ends running, waiting and later searches when it stops', async () => {
  const searches = [pool.run('appraise', EASY, 'hint'), pool.run('appraise', EASY, 'hint')];
  pool.stop();
  searches.push(pool.run('appraise', EASY, 'hint'));
  await Promise.all(searches.map((search) => expect(search).rejects.toBeInstanceOf(SolverStopped)));
});
