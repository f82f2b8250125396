import { ErasureService } from '../../src/modules/accounts/erasure.service.js';
import { DAY, HOUR } from '../../src/platform/clock.js';
import { finishedHint } from '../support/play.js';
import { rowsMentioning } from '../support/rows.js';
import { TestClock, useServer } from '../support/server.js';

const NOON = '2030-06-10T12:00:00Z';
const clock = new TestClock(NOON);
const server = useServer({ clock, env: { WEBHOOK_ALLOW_PRIVATE: 'true' } });
beforeEach(() => clock.set(NOON));

const codeOf = async (client, method, path, body?) => (await client.refusal(method, path, body)).code;

/** Resolves to a function that lists the types of the events queued so far. Nothing listens at the address. */
async function watchEvents(site) {
  const { id } = await site.server.post('/v1/webhooks', { url: 'http://127.0.0.1:1/' });
  return async () => (await site.server.get(`/v1/webhooks/${id}/deliveries`)).items.map(({ type }) => type);
}

describe('a trial', () => {
  let site, deal;
  beforeAll(async () => {
    site = await server.createSite({ registration: true });
    ({ deal } = await site.server.call('PUT', '/v1/daily/tripeaks/schedule/2030-06-17', {}));
  });

  async function tryBoard(client = site.server) {
    const trial = await client.post('/v1/trials', { dealId: deal.id });
    return { ...trial, tester: server.nobody.as(trial) };
  }

  test("of next week's secret board is hinted and won, and counts for nothing", async () => {
    const events = await watchEvents(site);
    const { game, tester } = await tryBoard();
    expect(game).toMatchObject({ board: deal.board, daily: null });
    expect((await tester.get('/v1/games?finished=false')).items).toEqual([game]);
    expect((await finishedHint(tester, game)).verdict).toBe('winnable');
    const { moves } = await site.server.get(`/v1/deals/${deal.id}/solution`);
    expect((await tester.post(`/v1/games/${game.id}/moves/batch`, { moves })).status).toBe('won');

    for (const path of ['games', 'players', 'players?kind=trial', 'site/stats'])
      expect([path, (await site.server.get(`/v1/${path}`)).items]).toEqual([path, []]);
    expect(await codeOf(site.server, 'POST', `/v1/games/${game.id}/void`)).toBe('NOT_FOUND');
    expect(await events()).toEqual([]);
    // It has not used the date up.
    await site.server.call('DELETE', '/v1/daily/tripeaks/schedule/2030-06-17');
    await site.server.call('PUT', '/v1/daily/tripeaks/schedule/2030-06-17', { dealId: deal.id });
  });

  test('has a token that opens nothing else, and passes its game to no member', async () => {
    const { game, tester, token } = await tryBoard();
    expect(await codeOf(tester, 'POST', '/v1/games', { variant: 'golf' })).toBe('FORBIDDEN');
    expect(await codeOf(tester, 'DELETE', '/v1/players/me')).toBe('FORBIDDEN');
    expect(await codeOf(tester, 'GET', `/v1/deals/${deal.id}/solution`)).toBe('NOT_FOUND');
    for (const member of [await tester.member(), await site.server.user('editor', { guestToken: token })])
      expect(await codeOf(member, 'GET', `/v1/games/${game.id}`)).toBe('NOT_FOUND');
    const { server: elsewhere } = await server.createSite();
    expect(await codeOf(elsewhere, 'POST', '/v1/trials', { dealId: deal.id })).toBe('NOT_FOUND');
  });

  test('is made once for an idempotency key, ends after two hours however it is used, and is cleared away', async () => {
    const keyed = site.server.with({ 'idempotency-key': 'try' });
    const [{ game }, { game: again, tester }] = [await tryBoard(keyed), await tryBoard(keyed)];
    clock.advance(HOUR);
    expect(await tester.get(`/v1/games/${game.id}`)).toEqual(again);
    clock.advance(HOUR);
    expect(await codeOf(tester, 'GET', `/v1/games/${game.id}`)).toBe('UNAUTHENTICATED');
    clock.advance(2 * DAY);
    await server.app.get(ErasureService).removeIdleGuests();
    expect(await server.sql("SELECT id FROM players WHERE kind = 'trial'")).toEqual([]);
    expect(await rowsMentioning(server, [game.id])).toEqual([]);
  });
});
