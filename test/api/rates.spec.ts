import { readFileSync } from 'node:fs';
import { RateCounters } from '../../src/modules/access/rate-counters.js';
import { counterKey } from '../../src/modules/access/rates.js';
import { RATES } from '../../src/modules/access/rates.js';
import { DAY, MINUTE, SECOND } from '../../src/platform/clock.js';
import { readSettings } from '../../src/platform/settings.js';
import { shuttle } from '../support/boards.js';
import { atOnce, overSocket, restOutcome, tally } from '../support/outcomes.js';
import { eventually } from '../support/processes.js';
import { TestClock } from '../support/server.js';
import { useTwoServers } from '../support/two-servers.js';

const [REQUESTS, GUESTS, LOGINS, PER_ACCOUNT, GAMES, MOVES, FACTOR] = [12, 6, 3, 2, 3, 20, 2];
const clock = new TestClock('2030-06-10T12:00:00Z');
const env = {
  RATE_LIMITS: 'on',
  TRUST_PROXY: 'true',
  RATE_REQUESTS: `${REQUESTS}`,
  RATE_SOLVER: '1',
  RATE_GUESTS: `${GUESTS}`,
  RATE_LOGINS: `${LOGINS}`,
  RATE_LOGINS_PER_ACCOUNT: `${PER_ACCOUNT}`,
  QUOTA_GAMES: `${GAMES}`,
  QUOTA_MOVES: `${MOVES}`,
  RATE_ADDRESS_FACTOR: `${FACTOR}`,
};
const [server, other] = useTwoServers({ clock, env });
let site, player;

beforeEach(async () => {
  clock.advance(DAY);
  site = await server.createSite({ registration: true });
  player = await site.server.user();
});

const DEAL_4 = { variant: 'streets-and-alleys', number: 4 };
const onEither = (client, index) => client.at([server, other][index % 2].url);
const from = (client, address) => client.with({ 'x-forwarded-for': address });
const outcomeOf = async (client, method, path, body?) => restOutcome(await client.send(method, path, body));
const readSite = async (client, times) =>
  tally(await atOnce(times, () => outcomeOf(client, 'GET', '/v1/site')));

describe('requests', () => {
  test("a player's share one count over transports, until the minute ends", async () => {
    await player.get('/v1/site');
    clock.advance(20 * SECOND);
    expect(await readSite(player, REQUESTS + 2)).toEqual({ ok: REQUESTS - 1, RATE_LIMITED: 3 });

    for (const path of ['/v1/site', '/graphql?query={site{id}}'])
      expect(await player.send('GET', path)).toMatchObject({ status: 429, headers: { 'retry-after': '40' } });
    expect((await overSocket(player, '{ site { id } }')).errors[0].extensions).toMatchObject({
      code: 'RATE_LIMITED',
      retryAfter: 40,
    });
    expect(await readSite(await site.server.user(), 1)).toEqual({ ok: 1 });
    clock.advance(40 * SECOND);
    expect(await readSite(player, 1)).toEqual({ ok: 1 });
  });

  test("one server's count reaches the other by itself", async () => {
    const stored = async () =>
      (
        await server.sql('SELECT count FROM rate_counters WHERE key = $1', [
          counterKey('requests', player.player.id),
        ])
      )[0]?.count;
    await readSite(player, REQUESTS - 1);
    await eventually(async () => (await stored()) === REQUESTS - 1);
    await player.at(other.url).get('/v1/site');
    await eventually(async () => (await stored()) === REQUESTS);
    await other.app.get(RateCounters).share();
    expect(await readSite(player.at(other.url), 1)).toEqual({ RATE_LIMITED: 1 });
  });

  test('those with bad credentials count against their address', async () => {
    const stranger = server.nobody.with({ authorization: 'Bearer wrong' });
    expect(await readSite(stranger, REQUESTS + 1)).toEqual({ UNAUTHENTICATED: REQUESTS, RATE_LIMITED: 1 });
  });

  test("a site's server is not throttled as one visitor", async () => {
    expect(await readSite(site.browser, REQUESTS + 1)).toEqual({ ok: REQUESTS, RATE_LIMITED: 1 });
    expect(await readSite(site.server, 2 * REQUESTS)).toEqual({ ok: 2 * REQUESTS });
    const guests = await atOnce(GUESTS + 1, () => outcomeOf(site.server, 'POST', '/v1/players'));
    expect(tally(guests)).toEqual({ ok: GUESTS + 1 });
  });

  test("more guests buy no more than their address's share, which a site's own users are outside of", async () => {
    const [first, second, third] = await atOnce(3, () => site.browser.guest());
    expect(await readSite(first, 3 * REQUESTS)).toEqual({ ok: REQUESTS, RATE_LIMITED: 2 * REQUESTS });
    expect(await readSite(second, REQUESTS)).toEqual({ ok: REQUESTS });
    expect(await readSite(third, 1)).toEqual({ RATE_LIMITED: 1 });
    expect(await readSite(from(third, '192.0.2.1'), 1)).toEqual({ ok: 1 });
    expect(await readSite(player, 1)).toEqual({ ok: 1 });
  });

  test("a socket's are counted by the address that the proxy saw", async () => {
    const visitor = from(site.browser, '192.0.2.7');
    await readSite(visitor, REQUESTS);
    expect((await overSocket(visitor, '{ site { id } }')).errors[0].extensions.code).toBe('RATE_LIMITED');
    expect((await overSocket(site.browser, '{ site { id } }')).errors).toBeUndefined();
  });
});

describe('the daily quotas', () => {
  test('end new games until the next day, and leave play alone', async () => {
    const replies = await atOnce(GAMES + 1, () => player.send('POST', '/v1/games', DEAL_4));
    expect(tally(replies.map(restOutcome))).toEqual({ ok: GAMES, RATE_LIMITED: 1 });
    expect(replies.find(({ ok }) => !ok).body.retryAfter).toBe(DAY / SECOND);
    const { items } = await player.get('/v1/games');
    expect(items).toHaveLength(GAMES);
    await player.post(`/v1/games/${items[0].id}/moves`, { card: 'AD' });
    clock.advance(DAY);
    expect(await outcomeOf(player, 'POST', '/v1/games', DEAL_4)).toBe('ok');
  });

  test('count each move of a batch and of a restart, and none of a refused one', async () => {
    const path = `/v1/games/${(await player.post('/v1/games', DEAL_4)).id}`;
    const batch = (count) => outcomeOf(player, 'POST', `${path}/moves/batch`, { moves: shuttle(count) });
    expect([await batch(MOVES + 1), await batch(MOVES / 2)]).toEqual(['RATE_LIMITED', 'ok']);
    await player.post(`${path}/restart`);
    expect(await batch(1)).toBe('RATE_LIMITED');
    expect(await player.get(path)).toMatchObject({ moveCount: 0, version: 2 });
  });
});

test('an illegal batch is paid for', async () => {
  const path = `/v1/games/${(await player.post('/v1/games', DEAL_4)).id}/moves/batch`;
  const send = () => outcomeOf(player, 'POST', path, { moves: [...shuttle(MOVES - 1), { card: 'KS' }] });
  expect([await send(), await send()]).toEqual(['ILLEGAL_MOVE', 'RATE_LIMITED']);
});

describe('the exact rates', () => {
  test('guests are counted by the address that the proxy saw, and by /64 in IPv6', async () => {
    const replies = await atOnce(GUESTS + 2, (index) =>
      from(onEither(site.browser, index), `192.0.2.${index}, 2001:db8:0:1::${index}`).send(
        'POST',
        '/v1/players',
      ),
    );
    expect(tally(replies.map(restOutcome))).toEqual({ ok: GUESTS, RATE_LIMITED: 2 });

    const guest = site.browser.as(replies.find(({ ok }) => ok).body);
    expect(await outcomeOf(from(guest, '2001:db8:0:1::ffff'), 'POST', '/v1/players')).toBe('RATE_LIMITED');
    expect(await outcomeOf(from(site.browser, '2001:db8:0:2::1'), 'POST', '/v1/players')).toBe('ok');
  });

  test('logins are counted by address, with registrations', async () => {
    const account = { username: 'ada', password: 'correct horse' };
    await site.browser.post('/v1/auth/register', account);
    for (let count = 1; count < LOGINS; count++)
      await onEither(site.browser, count).post('/v1/auth/login', account);
    for (const route of ['login', 'register']) {
      const outcome = await outcomeOf(site.browser, 'POST', `/v1/auth/${route}`, {
        ...account,
        username: 'bob',
      });
      expect(outcome).toBe('RATE_LIMITED');
    }
  });

  test('logins are counted by account, from any address', async () => {
    const guess = (index) =>
      outcomeOf(from(onEither(site.browser, index), `192.0.2.${index}`), 'POST', '/v1/auth/login', {
        username: index % 2 ? 'ADA' : 'ada',
        password: 'a guess',
      });
    expect(tally(await atOnce(PER_ACCOUNT + 2, guess))).toEqual({
      UNAUTHENTICATED: PER_ACCOUNT,
      RATE_LIMITED: 2,
    });
  });

  test("strangers' wrong passwords do not keep the owner out", async () => {
    const logIn = (address, password = 'correct horse') =>
      outcomeOf(from(site.browser, address), 'POST', '/v1/auth/login', { username: 'ada', password });
    const guesses = async (address) => tally(await atOnce(LOGINS, () => logIn(address, 'a guess')));
    const owner = await from(site.browser, '198.51.100.1').member('ada');

    expect(await guesses('192.0.2.1')).toEqual({ UNAUTHENTICATED: 1, RATE_LIMITED: LOGINS - 1 });
    expect(await logIn('198.51.100.2')).toBe('ok');
    // The allowance of unknown networks is now spent.
    expect(await guesses('192.0.2.2')).toEqual({ RATE_LIMITED: LOGINS });
    expect([await logIn('198.51.100.1'), await logIn('198.51.100.2')]).toEqual(['ok', 'ok']);
    await owner.post('/v1/auth/password', { current: 'correct horse', password: 'another horse' });

    clock.advance(MINUTE);
    expect(await guesses('198.51.100.1')).toEqual({
      UNAUTHENTICATED: PER_ACCOUNT,
      RATE_LIMITED: LOGINS - PER_ACCOUNT,
    });
  });

  test('finding an archive board or a winnable deal that is not in stock counts as solver work', async () => {
    await player.post(`/v1/deals/${(await player.post('/v1/deals', DEAL_4)).id}/analysis`);
    expect(await outcomeOf(player, 'GET', '/v1/daily/citadel?date=2030-01-01')).toBe('RATE_LIMITED');
    expect(await outcomeOf(player, 'POST', '/v1/deals', { variant: 'citadel', winnable: true })).toBe(
      'RATE_LIMITED',
    );
  });
});

test('docs/limits.md states the default of every rate', () => {
  const rows = readFileSync('docs/limits.md', 'utf8').match(/^\|.*/gm);
  for (const { setting, per } of Object.values(RATES)) {
    const row = rows.find((each) => each.includes(`\`${setting}\``));
    expect(row).toContain(` ${readSettings({})[setting].toLocaleString('en')} a ${per} `);
  }
});
