// `npm run test:faults`: two API servers and two workers on real Postgres and Redis, under a load of players.
import { Redis } from 'ioredis';
import pg from 'pg';
import { endOf, freshGame, playAnyMove, useDeployment } from '../support/deployment.js';
import { eventually } from '../support/processes.js';
import { startPostgres, startRedis, type ThrowAwayServer } from '../support/servers.js';
import { audit, Load } from './load.js';

const API = ['serve', '--no-worker'];
// With this much time, only the memory cap can end a search undecided.
const WORKER_ENV = { SOLVER_MEMORY_MB: '8', SOLVER_SECONDS: '600' };
/** Deciding it takes many times the memory that these workers have. */
const HUGE_SEARCH = { variant: 'penelopes-web', number: 83 };

describe.each(['Postgres', 'Redis'])('with the queue in %s', (backend) => {
  let postgres: ThrowAwayServer, redis: ThrowAwayServer;
  const deployment = useDeployment(async () => {
    postgres = await startPostgres();
    if (backend === 'Redis') redis = await startRedis();
    const env = {
      DATABASE_URL: postgres.url,
      REDIS_URL: redis?.url,
      PORT: '0',
      RATE_LIMITS: 'off',
      DEAL_POOL_SIZE: '0',
    };
    return { env, remove: () => Promise.all([postgres.stop(), redis?.stop()]) };
  });
  const startApi = () => deployment.start(API);
  const startWorker = () => deployment.start(['worker'], { ...WORKER_ENV, WORKER_PORT: '0' });
  const [apis, workers] = [[], []];
  let load: Load;

  const readiness = async ({ nobody }, query = '') =>
    (await nobody.send('GET', `/health/ready${query}`)).body;
  const allReady = () =>
    Promise.all(
      [...apis, ...workers].map((each) => eventually(async () => (await readiness(each)).status === 'ok')),
    );

  // Only a process that a test killed on purpose is replaced. Every other one has to recover by itself.
  beforeEach(async () => {
    const fill = (list, start) =>
      Array.from({ length: 2 - list.length }, async () => list.push(await start()));
    await Promise.all([...fill(apis, startApi), ...fill(workers, startWorker)]);
    load = new Load(() => apis.map(({ url }) => url));
    await load.progress();
  });
  afterEach(() => load.stop());

  async function expectRecovery({ mayDropConnections = false } = {}) {
    await allReady();
    await load.progress();
    const errors = [...apis, ...workers].flatMap(({ log }) => log.filter(({ level }) => level === 'error'));
    await audit(load, deployment.sql).catch((error) => {
      console.error('The processes logged these errors:', errors.slice(-10));
      throw error;
    });
    if (!mayDropConnections) expect(load.dropped).toEqual([]);
  }

  async function hintsInMidSearch(count) {
    deployment.solver.inject('hold', 'advise');
    await load.until(() => deployment.solver.started('advise').length >= count);
    return deployment.solver.started('advise');
  }

  async function expectOutageOfDatabase() {
    await load.until(() => apis.every(({ url }) => load.unavailable.includes(url)));
    for (const each of [apis[0], workers[0]]) {
      expect(await readiness(each)).toMatchObject({
        status: 503,
        detail: expect.stringContaining('database'),
      });
      expect(await each.nobody.get('/health/live')).toEqual({ status: 'ok' });
    }
  }

  /** Hints are accepted meanwhile, to be answered later. */
  async function expectPlayWithoutQueue() {
    const player = await apis[0].nobody.guest();
    const hint = await player.post(`/v1/games/${(await freshGame(player)).id}/hints?wait=1`);
    expect(hint.status).toBe('queued');
    load.hints.add(hint.id);
    await load.progress({ moves: 100, hints: 0 });
    expect(load.unavailable).toEqual([]);
  }

  it('survives kill -9 of an API server', async () => {
    const { url, kill } = apis[0];
    await kill('SIGKILL');
    await load.until(() => load.dropped.includes(url));
    apis.shift();
    await expectRecovery({ mayDropConnections: true });
    expect(load.dropped).not.toContain(apis[0].url);
  });

  it('survives kill -9 of a worker in mid-search', async () => {
    const [searching] = await hintsInMidSearch(1);
    const [victim] = workers.splice(
      workers.findIndex(({ pid }) => pid === searching),
      1,
    );
    await victim.kill('SIGKILL');
    deployment.solver.clear();
    await expectRecovery();
    expect(load.unavailable).toEqual([]);
  });

  it('survives a crash and restart of Postgres, subscriptions included', async () => {
    const player = await apis[0].nobody.guest();
    const game = await freshGame(player);
    const watcher = player.subscribe(`subscription { gameUpdated(id: "${game.id}") { moveCount } }`);
    await watcher.next();

    await hintsInMidSearch(1);
    await postgres.halt();
    deployment.solver.clear();
    await expectOutageOfDatabase();
    await postgres.resume();
    await expectRecovery();

    await playAnyMove(player.at(apis[1].url), game);
    expect(await watcher.next()).toEqual({ data: { gameUpdated: { moveCount: 1 } } });
    await watcher.close();
    await expectEveryQueueToWork(player, 1);
  });

  it('answers 503 while Postgres is frozen', async () => {
    const thaw = postgres.freeze();
    await expectOutageOfDatabase().finally(thaw);
    await expectRecovery();
  });

  it('survives searches that run out of memory', async () => {
    const player = await apis[0].nobody.guest();
    const game = await player.post('/v1/games', HUGE_SEARCH);
    const hint = await endOf(player, await player.post(`/v1/games/${game.id}/hints`));
    expect(hint).toMatchObject({ status: 'done', verdict: 'unknown' });

    // Past the solver's own cap: the thread itself dies.
    deployment.solver.inject('exhaust', 'analyse');
    const analysis = `/v1/deals/${game.dealId}/analysis`;
    await player.post(analysis);
    await load.until(async () => (await player.get(analysis)).status === 'failed');
    deployment.solver.clear();
    await load.until(() =>
      JSON.stringify(workers.map(({ log }) => log)).includes('ERR_WORKER_OUT_OF_MEMORY'),
    );
    await expectRecovery();
    expect(load.unavailable).toEqual([]);
  });

  async function expectEveryQueueToWork(player, daysAgo) {
    const deal = await player.post('/v1/deals', { variant: 'fastness', winnable: true });
    expect(deal.analysis.verdict).toBe('winnable');
    const date = new Date(Date.now() - (daysAgo + 7) * 86_400_000).toISOString().slice(0, 10);
    expect((await player.get(`/v1/daily/fastness?date=${date}`)).date).toBe(date);
    const { dealId } = await freshGame(player);
    await eventually(
      async () => (await player.post(`/v1/deals/${dealId}/analysis?wait=25`)).status === 'done',
    );
  }

  if (backend === 'Postgres') {
    it("plays on while the queue's tables are locked", async () => {
      const locker = new pg.Client(postgres.url);
      await locker.connect();
      await locker.query('BEGIN; LOCK TABLE bullmq.job');
      await expectPlayWithoutQueue().finally(() => locker.end());
      await expectRecovery();
    });
    return;
  }

  it('plays on while Redis is down, and refills it when it comes back empty', async () => {
    await hintsInMidSearch(2);
    await redis.halt();
    deployment.solver.clear();
    await expectPlayWithoutQueue();
    expect(await readiness(apis[0])).toMatchObject({ status: 503, detail: 'Out of reach: queue.' });
    expect(await readiness(apis[0], '?queue=optional')).toEqual({ status: 'ok' });
    await redis.resume();
    await expectRecovery();
    await expectEveryQueueToWork(await apis[0].nobody.guest(), 2);

    const client = new Redis(redis.url);
    const schedule = await client
      .zscore('castellan:{queue}:plain:repeat', 'clean-up')
      .finally(() => client.disconnect());
    expect(Number(schedule)).toBeGreaterThan(0);
  });

  it('starts and stops while Redis is down', async () => {
    await redis.halt();
    const [api, worker] = await Promise.all([startApi(), startWorker()]);
    const old = [...apis.splice(0, 2, api), ...workers.splice(0, 2, worker)];
    expect(await Promise.all(old.map(({ kill }) => kill('SIGTERM')))).toEqual([0, 0, 0, 0]);
    await expectPlayWithoutQueue();
    await redis.resume();
    await expectRecovery({ mayDropConnections: true });
    expect(load.dropped).not.toContain(api.url);
    await expectEveryQueueToWork(await api.nobody.guest(), 3);
  });
});
