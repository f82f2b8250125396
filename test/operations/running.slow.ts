import { Client } from '../support/client.js';
import { endOf, freshGame, playAnyMove, reading, useDeployment } from '../support/deployment.js';
import { createInstallation } from '../support/installation.js';
import { castellan, eventually } from '../support/processes.js';
import { countDeaths } from '../support/queues.js';

const METRICS_TOKEN = 'a-token-for-the-scraper';

// With options of its own in the URL, as some hosted servers need.
const deployment = useDeployment(async () => {
  const { env, remove } = await createInstallation();
  if ('DATABASE_URL' in env) env.DATABASE_URL += '?options=-c%20work_mem%3D8MB';
  return { env, remove };
});
let api, worker, player;
const startWorker = () => deployment.start(['worker'], { METRICS_TOKEN, WORKER_PORT: '0' });

beforeAll(async () => {
  api = await deployment.start(['serve', '--no-worker'], { METRICS_TOKEN });
  worker = await startWorker();
  player = await api.nobody.guest();
});

async function scrape({ url }) {
  const response = await new Client(url, { authorization: `Bearer ${METRICS_TOKEN}` }).send(
    'GET',
    '/metrics',
  );
  expect(response.status).toBe(200);
  return response.text;
}

async function askHint() {
  return player.post(`/v1/games/${(await freshGame(player)).id}/hints`);
}

describe('jobs', () => {
  it('fails a hint for good at its third failure, and lets the player ask again', async () => {
    deployment.solver.inject('throw', 'advise');
    const hint = await endOf(player, await askHint());
    expect(hint).toMatchObject({ status: 'failed', verdict: null });
    expect(deployment.solver.started('advise')).toHaveLength(3);
    expect(await deployment.sql('SELECT FROM jobs WHERE requester IS NOT NULL')).toEqual([]);
    const logged = () => worker.log.filter(({ msg, jobId }) => msg === 'A job failed' && jobId === hint.id);
    await eventually(() => logged().length === 3);
    expect(logged()[0].error).toContain('The test broke this search.');

    deployment.solver.clear();
    const again = await endOf(player, await player.post(`/v1/games/${hint.gameId}/hints`));
    expect(again).toMatchObject({ status: 'done', verdict: 'winnable' });
  });

  it('does not search again for a job that has killed three processes', async () => {
    deployment.solver.inject('hold', 'advise');
    const killer = await askHint();
    await eventually(() => deployment.solver.started('advise').length);
    await worker.kill('SIGKILL');
    await countDeaths(deployment, 'solver', 3);
    deployment.solver.clear();
    worker = await startWorker();
    expect((await endOf(player, killer)).status).toBe('failed');
    expect(deployment.solver.started('advise')).toEqual([]);
  });

  it('gives the only thread to a hint, and returns to the analysis afterwards', async () => {
    const { dealId } = await freshGame(player);
    deployment.solver.inject('hold', 'analyse');
    await player.post(`/v1/deals/${dealId}/analysis`);
    await eventually(() => deployment.solver.started('analyse').length);

    expect(await endOf(player, await askHint())).toMatchObject({ status: 'done', verdict: 'winnable' });
    expect((await player.get(`/v1/deals/${dealId}/analysis`)).verdict).toBeNull();
    deployment.solver.clear();
    const verdict = async () => (await player.get(`/v1/deals/${dealId}/analysis?wait=25`)).verdict;
    expect(await eventually(verdict)).toBe('winnable');
  });
});

describe('metrics', () => {
  it('need the token, on a worker too', async () => {
    for (const { nobody } of [api, worker]) {
      expect((await nobody.refusal('GET', '/metrics')).status).toBe(401);
      const impostor = nobody.with({ authorization: `Bearer ${player.token}` });
      expect((await impostor.refusal('GET', '/metrics')).status).toBe(401);
    }
  });

  it('count requests by route, and show the queue, the solver and the pool', async () => {
    const searches = 'castellan_solver_seconds_count{urgency="hint",verdict="winnable"}';
    const before = reading(await scrape(worker), searches) ?? 0;
    deployment.solver.inject('hold', 'advise');
    const game = await freshGame(player);
    // The second waits for the first, since they are about one position.
    const twin = await player.post('/v1/games', { dealId: game.dealId });
    const hints = await Promise.all([game, twin].map(({ id }) => player.post(`/v1/games/${id}/hints`)));
    const depth = async (state) =>
      reading(await scrape(api), `castellan_queue_jobs{queue="hint",state="${state}"}`);
    await eventually(async () => (await depth('active')) === 1 && (await depth('waiting')) === 1);
    deployment.solver.clear();
    for (const hint of hints) await endOf(player, hint);
    await playAnyMove(player, await freshGame(player));

    const [ofApi, ofWorker] = [await scrape(api), await scrape(worker)];
    const moves = 'castellan_request_seconds_count{method="POST",route="/v1/games/:id/moves",status="200"}';
    expect(reading(ofApi, moves)).toBe(1);
    expect(reading(ofApi, 'castellan_pool_deals{variant="citadel",difficulty="easy"}')).toBe(0);
    expect(reading(ofWorker, searches)).toBe(before + 1);
    expect(reading(ofWorker, 'castellan_queue_wait_seconds_count{queue="hint"}')).toBeGreaterThanOrEqual(2);
    expect(reading(ofWorker, 'process_resident_memory_bytes')).toBeGreaterThan(0);
  });
});

it('answers health checks on the API and on a worker, which serves nothing else', async () => {
  for (const { nobody } of [api, worker]) {
    for (const path of ['/health/live', '/health/ready', '/health/ready?queue=optional']) {
      expect(await nobody.get(path)).toEqual({ status: 'ok' });
    }
  }
  expect((await fetch(`${worker.url}/v1/variants`)).status).toBe(404);
});

describe('the log', () => {
  const lineOf = (id) => eventually(() => api.log.find(({ requestId }) => requestId === id));

  it("has a line for each request, under the response's id", async () => {
    const { headers } = await player.send('GET', '/v1/games/none');
    expect(await lineOf(headers['x-request-id'])).toMatchObject({
      level: 'info',
      method: 'GET',
      route: '/v1/games/:id',
      status: 404,
    });
    await player.with({ 'x-request-id': 'from-the-proxy' }).get('/v1/variants');
    expect(await lineOf('from-the-proxy')).toMatchObject({ route: '/v1/variants', status: 200 });
  });

  it('holds no secret, even when a query that carries one fails', async () => {
    const site = JSON.parse((await castellan(['sites', 'create', 'Shop', '--json'], deployment.env)).stdout);
    const user = await api.nobody.with({ 'x-api-key': site.secretKey }).user('customer-4711');
    await user.get(`/v1/players/me`);
    await user.send('GET', `/v1/games?token=${user.token}`);
    await scrape(api);

    await deployment.sql(`ALTER TABLE players ADD CONSTRAINT broken CHECK (username <> 'unlucky')`);
    const credentials = { username: 'unlucky', password: 'correct horse' };
    const headers = { 'content-type': 'application/json', 'x-request-id': 'doomed' };
    const response = await fetch(`${api.url}/v1/auth/register`, {
      method: 'POST',
      headers,
      body: JSON.stringify(credentials),
    });
    expect(response.status).toBe(500);
    expect(await lineOf('doomed')).toMatchObject({
      level: 'error',
      error: expect.stringContaining('broken'),
    });

    const text = JSON.stringify([api.log, worker.log]);
    const secrets = [site.secretKey, user.token, player.token, METRICS_TOKEN, 'customer-4711', 'unlucky'];
    for (const secret of [...secrets, credentials.password, 'postgres://'])
      expect(text).not.toContain(secret);
  });
});
