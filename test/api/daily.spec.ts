import { DataSource } from 'typeorm';
import { PlayService } from '../../src/modules/games/play.service.js';
import { HOUR, SECOND } from '../../src/platform/clock.js';
import { plantDaily, plantDeal, wastedMoves } from '../support/dailies.js';
import { atOnce, restOutcome, tally } from '../support/outcomes.js';
import { finishedHint, playUnhurried } from '../support/play.js';
import { TestClock, useServer } from '../support/server.js';

const clock = new TestClock('2030-06-10T12:00:00Z');
const server = useServer({ worker: false, clock });
const DAILY = '/v1/daily/fastness';
const boards = {};

beforeAll(async () => {
  const [spring, autumn] = [
    ['03-09', '03-10', '03-11'],
    ['11-02', '11-03', '11-04'],
  ];
  const dates = [...spring, '06-09', '06-10', '06-11', '06-12', ...autumn].map((day) => `2030-${day}`);
  for (const date of ['2029-06-09', ...dates]) boards[date] = await plantDaily(server, date);
});
beforeEach(() => clock.set('2030-06-10T12:00:00Z'));

const finish = (player, game, wasted = 0) =>
  playUnhurried(server, player, game, [...wastedMoves(wasted), ...boards[game.daily.date].solution]);
const win = async (player, date?) => finish(player, await player.post(`${DAILY}/games`, { date }));
const outcomeOf = async (client, method, path, body?) => restOutcome(await client.send(method, path, body));

async function streaksOf(player) {
  const { items } = await player.get('/v1/players/me/stats');
  const { dailyStreak, bestDailyStreak } = items.find(({ variant }) => variant === 'fastness');
  return [dailyStreak, bestDailyStreak];
}

test('a member has one game of a board, however many tabs ask', async () => {
  const user = await (await server.createSite()).server.user();
  const replies = await atOnce(6, () => user.send('POST', `${DAILY}/games`));
  expect(tally(replies.map(({ status }) => status))).toEqual({ 201: 1, 200: 5 });
  expect(new Set(replies.map(({ body }) => body.id)).size).toBe(1);

  const won = await finish(user, replies[0].body);
  expect(won).toMatchObject({
    status: 'won',
    dealNumber: null,
    daily: { date: '2030-06-10', ranked: true, assisted: false },
  });
  expect(await user.post(`${DAILY}/games`)).toEqual(won);
});

test('the board may be cached until the next one, and the leaderboard not at all', async () => {
  clock.set('2030-06-10T23:58:20Z');
  const { headers } = await server.nobody.send('GET', DAILY);
  expect(headers).toMatchObject({
    'cache-control': 'public, max-age=100',
    vary: 'Origin, Authorization, X-Api-Key',
  });

  const revalidate = async () =>
    (await server.nobody.with({ 'if-none-match': `W/${headers.etag}` }).send('GET', DAILY)).status;
  expect(await revalidate()).toBe(304);
  clock.advance(100 * SECOND);
  expect(await revalidate()).toBe(200);
  for (const path of [`${DAILY}/leaderboard`, `${DAILY}?date=2030-06-12`])
    expect((await server.nobody.send('GET', path)).headers['cache-control']).toBe('private, no-store');
});

test('the archive reaches back a year before the first start, and its games are unranked', async () => {
  const site = await server.createSite();
  const user = await site.server.user();
  expect(await user.get(`${DAILY}?date=2029-06-09`)).toMatchObject({
    date: '2029-06-09',
    firstDate: '2029-06-09',
    today: '2030-06-10',
  });
  expect(await outcomeOf(user, 'GET', `${DAILY}?date=2029-06-08`)).toBe('NOT_FOUND');
  expect((await win(user, '2030-06-09')).daily).toEqual({
    date: '2030-06-09',
    ranked: false,
    assisted: false,
  });
  expect((await user.get(`${DAILY}/leaderboard?date=2030-06-09`)).items).toEqual([]);
  expect(await streaksOf(user)).toEqual([0, 0]);
});

describe.each([
  ['Pacific/Kiritimati', '2030-06-10T10:00:00.000Z'],
  ['Etc/GMT+12', '2030-06-11T12:00:00.000Z'],
])('in %s, 11 June begins at %s', (timeZone, midnight) => {
  let site, user;
  beforeEach(async () => {
    clock.set(midnight);
    clock.advance(-1);
    site = await server.createSite({ timeZone });
    user = await site.server.user();
  });

  test('the day turns then', async () => {
    expect(await site.browser.get(DAILY)).toMatchObject({
      date: '2030-06-10',
      nextAt: midnight,
      deal: { id: boards['2030-06-10'].id },
    });
    clock.advance(1);
    expect(await user.get(DAILY)).toMatchObject({
      date: '2030-06-11',
      deal: { id: boards['2030-06-11'].id },
    });
  });

  test('a game won a moment before is ranked, and one won after is not', async () => {
    const latecomer = await site.server.user();
    const unfinished = await latecomer.post(`${DAILY}/games`);
    const { id } = await user.post(`${DAILY}/games`);
    const won = await user.post(`/v1/games/${id}/moves`, boards['2030-06-10'].solution[0]);
    expect(won.daily.ranked).toBe(true);
    clock.advance(1);
    expect(await finish(latecomer, unfinished)).toMatchObject({ status: 'won', daily: { ranked: false } });
    expect(await latecomer.get(`${DAILY}/leaderboard?date=2030-06-10`)).toMatchObject({
      items: [{ displayName: user.player.displayName }],
      me: null,
    });
  });
});

test.each([
  // The last moment of the day before, then the first or last of the odd day, then the first or last of the next.
  [23, ['2030-03-10T04:59:59Z', '2030-03-10T05:00:00Z', '2030-03-11T04:00:00Z']],
  [25, ['2030-11-02T04:00:00Z', '2030-11-04T04:59:59Z', '2030-11-05T04:59:59Z']],
])('a streak survives a day of %i hours', async (hours, times) => {
  clock.set(times[0]);
  const user = await (await server.createSite({ timeZone: 'America/New_York' })).server.user();
  const midnights = [];
  for (const [index, time] of times.entries()) {
    clock.set(time);
    midnights.push(Date.parse((await user.get(DAILY)).nextAt));
    await win(user);
    expect(await streaksOf(user)).toEqual([index + 1, index + 1]);
  }
  expect(midnights[1] - midnights[0]).toBe(hours * HOUR);
});

test('a streak lasts until a whole day is missed, and the best one is kept', async () => {
  const user = await (await server.createSite()).server.user();
  const on = (date) => (clock.set(`${date}T23:00:00Z`), user);
  await win(on('2030-06-09'));
  await win(on('2030-06-10'));
  expect(await streaksOf(on('2030-06-11'))).toEqual([2, 2]);
  expect(await streaksOf(on('2030-06-12'))).toEqual([0, 2]);
  await win(user, '2030-06-11');
  await win(user);
  expect(await streaksOf(user)).toEqual([1, 2]);
});

describe('the leaderboard', () => {
  const ORDER = [
    { rank: 1, displayName: 'few and fast', rankedMoves: 1, seconds: 5, assisted: false },
    { rank: 2, displayName: 'few and slow', rankedMoves: 1, seconds: 60, assisted: false },
    { rank: 3, displayName: 'many', rankedMoves: 3, seconds: 1, assisted: false },
    { rank: 4, displayName: 'hinted', rankedMoves: 1, seconds: 0.5, assisted: true },
  ];
  const users = [];
  const games = [];
  let site;

  beforeAll(async () => {
    clock.set('2030-06-10T12:00:00Z');
    site = await server.createSite();
    for (const { rank, displayName, rankedMoves, seconds, assisted } of ORDER.toReversed()) {
      const user = await site.server.user(`user-${rank}`, { displayName });
      const game = await user.post(`${DAILY}/games`);
      if (assisted) await user.post(`/v1/games/${game.id}/hints`);
      clock.advance(seconds * SECOND);
      users.unshift(user);
      games.unshift(await finish(user, game, rankedMoves - 1));
    }
    await (await site.server.user()).post(`${DAILY}/games`);
    await win(await server.nobody.member());
  });

  test("ranks the site's wins: unassisted first, then by moves, then by time", async () => {
    expect(await site.browser.get(`${DAILY}/leaderboard`)).toEqual({
      items: ORDER,
      nextCursor: null,
      me: null,
    });
  });

  test("pages, with the caller's own row on every page", async () => {
    const first = await users[3].get(`${DAILY}/leaderboard?limit=2`);
    const second = await users[0].get(`${DAILY}/leaderboard?limit=2&cursor=${first.nextCursor}`);
    expect(first).toMatchObject({ items: ORDER.slice(0, 2), me: ORDER[3] });
    expect(second).toEqual({ items: ORDER.slice(2), me: ORDER[0], nextCursor: null });

    const { daily } = await users[1].graphql(
      `{ daily(variant: "fastness") { leaderboard(after: "${first.nextCursor}") { nodes { rank } me { rank } } } }`,
    );
    expect(daily.leaderboard).toEqual({ nodes: [{ rank: 3 }, { rank: 4 }], me: { rank: 2 } });
  });

  test('tells a secret key whose game each row is', async () => {
    const { items } = await site.server.get(`${DAILY}/leaderboard`);
    expect(items).toEqual(
      ORDER.map((row, index) => ({ ...row, externalId: `user-${row.rank}`, gameId: games[index].id })),
    );
  });

  test('pages through exact ties without losing or repeating one', async () => {
    const tied = await server.createSite();
    for (const displayName of 'abc') await win(await tied.server.user(displayName, { displayName }));
    const rows = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await tied.browser.get(`${DAILY}/leaderboard?limit=1${cursor && `&cursor=${cursor}`}`);
      rows.push(...page.items);
      cursor = page.nextCursor;
    }
    expect(rows.map(({ rank }) => rank)).toEqual([1, 2, 3]);
    expect(new Set(rows.map(({ displayName }) => displayName))).toEqual(new Set('abc'));
  });

  test('does not count undone moves, nor those that auto complete would have played', async () => {
    const user = await (await server.createSite()).server.user();
    let game = await user.post(`${DAILY}/games`, { settings: { autoComplete: false } });
    await user.post(`/v1/games/${game.id}/moves/batch`, { moves: wastedMoves(2) });
    await user.post(`/v1/games/${game.id}/restart`);
    clock.advance(10 * SECOND);
    game = await finish(user, game);
    while (game.status !== 'won')
      game = await user.post(
        `/v1/games/${game.id}/moves`,
        game.legalMoves.find(({ to }) => to === 'foundation'),
      );
    expect([game.moveCount, (await user.get(`${DAILY}/leaderboard`)).me.rankedMoves]).toEqual([4, 1]);
  });
});

test("the winning move's response agrees with the leaderboard when a hint commits between its read and its write", async () => {
  const user = await (await server.createSite()).server.user();
  const game = await user.post(`${DAILY}/games`);
  const play: any = server.app.get(PlayService);
  const save = play.save.bind(play);
  jest.spyOn(play, 'save').mockImplementationOnce(async (before: any, ...rest) => {
    expect(before.assisted).toBe(false);
    await finishedHint(user, game);
    return save(before, ...rest);
  });
  expect(await finish(user, game)).toMatchObject({ hintCount: 1, daily: { ranked: true, assisted: true } });
  expect((await user.get(`${DAILY}/leaderboard`)).me.assisted).toBe(true);
});

test('reading a board that the process has seen makes no query', async () => {
  const { browser } = await server.createSite();
  const read = () =>
    Promise.all([browser.get(DAILY), browser.graphql('{ daily(variant: "fastness") { deal { id } } }')]);
  const before = await read();
  const queries = jest.spyOn(server.app.get(DataSource).logger, 'logQuery');
  expect(await read()).toEqual(before);
  expect(queries.mock.calls).toEqual([]);
  queries.mockRestore();
});

describe('a site schedules its own board', () => {
  const SCHEDULE = `${DAILY}/schedule`;
  let site, own;
  beforeAll(async () => void (own = await plantDeal(server)));
  beforeEach(async () => void (site = await server.createSite()));
  const schedule = (date, input = { dealId: own.id }) =>
    site.server.call('PUT', `${SCHEDULE}/${date}`, input);

  test('which takes the place of the one that the date had, and counts like any other', async () => {
    const user = await site.server.user();
    await win(user);
    expect(await schedule('2030-06-11')).toMatchObject({
      date: '2030-06-11',
      today: '2030-06-10',
      deal: { id: own.id },
    });
    expect(await outcomeOf(user, 'GET', `${DAILY}?date=2030-06-11`)).toBe('NOT_FOUND');

    clock.set('2030-06-11T00:00:00Z');
    expect((await server.nobody.get(DAILY)).deal.id).toBe(boards['2030-06-11'].id);
    expect((await site.browser.get(DAILY)).deal.id).toBe(own.id);
    const game = await user.post(`${DAILY}/games`);
    expect((await user.post(`/v1/games/${game.id}/moves`, own.solution[0])).daily.ranked).toBe(true);
    expect(await streaksOf(user)).toEqual([2, 2]);
    expect((await user.get(`${DAILY}/standings`)).me.wins).toBe(2);
    expect((await user.get(`/v1/deals/${own.id}/solution`)).moves).toEqual(own.solution);
  });

  test('lists, replaces and withdraws it', async () => {
    for (const date of ['2030-06-12', '2030-06-11', '2030-07-01']) await schedule(date);
    await schedule('2030-06-11', { dealId: boards['2030-03-09'].id });
    await site.server.call('DELETE', `${SCHEDULE}/2030-06-12`);
    const first = await site.server.get(`${SCHEDULE}?limit=1`);
    expect(first.items).toMatchObject([{ date: '2030-06-11', deal: { id: boards['2030-03-09'].id } }]);
    expect(await site.server.get(`${SCHEDULE}?cursor=${first.nextCursor}`)).toMatchObject({
      items: [{ date: '2030-07-01' }],
      nextCursor: null,
    });

    clock.set('2030-06-12T00:00:00Z');
    expect((await site.server.get(SCHEDULE)).items).toHaveLength(1);
    expect((await site.server.get(`${SCHEDULE}?from=2030-06-01`)).items).toHaveLength(2);
  });

  test('only for a future date, and from a proved deal of the variant', async () => {
    const unproved = await site.server.post('/v1/deals', { variant: 'fastness', number: 1 });
    const otherVariant = await site.server.post('/v1/deals', { variant: 'citadel', number: 1 });
    const refusal = (date, input) => site.server.refusal('PUT', `${SCHEDULE}/${date}`, input);
    expect((await refusal('2030-06-10', {})).detail).toMatch(/^date: Must be after today/);
    expect((await refusal('2030-06-11', { dealId: unproved.id })).detail).toMatch(/not proved winnable/);
    expect((await refusal('2030-06-11', { dealId: otherVariant.id })).detail).toMatch(
      /of citadel, not fastness/,
    );
    expect((await refusal('2030-06-11', { dealId: own.id, difficulty: 'easy' })).detail).toMatch(
      /^difficulty/,
    );
    expect(await outcomeOf(site.server, 'DELETE', `${SCHEDULE}/2030-06-10`)).toBe('INVALID_REQUEST');
  });

  test('but not for a date that was played before its time zone went back', async () => {
    await (await site.server.user()).post(`${DAILY}/games`);
    clock.set('2030-06-09T23:00:00Z');
    expect((await site.server.refusal('PUT', `${SCHEDULE}/2030-06-10`, { dealId: own.id })).detail).toMatch(
      /played already/,
    );
  });
});
