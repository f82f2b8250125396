// A survey on two worker processes, one of which is killed in the middle of a search.
import { boardKey } from '../../src/core/families/open/engine.js';
import { freshGame, useDeployment } from '../support/deployment.js';
import { finishedHint } from '../support/play.js';
import { castellan, eventually } from '../support/processes.js';
import { startPostgres } from '../support/servers.js';

const DEALS = 102;

const deployment = useDeployment(async () => {
  const postgres = await startPostgres();
  const env = { DATABASE_URL: postgres.url, PORT: '0', RATE_LIMITS: 'off', DEAL_POOL_SIZE: '0' };
  return { env, remove: () => postgres.stop() };
});

test('a survey uses both workers, delays no hint, survives a kill and analyses each deal once', async () => {
  const { solver } = deployment;
  const api = await deployment.start(['serve', '--no-worker']);
  const [doomed, survivor] = await Promise.all([deployment.start(['worker']), deployment.start(['worker'])]);
  const { secretKey } = JSON.parse(
    (await castellan(['sites', 'create', 'Desk', '--json'], deployment.env)).stdout,
  );
  const site = api.nobody.with({ 'x-api-key': secretKey });
  const searchesOf = ({ pid }) => solver.started('analyse').filter((each) => each === pid).length;

  // Every search of the survey is held, so a hint that is answered meanwhile has not waited for one.
  solver.inject('hold', 'analyse');
  const { id } = await site.post('/v1/surveys', {
    variant: 'fastness',
    numberFrom: 1001,
    numberTo: 1000 + DEALS,
  });
  await eventually(() => searchesOf(doomed) > 0 && searchesOf(survivor) > 0);
  const player = await api.nobody.guest();
  for (let count = 0; count < 6; count++)
    expect(await finishedHint(player, await freshGame(player))).toMatchObject({ status: 'done' });
  expect(await site.get(`/v1/surveys/${id}`)).toMatchObject({ status: 'running', winnable: 0 });

  // From here on each search is noted, and the kill comes when some parts are half done.
  solver.clear();
  await eventually(() => searchesOf(doomed) >= 4);
  await doomed.kill('SIGKILL');
  await eventually(async () => (await site.get(`/v1/surveys/${id}`)).status === 'done');

  const stored = await deployment.sql(
    'SELECT verdict, count(*)::int FROM deals WHERE number > 1000 GROUP BY 1',
  );
  const { winnable, unwinnable, unknown } = await site.get(`/v1/surveys/${id}`);
  const counted = { winnable, unwinnable, unknown };
  expect(counted).toMatchObject(Object.fromEntries(stored.map(({ verdict, count }) => [verdict, count])));
  expect(winnable + unwinnable + unknown).toBe(DEALS);
  const boards = new Set(
    (await deployment.sql('SELECT state FROM deals WHERE number > 1000')).map(({ state }) => boardKey(state)),
  );
  const searched = solver
    .inputs('analyse')
    .map(({ state }) => boardKey(state))
    .filter((key) => boards.has(key));
  // A worker has two searches open at most. Those of both began before the notes did, and the killed one's are repeated.
  expect(new Set(searched).size).toBeGreaterThanOrEqual(DEALS - 4);
  expect(searched.length - new Set(searched).size).toBeLessThanOrEqual(2);
}, 300_000);
