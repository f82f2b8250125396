import { setTimeout as sleep } from 'node:timers/promises';
import { numberedDeal, VARIANTS } from '../../../core/families/open/engine.js';
import { HOUR } from '../../../platform/clock.js';
import { Metrics } from '../../../platform/metrics.js';
import { readSettings } from '../../../platform/settings.js';
import { FIRST_SLICE } from './scheduling.js';
import { type SolverAccount, SolverPool, SolverStopped } from './solver-pool.js';
import { SolverThread } from './solver-thread.js';

const deal = ({ variant, number }) => ({ variant, state: numberedDeal(VARIANTS[variant], number) });
const EASY = deal({ variant: 'fastness', number: 1 });
const HARD = deal({ variant: 'penelopes-web', number: 83 });

let pool: SolverPool, metrics: Metrics;
function openPool(SOLVER_SECONDS = '60') {
  metrics = new Metrics();
  pool = new SolverPool(readSettings({ SOLVER_THREADS: '1', SOLVER_SECONDS }), metrics);
}
afterEach(() => {
  pool.stop();
  jest.restoreAllMocks();
});

function account(requester = 'ann', urgency: SolverAccount['urgency'] = 'interactive'): SolverAccount {
  return { name: 'test', urgency, siteId: 'site', address: requester, requester, spent: 0, waited: 0 };
}

async function until(isTrue) {
  while (!isTrue()) await sleep(10);
}

it('runs background work last, and in full after calling it off', async () => {
  openPool();
  const order = [];
  const results = await Promise.all(
    (['background', 'requested', 'interactive'] as const).map((urgency) =>
      pool.run('analyse', EASY, account('ann', urgency)).finally(() => order.push(urgency)),
    ),
  );
  expect(order.at(-1)).toBe('background');
  expect(results[0].verdict).toBe('winnable');
  expect(results).toEqual(results.map(() => results[0]));
});

it('answers a hint while long searches hold every thread', async () => {
  openPool();
  const accounts = [account(), account(), account()];
  let ended = 0;
  for (const each of accounts) pool.run('analyse', HARD, each).then(() => ended++, String);
  await until(() => accounts.every(({ spent }) => spent >= FIRST_SLICE));
  expect((await pool.run('analyse', EASY, account('bob'))).verdict).toBe('winnable');
  expect(ended).toBe(0);
});

it('lets two long searches take turns, without starting again', async () => {
  openPool('1');
  const accounts = [account('ann'), account('bob')];
  const results = await Promise.all(accounts.map((each) => pool.run('analyse', HARD, each)));
  expect(results.map(({ verdict }) => verdict)).toEqual(['unknown', 'unknown']);
  expect((await metrics.render()).text).not.toContain('yielded');
});

it("does not count a pause against a search's budget", async () => {
  openPool();
  let onOutput;
  const thread = new SolverThread(
    { milliseconds: 1000, megabytes: 64 },
    { onOutput: (output) => onOutput(output), onEnd: () => {} },
  );
  const search = (signal) => {
    thread.begin({ name: 'advise', input: { variant: HARD.variant, start: HARD.state, steps: [] } });
    thread.send(signal);
    return new Promise<any>((resolve) => (onOutput = resolve));
  };
  try {
    await search('stop');
    const paused = search('pause');
    await sleep(1500);
    thread.send('run');
    // The pause outlasted the budget, so a search that counted it would end now.
    expect(await Promise.race([paused, sleep(300, 'searching')])).toBe('searching');
    expect((await paused).verdict).toBe('unknown');
  } finally {
    thread.end(null);
  }
});

it('replaces a thread that died, failing only its own search', async () => {
  openPool();
  const broken = pool.run('analyse', { ...EASY, state: null }, account());
  const next = pool.run('analyse', EASY, account());
  await expect(broken).rejects.toMatchObject({ name: 'TypeError' });
  expect((await next).verdict).toBe('winnable');
});

it('takes the thread from a search that is far past its budget', async () => {
  openPool();
  const own = account();
  const stuck = pool.run('analyse', HARD, own);
  await until(() => own.spent > 0);
  jest.spyOn(performance, 'now').mockReturnValue(performance.now() + HOUR);
  await expect(stuck).rejects.toThrow('overran its budget');
});

it('ends running, waiting and later searches when it stops', async () => {
  openPool();
  const searches = [1, 2, 3].map(() => pool.run('analyse', EASY, account()));
  pool.stop();
  searches.push(pool.run('analyse', EASY, account()));
  await Promise.all(searches.map((search) => expect(search).rejects.toBeInstanceOf(SolverStopped)));
});
