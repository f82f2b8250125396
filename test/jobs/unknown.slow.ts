import { HOUR } from '../../src/platform/clock.js';
import { Metrics } from '../../src/platform/metrics.js';
import { reading } from '../support/deployment.js';
import { createInstallation } from '../support/installation.js';
import { finishedHint } from '../support/play.js';
import { serve, TestClock } from '../support/server.js';

const HARD_DEAL = { variant: 'penelopes-web', number: 83 };
const clock = new TestClock('2030-01-01T12:00:00Z');
let installation, server;

beforeAll(async () => (installation = await createInstallation()));
afterAll(async () => {
  await server?.stop();
  await installation.remove();
});

async function restartWith(SOLVER_MEMORY_MB) {
  await server?.stop();
  server = await serve({ ...installation.env, SOLVER_SECONDS: '1', SOLVER_MEMORY_MB }, { clock });
}

async function searches(urgency) {
  const { text } = await server.app.get(Metrics).render();
  return reading(text, `castellan_solver_seconds_count{urgency="${urgency}",verdict="unknown"}`) ?? 0;
}

test('an unknown verdict stands for a while, and is searched again later or with a larger budget', async () => {
  await restartWith('8');
  const guest = await server.nobody.guest();
  const player = () => guest.at(server.url);
  const [game, twin] = [await guest.post('/v1/games', HARD_DEAL), await guest.post('/v1/games', HARD_DEAL)];
  const analyse = () => player().post(`/v1/deals/${game.dealId}/analysis?wait=25`);

  const first = await finishedHint(player(), game);
  expect(first).toMatchObject({ verdict: 'unknown', explanation: expect.stringContaining('best guess') });
  expect(await finishedHint(player(), game)).toEqual(first);
  expect(await finishedHint(player(), twin)).toMatchObject({ verdict: 'unknown', move: first.move });
  expect(await searches('hint')).toBe(1);
  for (const _ of [1, 2]) expect(await analyse()).toMatchObject({ status: 'done', verdict: 'unknown' });
  expect(await searches('analysis')).toBe(1);

  clock.advance(HOUR);
  expect(await analyse()).toMatchObject({ status: 'done', verdict: 'unknown' });
  expect(await searches('analysis')).toBe(2);

  await restartWith('9');
  expect((await finishedHint(player(), game)).id).not.toBe(first.id);
  expect(await searches('hint')).toBe(1);
  expect((await player().get(`/v1/games/${game.id}`)).hintCount).toBe(1);
});
