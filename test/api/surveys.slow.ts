import { Chores } from '../../src/platform/chores.js';
import { DAY } from '../../src/platform/clock.js';
import { atOnce, restOutcome, tally } from '../support/outcomes.js';
import { eventually } from '../support/processes.js';
import { TestClock, useServer } from '../support/server.js';

const clock = new TestClock('2030-06-10T12:00:00Z');
const server = useServer({ clock });

const range = (numberFrom, numberTo) => ({ variant: 'fastness', numberFrom, numberTo });
const pendingParts = async () => (await server.sql(`SELECT FROM jobs WHERE name = 'survey'`)).length;

test('a survey stores and counts each deal of its range, those that were known too', async () => {
  const { server: site } = await server.createSite();
  // The board of deal 2, imported and decided before it has a number.
  const { board } = await site.get('/v1/variants/fastness/deals/2');
  await server.sql(`DELETE FROM deals WHERE variant = 'fastness' AND number = 2`);
  const imported = await site.post('/v1/deals', { variant: 'fastness', board });
  await site.post(`/v1/deals/${imported.id}/analysis?wait=25`);

  const keyed = site.with({ 'idempotency-key': 'survey' });
  const { status, headers, body } = await keyed.send('POST', '/v1/surveys', range(1, 12));
  expect([status, body]).toEqual([
    202,
    { id: body.id, ...range(1, 12), status: 'queued', total: 12, winnable: 0, unwinnable: 0, unknown: 0 },
  ]);
  expect((await keyed.post('/v1/surveys', range(1, 12))).id).toBe(body.id);
  await eventually(async () => (await site.get(headers.location)).status === 'done');

  const { items } = await site.get('/v1/deals?variant=fastness&numberTo=100');
  expect(items.map(({ number }) => number)).toEqual(Array.from({ length: 12 }, (_, index) => index + 1));
  await site.call('DELETE', headers.location);
  expect(await site.graphql(`{ survey(id: "${body.id}") { status winnable unwinnable unknown } }`)).toEqual({
    survey: {
      status: 'DONE',
      winnable: 0,
      unwinnable: 0,
      unknown: 0,
      ...tally(items.map(({ analysis }) => analysis.verdict)),
    },
  });
});

test('a site has five surveys at a time, and one that it calls off leaves no job', async () => {
  const [{ server: site }, { server: other }] = [await server.createSite(), await server.createSite()];
  const replies = await atOnce(6, (index) =>
    site.send('POST', '/v1/surveys', range(1000, index === 0 ? 100_999 : 3000)),
  );
  expect(tally(replies.map(restOutcome))).toEqual({ ok: 5, LIMIT_REACHED: 1 });
  await other.call('DELETE', `/v1/surveys/${(await other.post('/v1/surveys', range(1000, 3000))).id}`);

  const paths = replies.flatMap(({ headers }) => headers.location ?? []);
  for (const path of paths) await site.call('DELETE', path);
  expect(await pendingParts()).toBe(0);
  expect((await site.get(paths[0])).status).toBe('cancelled');
  const { id } = await site.post('/v1/surveys', range(1000, 100_999));

  clock.advance(31 * DAY);
  await server.app.get(Chores).run('clean-up');
  expect(await server.sql('SELECT id FROM surveys')).toEqual([{ id }]);
  await site.graphql(`mutation { cancelSurvey(id: "${id}") }`);
});

test.each([
  [range(5, 4), 'not below numberFrom'],
  [range(1, 100_001), 'at most 100000 deals'],
])('the range %j is refused', async (input, reason) => {
  const { server: site } = await server.createSite();
  expect(await site.refusal('POST', '/v1/surveys', input)).toMatchObject({
    code: 'INVALID_REQUEST',
    detail: expect.stringContaining(reason),
  });
});
