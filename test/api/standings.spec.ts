import fc from 'fast-check';
import { Chores } from '../../src/platform/chores.js';
import { SECOND } from '../../src/platform/clock.js';
import { plantDaily, wastedMoves } from '../support/dailies.js';
import { describeOnServer } from '../support/installation.js';
import { atOnce } from '../support/outcomes.js';
import { finishedHint, playUnhurried } from '../support/play.js';
import { rowsMentioning } from '../support/rows.js';
import { TestClock, useServer } from '../support/server.js';

// June's last weekend, the Monday and Tuesday that begin July, and the Monday after.
const DATES = ['2030-06-29', '2030-06-30', '2030-07-01', '2030-07-02', '2030-07-08'];
const clock = new TestClock(`${DATES[0]}T12:00:00Z`);
const server = useServer({ worker: false, clock, env: { WEBHOOK_ALLOW_PRIVATE: 'true' } });
const DAILY = '/v1/daily/fastness';
const boards = {};
let site;

beforeAll(async () => {
  for (const date of DATES) boards[date] = await plantDaily(server, date);
});
beforeEach(async () => {
  on(DATES[0]);
  site = await server.createSite();
});

const on = (date) => clock.set(`${date}T12:00:00Z`);
const signIn = (name) => site.server.user(name, { displayName: name });
const ban = (user, banned) => site.server.call('PATCH', `/v1/players/${user.player.id}`, { banned });
const namesIn = ({ items }) => items.map(({ rank, displayName }) => `${rank}${displayName}`).join(' ');

const finish = (user, game, moves = 1) =>
  playUnhurried(server, user, game, [...wastedMoves(moves - 1), ...boards[game.daily.date].solution]);

async function win(user, { moves = 1, seconds = 1, hinted = false } = {}) {
  const game = await user.post(`${DAILY}/games`);
  if (hinted) await finishedHint(user, game);
  clock.advance(seconds * SECOND);
  return finish(user, game, moves);
}

/** The counts that ranks are read from, against a count of the standings themselves. */
async function expectCountsToBeRight() {
  const counted = await server.sql(
    `SELECT "siteId", ranking, depth::int, prefix, sum(players)::int AS players FROM standing_counts
    WHERE depth > 0 GROUP BY 1, 2, 3, 4 HAVING sum(players) <> 0 ORDER BY 1, 2, 3, 4`,
  );
  const recounted = await server.sql(`
    SELECT "siteId", ranking, depth, CASE depth WHEN 4 THEN ARRAY[floor(score[4] / 60000)]
      WHEN 5 THEN ARRAY[floor(score[4] / 1000)] ELSE score[1 : depth] END AS prefix, count(*)::int AS players
    FROM standings, generate_series(1, 5) depth
    WHERE NOT hidden AND (depth <= 3 OR ranking LIKE 'fastness/____-__-__') GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4`);
  expect(counted).toEqual(recounted);
}

test('standings sum the ranked wins of a week from Monday, a month, and all time', async () => {
  const user = await signIn('a');
  for (const [index, date] of DATES.entries()) {
    on(date);
    await win(user, { moves: 3, seconds: 1.5, hinted: index === 2 });
  }
  const own = async (query) => (await user.get(`${DAILY}/standings?${query}`)).me;
  expect(await own('period=all')).toEqual({
    rank: 1,
    displayName: 'a',
    wins: 5,
    assistedWins: 1,
    rankedMoves: 15,
    seconds: 7.5,
  });
  const queries = [
    '',
    'date=2030-06-24',
    'period=week&date=2030-07-07',
    'period=month',
    'period=month&date=2030-06-01',
  ];
  expect((await Promise.all(queries.map(own))).map(({ wins }) => wins)).toEqual([1, 2, 2, 3, 2]);
  expect(await own('date=2030-06-23')).toBeNull();
  expect((await server.nobody.get(`${DAILY}/standings?period=all`)).items).toEqual([]);
  expect((await user.get(`/v1/players/me/export`)).standings).toContainEqual(
    expect.objectContaining({ ranking: 'fastness/all', wins: 5 }),
  );

  const { dailyStandings } = await site.server.graphql(
    '{ dailyStandings(variant: "fastness", period: MONTH, externalId: ["a"]) { nodes { wins externalId } } }',
  );
  expect(dailyStandings.nodes).toEqual([{ wins: 3, externalId: 'a' }]);
});

test('after random wins, voidings, bans and deletions, every rank is that of a plain sort', async () => {
  const play = fc.record({ moves: fc.integer({ min: 1, max: 3 }), hinted: fc.boolean(), fate: fc.nat(9) });
  const plays = fc.sample(play, { seed: 5, numRuns: 32 });
  const users = await Promise.all([...'abcdefgh'].map(signIn));
  const wins = new Map(users.map((user) => [user, []]));
  for (const [index, { fate, ...how }] of plays.entries()) {
    const user = users[index % 8];
    on(DATES[Math.floor(index / 8)]);
    if (fate === 0) continue;
    const result = { ...how, seconds: 2 ** (index % 8) };
    const game = await win(user, result);
    if (fate <= 3) await site.server.post(`/v1/games/${game.id}/void`);
    if (fate === 3) await site.server.post(`/v1/games/${game.id}/reinstate`);
    if (fate >= 3) wins.get(user).push(result);
    if (fate >= 8) await ban(user, fate === 8);
  }
  for (const user of users) await ban(user, user === users[0]);
  await users[1].call('DELETE', '/v1/players/me');

  const sum = (user, field) => wins.get(user).reduce((total, result) => total + result[field], 0);
  const expected = users
    .slice(2)
    .map((user) => ({
      displayName: user.player.displayName,
      wins: wins.get(user).length,
      assistedWins: sum(user, 'hinted'),
      rankedMoves: sum(user, 'moves'),
      seconds: sum(user, 'seconds'),
    }))
    .filter((row) => row.wins > 0)
    .sort(
      (a, b) =>
        b.wins - a.wins ||
        a.assistedWins - b.assistedWins ||
        a.rankedMoves - b.rankedMoves ||
        a.seconds - b.seconds,
    )
    .map((row, index) => ({ rank: index + 1, ...row }));
  expect(expected.length).toBeGreaterThan(4);
  expect((await site.browser.get(`${DAILY}/standings?period=all`)).items).toEqual(expected);
  for (const user of users.slice(2)) {
    const own = expected.find(({ displayName }) => displayName === user.player.displayName);
    expect((await user.get(`${DAILY}/standings?period=all`)).me).toEqual(own ?? null);
  }
  await expectCountsToBeRight();
  // With one writer at a time, an emptied count leaves no row.
  expect(await server.sql('SELECT FROM standing_counts WHERE players <= 0')).toEqual([]);
});

describe.each(['leaderboard', 'standings'])('the %s', (route) => {
  const PATH = `${DAILY}/${route}`;

  test('gives the page around me, and my friends', async () => {
    const users: any = {};
    for (const [index, name] of [...'abcdefg'].entries())
      await win((users[name] = await signIn(name)), { moves: 1 + Math.floor(index / 3), seconds: index });
    const around = (name, more = '') => users[name].get(`${PATH}?around=me&limit=3${more}`);
    expect(namesIn(await around('a'))).toBe('1a 2b 3c');
    expect(await around('g')).toMatchObject({
      items: [{ rank: 5 }, { rank: 6 }, { rank: 7 }],
      nextCursor: null,
    });
    const middle = await around('d');
    expect([namesIn(middle), middle.me.rank]).toEqual(['3c 4d 5e', 4]);
    expect(namesIn(await around('d', `&cursor=${middle.nextCursor}`))).toBe('6f 7g');
    expect(namesIn(await users.f.get(`${PATH}?around=me&limit=1`))).toBe('6f');
    for (const outsider of [site.browser, await signIn('h')])
      expect(namesIn(await outsider.get(`${PATH}?around=me&limit=2`))).toBe('1a 2b');

    const FRIENDS = `${PATH}?externalId=g&externalId=b&externalId=h&externalId=nobody&externalId=e&externalId=b`;
    const first = await site.server.get(`${FRIENDS}&limit=2`);
    expect(first.items).toMatchObject([
      { rank: 2, externalId: 'b' },
      { rank: 5, externalId: 'e' },
    ]);
    expect(namesIn(await site.server.get(`${FRIENDS}&cursor=${first.nextCursor}`))).toBe('7g');
    expect(namesIn(await users.g.with(site.server.headers).get(`${FRIENDS}&around=me&limit=2`))).toBe(
      '5e 7g',
    );
    for (const client of [site.browser, users.a])
      expect((await client.refusal('GET', FRIENDS)).code).toBe('FORBIDDEN');
    expect((await (await server.createSite()).server.get(FRIENDS)).items).toEqual([]);
  });

  test('leaves out a banned player until the ban is lifted, with what they won meanwhile', async () => {
    const [early, late, honest] = [await signIn('a'), await signIn('b'), await signIn('c')];
    await win(early);
    await Promise.all([ban(early, true), ban(late, true)]);
    await win(late, { moves: 2 });
    await win(honest, { moves: 3 });
    expect(await early.get(PATH)).toMatchObject({ items: [{ rank: 1, displayName: 'c' }], me: null });
    expect((await site.server.get(`${PATH}?externalId=a`)).items).toEqual([]);
    await Promise.all([ban(early, false), ban(late, false)]);
    expect(namesIn(await site.browser.get(PATH))).toBe('1a 2b 3c');
  });
});

test("a banned player's wins are unranked wherever they are shown, until the ban is lifted", async () => {
  await site.server.post('/v1/webhooks', { url: 'http://127.0.0.1:1/', events: ['game.won'] });
  const user = await signIn('a');
  const earlier = await win(user);
  await ban(user, true);
  on(DATES[1]);
  const later = await win(user);
  const shown = async () => [
    await site.server.get(`/v1/games/${earlier.id}`),
    await user.post(`${DAILY}/games`),
    ...(await site.server.get('/v1/games')).items,
    ...(await user.get('/v1/players/me/export')).games,
  ];
  const ranked = (games) => games.map(({ daily }) => daily.ranked);
  const { webhookEvents } = await user.get('/v1/players/me/export');
  const sent = [earlier, later].map(({ id }) => webhookEvents.find(({ data }) => data.id === id).data);

  expect(ranked([earlier, later, ...sent])).toEqual([true, false, true, false]);
  expect(ranked(await shown())).toEqual(Array(6).fill(false));
  await ban(user, false);
  expect(ranked(await shown())).toEqual(Array(6).fill(true));
});

test('a voided game is unranked with its attempt used, whether it was voided before or after the win', async () => {
  const [before, after] = [await signIn('a'), await signIn('b')];
  const games = [await before.post(`${DAILY}/games`), await win(after, { moves: 2 })];
  for (const { id } of games) await site.server.post(`/v1/games/${id}/void`);
  await finish(before, games[0]);
  for (const user of [before, after]) {
    expect(await user.send('POST', `${DAILY}/games`)).toMatchObject({
      status: 200,
      body: { daily: { ranked: false } },
    });
    expect(await user.get(`${DAILY}/leaderboard`)).toMatchObject({ items: [], me: null });
  }
  for (const { id } of games)
    expect((await site.server.post(`/v1/games/${id}/reinstate`)).daily.ranked).toBe(true);
  expect(namesIn(await site.browser.get(`${DAILY}/leaderboard`))).toBe('1a 2b');
});

test('a member who deletes themselves gets no second ranked attempt, and leaves only a hash until the date ends', async () => {
  const first = await signIn('comes-back');
  await win(first, { hinted: true });
  for (let lives = 0, user = first; lives < 2; lives++) {
    await user.call('DELETE', '/v1/players/me');
    expect(await rowsMentioning(server, ['comes-back', user.player.id])).toEqual([]);
    user = await signIn('comes-back');
    expect(await win(user)).toMatchObject({ status: 'won', daily: { ranked: false } });
    expect((await user.get(`${DAILY}/standings`)).items).toEqual([]);
  }
  expect((await win(await (await server.createSite()).server.user('comes-back'))).daily.ranked).toBe(true);

  const kept = async () => {
    await server.app.get(Chores).run('clean-up');
    return (await server.sql(`SELECT FROM spent_attempts WHERE "contestId" LIKE $1`, [`%${DATES[0]}%`]))
      .length;
  };
  expect(await kept()).toBeGreaterThan(0);
  on(DATES[1]);
  expect(await kept()).toBe(0);
  expect((await win(await signIn('comes-back'))).daily.ranked).toBe(true);
});

describeOnServer('at the same moment', () => {
  test('wins, bans, voidings and deletions leave the counts right', async () => {
    const users = await atOnce(16, (index) => signIn(`user-${index}`));
    const earlier = await Promise.all(users.map((user) => win(user)));
    on(DATES[1]);
    const games = await Promise.all(users.map((user) => user.post(`${DAILY}/games`)));
    const rivals = [
      (index) => ban(users[index], true),
      (index) => site.server.post(`/v1/games/${earlier[index].id}/void`),
      (index) => site.server.call('DELETE', `/v1/players/${users[index].player.id}`),
      () => {},
    ];
    await atOnce(16, async (index) => {
      const move = boards[DATES[1]].solution[0];
      const [{ status }] = await Promise.all([
        users[index].send('POST', `/v1/games/${games[index].id}/moves`, move),
        rivals[index % 4](index),
      ]);
      expect(index % 4 === 2 ? [200, 401, 404] : [200]).toContain(status);
    });
    const { items } = await site.browser.get(`${DAILY}/standings`);
    expect(items.map(({ wins }) => wins)).toEqual([2, 2, 2, 2, 1, 1, 1, 1]);
    expect(
      await server.sql('SELECT FROM standings WHERE "playerId" NOT IN (SELECT id FROM players)'),
    ).toEqual([]);
    await expectCountsToBeRight();
  });
});
