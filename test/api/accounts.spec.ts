import { RateCounters } from '../../src/modules/access/rate-counters.js';
import { DAY, MINUTE } from '../../src/platform/clock.js';
import { plantDaily } from '../support/dailies.js';
import { atOnce, restOutcome, tally } from '../support/outcomes.js';
import { castellan } from '../support/processes.js';
import { rowsMentioning } from '../support/rows.js';
import { TestClock } from '../support/server.js';
import { useTwoServers } from '../support/two-servers.js';

const NOW = '2030-06-10T12:00:00Z';
const clock = new TestClock(NOW);
const [server, other] = useTwoServers({ clock, env: { RATE_LIMITS: 'on' } });
const password = 'correct horse';
let site;

beforeAll(async () => (site = await server.createSite()));
let minutes = 0;
// Each test has a minute's allowance of logins to itself.
beforeEach(() => clock.set(new Date(Date.parse(NOW) + minutes++ * MINUTE).toISOString()));

const newGame = (player) => player.post('/v1/games', { variant: 'fastness', number: 1 });
const gameIds = async (player) => (await player.get('/v1/games')).items.map(({ id }) => id);
const outcomeOfMe = async (player) => restOutcome(await player.send('GET', '/v1/players/me'));

test("a count that another server shares late does not bring a deleted player's id back", async () => {
  const guest = await server.nobody.guest();
  await newGame(guest.at(other.url));
  await other.app.get(RateCounters).share();
  expect(await rowsMentioning(server, [guest.player.id])).not.toContainEqual(
    expect.stringMatching(/^rate_counters/),
  );
  await guest.at(other.url).get('/v1/site');
  await guest.call('DELETE', '/v1/players/me');
  await other.app.get(RateCounters).share();
  expect(await rowsMentioning(server, [guest.player.id])).toEqual([]);
});

describe('passwords', () => {
  const logIn = (client, username, given = password) =>
    client.send('POST', '/v1/auth/login', { username, password: given });

  test('a guest who registers stays the same player, and nothing secret is stored as it is', async () => {
    const guest = await server.nobody.guest();
    const game = await newGame(guest);
    const session = await guest.post('/v1/auth/register', { username: 'Ada@example.com', password });

    expect(guest.player).toMatchObject({ kind: 'guest', externalId: null });
    expect(session.player).toEqual({ ...guest.player, kind: 'member', displayName: 'Ada' });
    expect(await gameIds(guest.as(session))).toEqual([game.id]);
    expect(await rowsMentioning(server, ['ada@example.com'])).toEqual([expect.stringContaining('scrypt$')]);
    expect(await rowsMentioning(server, [password, guest.token, session.token, site.secretKey])).toEqual([]);
  });

  test("a guest's token works when they have registered, until they log out", async () => {
    const guest = await server.nobody.guest();
    const member = await guest.member('edsger');
    const elsewhere = guest.as((await logIn(server.nobody, 'edsger')).body);
    expect(await outcomeOfMe(guest)).toBe('ok');
    await member.post('/v1/auth/logout');
    expect(await Promise.all([guest, member, elsewhere].map(outcomeOfMe))).toEqual([
      'UNAUTHENTICATED',
      'UNAUTHENTICATED',
      'ok',
    ]);
  });

  test('changing a password needs the old one, ends the other tokens, and is safe to repeat', async () => {
    const guest = await server.nobody.guest();
    const member = (await guest.member('barbara')).with({ 'idempotency-key': 'change' });
    const change = async (current, next) =>
      restOutcome(await member.send('POST', '/v1/auth/password', { current, password: next }));

    expect([await change('wrong horse', 'new password'), await change(password, 'short')]).toEqual([
      'FORBIDDEN',
      'INVALID_REQUEST',
    ]);
    expect(await outcomeOfMe(guest)).toBe('ok');
    expect([await change(password, 'new password'), await change(password, 'new password')]).toEqual([
      'ok',
      'ok',
    ]);
    expect(await change('new password', 'third password')).toBe('IDEMPOTENCY_KEY_REUSED');
    expect([await outcomeOfMe(guest), await outcomeOfMe(member)]).toEqual(['UNAUTHENTICATED', 'ok']);
    expect((await logIn(server.nobody, 'barbara')).status).toBe(401);
    const again = guest.as((await logIn(server.nobody, 'barbara', 'new password')).body);
    await again.graphql(
      `mutation { changePassword(input: { current: "new password", password: "${password}" }) }`,
    );
    expect(await outcomeOfMe(member)).toBe('UNAUTHENTICATED');
  });

  test('an operator resets a password, which ends every token', async () => {
    const member = await server.nobody.member('donald');
    const reset = (...flags) => castellan(['players', 'reset-password', 'Donald', ...flags], server.env);
    expect(await reset('--site', site.id)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no account named "Donald"'),
    });
    const printed = JSON.parse((await reset('--json')).stdout);
    expect(await outcomeOfMe(member)).toBe('UNAUTHENTICATED');
    expect((await logIn(server.nobody, 'donald', printed.password)).body.player.id).toBe(printed.id);
  });

  test('of two who register one name in any letter case, one gets it', async () => {
    const replies = await atOnce(2, (index) =>
      [server, other][index].nobody.send('POST', '/v1/auth/register', {
        username: ['Émile', 'E\u0301MILE'][index],
        password,
      }),
    );
    expect(tally(replies.map(restOutcome))).toEqual({ ok: 1, USERNAME_TAKEN: 1 });
  });

  test("logging in takes a guest's games, and logging out ends one token only", async () => {
    const member = await server.nobody.member('grace');
    const guest = await server.nobody.guest();
    const game = await newGame(guest);
    const again = guest.as((await logIn(guest, 'GRACE')).body);

    expect(again.player).toEqual(member.player);
    expect(await gameIds(member)).toEqual([game.id]);
    expect(await rowsMentioning(server, [guest.player.id])).toEqual([]);
    await again.post('/v1/auth/logout');
    expect([await outcomeOfMe(again.at(other.url)), await outcomeOfMe(member)]).toEqual([
      'UNAUTHENTICATED',
      'ok',
    ]);
  });

  test("a wrong password, an unknown name and another site's account are refused alike", async () => {
    await server.nobody.member('linus');
    const elsewhere = await server.createSite({ registration: true });
    const wrong = await logIn(server.nobody, 'linus', 'wrong horse');
    expect(wrong.status).toBe(401);
    expect((await logIn(server.nobody, 'no-such-name')).body).toEqual(wrong.body);
    expect((await logIn(elsewhere.browser, 'linus')).body).toEqual(wrong.body);
  });
});

test('a token expires 90 days after its last use', async () => {
  const session = await server.nobody.post('/v1/players');
  const [regular, absent] = [server.nobody.as(session), await server.nobody.guest()];
  expect(Date.parse(session.expiresAt)).toBe(clock.now().getTime() + 90 * DAY);

  clock.advance(89 * DAY);
  expect(await outcomeOfMe(regular)).toBe('ok');
  clock.advance(DAY);
  expect([await outcomeOfMe(regular), await outcomeOfMe(absent)]).toEqual(['ok', 'UNAUTHENTICATED']);
  clock.advance(90 * DAY);
  expect(await outcomeOfMe(regular)).toBe('UNAUTHENTICATED');
});

describe("a site's own users", () => {
  test('an externalId is one member however many ask at once, and another on another site', async () => {
    const users = await atOnce(8, (index) => site.server.at([server, other][index % 2].url).user('user-1'));
    const namesake = await (await server.createSite()).server.user('user-1');

    expect(new Set(users.map(({ player }) => player.id)).size).toBe(1);
    expect(users[0].player).toMatchObject({
      kind: 'member',
      externalId: 'user-1',
      displayName: expect.stringMatching(/^Player \d+$/),
    });
    expect(await Promise.all(users.map(outcomeOfMe))).toEqual(Array(8).fill('ok'));
    expect(namesake.player.id).not.toBe(users[0].player.id);
  });

  test('a name stays until another is given', async () => {
    const displayName = `<b>'Zoë'</b> 😀`;
    await site.server.user('user-2', { displayName });
    expect((await site.server.user('user-2')).player.displayName).toBe(displayName);
    expect((await site.server.user('user-2', { displayName: 'Z' })).player.displayName).toBe('Z');
  });

  test("a guest's games follow them, with a hint that is still pending", async () => {
    const guest = await site.browser.guest();
    const game = await newGame(guest);
    const hint = await guest.post(`/v1/games/${game.id}/hints`);
    const user = await site.server.user('user-3', { guestToken: guest.token });

    expect(await site.server.get(`/v1/games/${game.id}`)).toMatchObject({
      playerId: user.player.id,
      externalId: 'user-3',
    });
    expect(await user.get(`/v1/hints/${hint.id}`)).toEqual(hint);
    expect(await server.sql('SELECT id FROM jobs WHERE key = $1', [hint.id])).toHaveLength(1);
    expect(await rowsMentioning(server, [guest.player.id])).toEqual([]);
  });

  test("a guestToken that is stale, a member's or another site's takes nothing", async () => {
    const holders = [await site.server.user(), await server.nobody.guest()];
    for (const holder of holders) await newGame(holder);
    for (const guestToken of ['pt_stale', ...holders.map(({ token }) => token)])
      expect(await gameIds(await site.server.user('user-4', { guestToken }))).toEqual([]);
    for (const holder of holders) expect(await gameIds(holder)).toHaveLength(1);
  });
});

test.each(['themselves', 'their site'])(
  'a player deleted by %s leaves no row in any table',
  async (deleter) => {
    const externalId = `leaver of ${deleter}`;
    const user = await site.server.user(externalId);
    const path = `/v1/players/${user.player.id}`;
    const date = deleter === 'themselves' ? '2030-06-01' : '2030-06-02';
    const { solution } = await plantDaily(server, date);
    const daily = await user.with({ 'idempotency-key': 'start' }).post('/v1/daily/fastness/games', { date });
    await user.post(`/v1/games/${daily.id}/hints`);
    await user.post(`/v1/games/${daily.id}/moves`, solution[0]);
    const game = await newGame(user);
    await user.post(`/v1/games/${game.id}/hints`);
    const deal = await user.post('/v1/deals', { variant: 'citadel' });
    await user.post(`/v1/deals/${deal.id}/analysis`);
    await site.server
      .with({ 'idempotency-key': `rename ${date}` })
      .call('PATCH', path, { displayName: 'Leaver' });
    const traces = () => rowsMentioning(server, [user.player.id, externalId, daily.id, game.id]);

    const used = (await traces()).map((row) => row.split(' ')[0]);
    expect(used).toEqual(expect.arrayContaining(['players', 'tokens', 'idempotency_keys', 'games', 'hints']));

    const client = (deleter === 'themselves' ? user : site.server).with({ 'idempotency-key': 'delete' });
    await client.call('DELETE', path);
    expect(await traces()).toEqual([]);
    expect((await client.send('DELETE', path)).status).toBe(deleter === 'themselves' ? 401 : 204);
    expect(await server.sql('SELECT id FROM jobs WHERE key = $1', [deal.id])).toHaveLength(1);
  },
);

test('a foreign key deletes each row that names a player or a game, in all but these tables', async () => {
  const unlinked = await server.sql(`
    SELECT DISTINCT c.relname FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid
    WHERE c.relkind = 'r' AND a.attname IN ('playerId', 'gameId') AND NOT EXISTS (
      SELECT FROM pg_constraint WHERE conrelid = c.oid AND confdeltype = 'c' AND a.attnum = ANY (conkey)
    ) ORDER BY 1`);
  // Add a table here once its module handles PLAYER_ERASED, and a test shows that its rows go.
  expect(unlinked.map(({ relname }) => relname)).toEqual([
    'attempts',
    'audit_entries',
    'standings',
    'webhook_deliveries',
  ]);
});
