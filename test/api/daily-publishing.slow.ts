import { addDays } from '../../src/modules/sites/calendar.js';
import { atOnce, restOutcome } from '../support/outcomes.js';
import { eventually } from '../support/processes.js';
import { TestClock, useServer } from '../support/server.js';

const TODAY = '2030-06-10';
const clock = new TestClock(`${TODAY}T11:00:00Z`);
const archive = (variant, daysAgo) => `/v1/daily/${variant}?date=${addDays(TODAY, -daysAgo)}`;
beforeEach(() => clock.set(`${TODAY}T11:00:00Z`));

describe('with an empty pool', () => {
  const server = useServer({ clock });
  const published = async () => (await server.sql('SELECT id FROM contests ORDER BY id')).map(({ id }) => id);
  const searches = () => server.sql(`SELECT FROM jobs WHERE name IN ('deal', 'daily-ahead')`);
  const untilIdle = () => eventually(async () => (await searches()).length === 0);

  test("a site's first readers share one board and one search, and only its next is found ahead", async () => {
    const site = await server.createSite();
    expect(await published()).toEqual([]);
    const readers = await atOnce(30, () => site.browser.guest());
    const dailies = await atOnce(30, (index) => readers[index].get('/v1/daily/citadel'));
    expect(new Set(dailies.map(({ deal }) => deal.id)).size).toBe(1);
    await untilIdle();
    expect(await published()).toEqual([TODAY, '2030-06-11'].map((date) => `citadel/${date}/${site.id}`));
    // A job may end between one reader's look at the pool and their order, which finds one deal more.
    expect((await server.sql('SELECT FROM deals')).length).toBeLessThanOrEqual(3);
    expect((await site.server.get('/v1/daily/citadel/schedule')).items).toEqual([]);

    const [{ dealId }] = await server.sql(`SELECT "dealId" FROM contests WHERE date = '2030-06-11'`);
    clock.set('2030-06-11T00:00:00Z');
    expect((await site.browser.get('/v1/daily/citadel')).deal.id).toBe(dealId);
  });

  test('a scheduled board wins over one that is being found ahead, and a withdrawn one is replaced', async () => {
    const site = await server.createSite();
    const tomorrow = '/v1/daily/fastness/schedule/2030-06-11';
    const [, { deal }] = await Promise.all([
      site.browser.get('/v1/daily/fastness'),
      site.server.call('PUT', tomorrow),
    ]);
    await untilIdle();
    expect((await site.server.get('/v1/daily/fastness/schedule')).items).toMatchObject([{ deal }]);
    await site.server.call('DELETE', tomorrow);
    clock.set('2030-06-11T00:00:00Z');
    expect((await site.browser.get('/v1/daily/fastness')).deal.id).not.toBe(deal.id);
  });
});

describe('with rate limits', () => {
  const server = useServer({ clock, env: { RATE_LIMITS: 'on', QUOTA_GAMES: '2', RATE_SOLVER: '2' } });

  test("new archive boards spend a stranger's quota, which never keeps back today's board or a stored one", async () => {
    const outcomes = [];
    for (const daysAgo of [1, 2, 3, 4, 1, 0])
      outcomes.push(restOutcome(await server.nobody.send('GET', archive('fastness', daysAgo))));
    expect(outcomes).toEqual(['ok', 'ok', 'RATE_LIMITED', 'RATE_LIMITED', 'ok', 'ok']);
    expect(await server.sql('SELECT FROM contests WHERE date < $1', [TODAY])).toHaveLength(2);
  });
});
