import fc from 'fast-check';
import { DataSource } from 'typeorm';
import { HOUR } from '../../src/platform/clock.js';
import { digest } from '../../src/platform/secrets.js';
import { endgame } from '../support/boards.js';
import { plantDaily, wastedMoves } from '../support/dailies.js';
import { describeOnServer } from '../support/installation.js';
import { atOnce } from '../support/outcomes.js';
import { rowsMentioning } from '../support/rows.js';
import { TestClock, useServer } from '../support/server.js';

const NOW = '2030-06-10T12:00:00Z';
const clock = new TestClock(NOW);
const server = useServer({ clock, worker: false });
const dailies = {};

beforeAll(async () => {
  for (const date of ['2030-06-01', '2030-06-08', '2030-06-09', '2030-06-10'])
    dailies[date] = await plantDaily(server, date);
});
beforeEach(() => clock.set(NOW));

const IMPORTED = { variant: 'fastness', board: endgame(['KH', 'QS KS'], [null, null]) };
const WINNING_MOVE = { card: 'KS', to: 'cell-2' };

async function play(player, moves, input: object = IMPORTED) {
  const game = await player.post('/v1/games', input);
  return moves.length > 0 ? player.post(`/v1/games/${game.id}/moves/batch`, { moves }) : game;
}

async function winDaily(player, date, { wasted = 0, seconds = 0 } = {}) {
  clock.set(`${date}T12:00:00Z`);
  const game = await player.post('/v1/daily/fastness/games');
  clock.advance(seconds * 1000);
  const moves = [...wastedMoves(wasted), ...dailies[date].solution];
  return player.post(`/v1/games/${game.id}/moves/batch`, { moves });
}

describe("a player's record", () => {
  const NONE = { played: 0, won: 0, bestMoves: null, bestSeconds: null, dailyStreak: 0, bestDailyStreak: 0 };
  const recordOf = async (player) =>
    (await player.get('/v1/players/me/stats')).items.find(({ variant }) => variant === 'fastness');

  test('counts games that have had a move, and takes bests from dealt boards only', async () => {
    const user = await (await server.createSite()).server.user();
    await play(user, []);
    await user.post(`/v1/games/${(await play(user, wastedMoves(1))).id}/undo`);
    await play(user, [WINNING_MOVE]);
    expect(await recordOf(user)).toEqual({ ...NONE, variant: 'fastness', played: 2, won: 1 });

    await winDaily(user, '2030-06-10', { wasted: 1, seconds: 12.5 });
    const record = { played: 3, won: 2, bestMoves: 2, bestSeconds: 12.5, dailyStreak: 1, bestDailyStreak: 1 };
    const { items } = await user.get('/v1/players/me/stats');
    expect(items).toEqual(
      expect.arrayContaining([
        { ...record, variant: 'fastness' },
        { ...NONE, variant: 'citadel' },
      ]),
    );
    expect(
      (await user.graphql(`{ me { stats { variant ${Object.keys(record).join()} } } }`)).me.stats,
    ).toEqual(items);
  });

  test('takes bests from a secret shuffle, which has no number', async () => {
    const site = await server.createSite();
    const user = await site.server.user();
    const { dealId } = await play(user, [WINNING_MOVE], {
      ...IMPORTED,
      board: endgame(['KD', 'QS KS'], [null, null]),
    });
    await server.sql('UPDATE deals SET "siteId" = $1 WHERE id = $2', [site.id, dealId]);
    expect(await recordOf(user)).toMatchObject({ won: 1, bestMoves: 1 });
  });

  test("has a voided game in no streak or best, while it and the site's numbers still count it as won", async () => {
    const site = await server.createSite();
    const user = await site.server.user();
    await winDaily(user, '2030-06-08', { wasted: 2, seconds: 30 });
    const best = await winDaily(user, '2030-06-09', { seconds: 5 });
    await winDaily(user, '2030-06-10', { wasted: 4, seconds: 20 });
    const [whole, numbers] = [await recordOf(user), await site.server.get('/v1/site/stats')];
    expect(whole).toMatchObject({ won: 3, bestMoves: 1, bestSeconds: 5, dailyStreak: 3, bestDailyStreak: 3 });

    await site.server.post(`/v1/games/${best.id}/void`);
    expect(await recordOf(user)).toEqual({
      ...whole,
      bestMoves: 3,
      bestSeconds: 20,
      dailyStreak: 1,
      bestDailyStreak: 1,
    });
    expect(await site.server.get('/v1/site/stats')).toEqual(numbers);
    await site.server.post(`/v1/games/${best.id}/reinstate`);
    expect([await recordOf(user), await site.server.get('/v1/site/stats')]).toEqual([whole, numbers]);
  });

  test('is given for each of a list of players', async () => {
    const site = await server.createSite();
    await play(await site.server.user('winner'), [WINNING_MOVE]);
    await site.browser.guest();
    const { players } = await site.server.graphql('{ players { nodes { stats { won } } } }');
    expect(players.nodes.map(({ stats }) => stats.some(({ won }) => won > 0))).toEqual([true, false]);
  });
});

describe("a site's statistics", () => {
  const row = (counts) => ({
    date: '2030-06-10',
    variant: 'fastness',
    players: 0,
    returningPlayers: 0,
    played: 0,
    won: 0,
    hints: 0,
    dailyPlayed: 0,
    dailyWon: 0,
    ...counts,
  });
  const statsOf = async (site, query = '') => (await site.server.get(`/v1/site/stats${query}`)).items;

  test('count each first move, win and hint once, as it happens, and only their own', async () => {
    const [site, other] = [await server.createSite(), await server.createSite()];
    const [ada, bob] = [await site.server.user(), await site.server.user()];
    await play(bob, []);
    expect(await statsOf(site)).toEqual([]);

    const game = await play(ada, [], { dealId: dailies['2030-06-01'].id });
    const path = `/v1/games/${game.id}`;
    await atOnce(2, () => ada.post(`${path}/hints`));
    await atOnce(2, () => ada.with({ 'idempotency-key': 'first' }).post(`${path}/moves`, wastedMoves(1)[0]));
    await ada.post(`${path}/restart`);
    await ada.post(`${path}/moves`, wastedMoves(1)[0]);
    await winDaily(ada, '2030-06-10');
    await play(bob, [], { ...IMPORTED, board: endgame(['KS'], [null, null]) });

    const expected = [row({ players: 2, played: 3, won: 2, hints: 1, dailyPlayed: 1, dailyWon: 1 })];
    expect([await statsOf(site), await statsOf(other)]).toEqual([expected, []]);
    const { site: viaGraphql } = await site.server.graphql(
      `{ site { stats { nodes { ${Object.keys(row({})).join()} } } } }`,
    );
    expect(viaGraphql.stats.nodes).toEqual(expected);
    await ada.call('DELETE', '/v1/players/me');
    expect(await statsOf(site)).toEqual(expected);
  });

  test("go by the site's dates, in pages and within a range", async () => {
    const site = await server.createSite({ timeZone: 'Asia/Kolkata' });
    const user = await site.server.user();
    clock.set('2030-06-10T18:00:00Z');
    const game = await play(user, wastedMoves(1));
    await play(user, [{ card: '8S' }], { variant: 'streets-and-alleys', number: 4 });
    clock.advance(HOUR);
    await user.post(`/v1/games/${game.id}/moves`, WINNING_MOVE);

    const begun = { players: 1, played: 1 };
    const rows = [
      row(begun),
      row({ ...begun, variant: 'streets-and-alleys' }),
      row({ date: '2030-06-11', won: 1 }),
    ];
    const { items, nextCursor } = await site.server.get('/v1/site/stats?limit=1');
    expect([...items, ...(await statsOf(site, `?cursor=${nextCursor}`))]).toEqual(rows);
    expect(await statsOf(site, '?from=2030-06-11&to=2030-06-11')).toEqual(rows.slice(2));
    expect(await statsOf(site, '?to=2030-06-10')).toEqual(rows.slice(0, 2));
    for (const query of ['from=2030-06-11&to=2030-06-10', 'from=2030-02-30'])
      expect((await site.server.refusal('GET', `/v1/site/stats?${query}`)).code).toBe('INVALID_REQUEST');
  });

  test('count a guest who signs in as one player', async () => {
    const site = await server.createSite();
    for (let visit = 0; visit < 2; visit++) {
      const guest = await site.browser.guest();
      await play(guest, wastedMoves(1));
      await play(await site.server.user('regular', { guestToken: guest.token }), wastedMoves(1));
    }
    expect(await statsOf(site)).toEqual([row({ players: 1, played: 4 })]);
  });

  test('count the distinct and the returning players of every range, through sign-ins and deletions', async () => {
    const site = await server.createSite();
    const dates = [1, 2, 3, 4, 5].map((day) => `2030-06-2${day}`);
    const people = fc.sample(fc.tuple(fc.subarray(dates), fc.subarray(dates)), { numRuns: 6, seed: 3 });
    people.push([[dates[4]], []], [[dates[0]], [dates[3]]]);
    const callers = [];
    for (const _ of people) callers.push([await site.server.user(), await site.browser.guest()]);
    for (const date of dates) {
      clock.set(`${date}T12:00:00Z`);
      for (const [index, [member, guest]] of callers.entries()) {
        if (people[index][0].includes(date)) await play(member, wastedMoves(1));
        if (people[index][1].includes(date))
          await play(guest, [{ card: '8S' }], { variant: 'streets-and-alleys', number: 4 });
      }
    }
    for (const [member, guest] of callers)
      await site.server.user(member.player.externalId, { guestToken: guest.token });
    await callers[0][0].call('DELETE', '/v1/players/me');

    const histories = people.map((both) => both.flat().toSorted());
    const countsOf = (isCounted: (date: string, index: number) => boolean) => ({
      players: histories.filter((own, index) => own.some((date) => isCounted(date, index))).length,
      returningPlayers: histories.filter((own, index) =>
        own.some((date) => date > own[0] && isCounted(date, index)),
      ).length,
    });
    for (const from of dates)
      for (const to of dates.filter((date) => date >= from))
        expect(await site.server.get(`/v1/site/stats?from=${from}&to=${to}&limit=1`)).toMatchObject(
          countsOf((date) => from <= date && date <= to),
        );
    expect((await site.server.graphql('{ site { stats { players returningPlayers } } }')).site.stats).toEqual(
      countsOf(() => true),
    );

    const { items, nextCursor } = await site.server.get('/v1/site/stats/days?limit=2');
    expect([...items, ...(await statsOf(site, `/days?cursor=${nextCursor}`))]).toMatchObject(
      dates.map((day) => ({
        date: day,
        ...countsOf((date) => date === day),
        played: histories.flat().filter((date) => date === day).length,
      })),
    );
    const rows = await statsOf(site);
    expect(rows).toMatchObject(
      rows.map(({ date: day, variant }) =>
        countsOf(
          (date, index) => date === day && people[index][variant === 'fastness' ? 0 : 1].includes(day),
        ),
      ),
    );
    const traces = await rowsMentioning(
      server,
      callers[0].map(({ player }) => digest(player.id)),
    );
    expect(traces.filter((trace) => !trace.startsWith('counted_players'))).toEqual([]);
  });

  describeOnServer('under simultaneous moves', () => {
    test('lose nothing, and make no move wait for a row', async () => {
      const site = await server.createSite();
      const users = await atOnce(4, () => site.server.user());
      await play(users[0], [WINNING_MOVE]);
      await server.app.get(DataSource).transaction(async (tx) => {
        await tx.query('SELECT FROM site_tallies FOR UPDATE');
        await atOnce(20, (index) => play(users[index % 4], [WINNING_MOVE]));
      });
      expect(await statsOf(site)).toEqual([row({ players: 4, played: 21, won: 21 })]);
    });
  });
});
