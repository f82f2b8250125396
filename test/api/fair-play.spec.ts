import { numberedDeal } from '../../src/core/families/play.js';
import { VARIANTS } from '../../src/core/families/variants.js';
import { ErasureService } from '../../src/modules/accounts/erasure.service.js';
import { seededRandom } from '../../src/core/search/random.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/platform/clock.js';
import { plantDaily, wastedMoves } from '../support/dailies.js';
import { describeOnServer } from '../support/installation.js';
import { atOnce } from '../support/outcomes.js';
import { personsLine, scriptTimes, widgetTimes } from '../support/people.js';
import { finishedHint } from '../support/play.js';
import { rowsMentioning } from '../support/rows.js';
import { TestClock, useServer } from '../support/server.js';

const NOON = '2030-06-10T12:00:00Z';
const clock = new TestClock(NOON);
const server = useServer({ clock, env: { WEBHOOK_ALLOW_PRIVATE: 'true' } });
const DAILY = '/v1/daily/fastness';
const [YESTERDAY, TODAY] = ['2030-06-09', '2030-06-10'];
const boards = {};

beforeAll(async () => {
  for (const date of [YESTERDAY, TODAY]) boards[date] = await plantDaily(server, date);
});
beforeEach(() => clock.set(NOON));

/** Wins a planted daily. */
function finish(player, game, { moves = 1, seconds = 60 } = {}) {
  clock.advance(seconds * SECOND);
  const line = [...wastedMoves(moves - 1), ...boards[game.daily.date].solution];
  return player.post(`/v1/games/${game.id}/moves/batch`, { moves: line });
}

const win = async (player, { date = TODAY, ...how }: any = {}) =>
  finish(player, await player.post(`${DAILY}/games`, { date }), how);
const editorOf = async (site, ...scopes) =>
  server.nobody.with({ 'x-api-key': (await site.server.post('/v1/keys', { name: 'Editor', scopes })).key });

const codeOf = async (client, method, path, body?) => (await client.refusal(method, path, body)).code;

/** Resolves to a function that lists the types of the events queued so far. Nothing listens at the address. */
async function watchEvents(site) {
  const { id } = await site.server.post('/v1/webhooks', { url: 'http://127.0.0.1:1/' });
  return async () => (await site.server.get(`/v1/webhooks/${id}/deliveries`)).items.map(({ type }) => type);
}

describe('a trial', () => {
  let site, editor, deal;
  beforeAll(async () => {
    site = await server.createSite({ registration: true });
    editor = await editorOf(site, 'schedule');
    ({ deal } = await site.server.call('PUT', '/v1/daily/tripeaks/schedule/2030-06-17', {}));
  });

  async function tryBoard(client = editor) {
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
    for (const other of [(await server.createSite()).server, await editorOf(site, 'challenges')])
      expect(await codeOf(other, 'POST', '/v1/trials', { dealId: deal.id })).toBe('NOT_FOUND');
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

describe('signals', () => {
  const rules = VARIANTS.fastness;
  const NUMBER = 3;
  let site, editor, challenge, solution, ownLine;

  beforeAll(async () => {
    clock.set(NOON);
    site = await server.createSite();
    editor = await editorOf(site, 'moderation');
    const { id: dealId } = await site.server.post('/v1/deals', { variant: 'fastness', number: NUMBER });
    await site.server.post(`/v1/deals/${dealId}/analysis?wait=25`);
    challenge = await site.server.post('/v1/challenges', {
      name: 'Cup',
      endsAt: '2030-07-01T00:00:00Z',
      rounds: [{ dealId }],
    });
    ({ moves: solution } = await site.server.get(`/v1/deals/${dealId}/solution`));
    ownLine = personsLine(rules, numberedDeal(rules, NUMBER), seededRandom(NUMBER));
  });

  async function playRound(name, line, { times }) {
    const player = await site.server.user(name, { displayName: name });
    const { id } = await player.post(`/v1/challenges/${challenge.id}/rounds/1/games`);
    for (const [index, move] of line.entries()) {
      clock.advance(times[index]);
      await player.post(`/v1/games/${id}/moves`, move);
    }
    return editor.get(`/v1/games/${id}`);
  }

  const timesOf = async ({ id }, query = 'limit=1000') =>
    (await editor.get(`/v1/games/${id}/moves?${query}`)).items
      .filter(({ automatic }) => !automatic)
      .map(({ elapsedMs }) => elapsedMs);

  test("tell a script and the solver's line from a person through an outage, and are listed", async () => {
    const timing = widgetTimes(ownLine, seededRandom(1), [30_000]);
    const person = await playRound('Person', ownLine, timing);
    expect(person).toMatchObject({
      status: 'won',
      signals: [],
      challenge: { ranked: true, assisted: false },
    });
    expect(await timesOf(person)).toEqual(timing.times.map((time) => expect.closeTo(time, -2)));

    await playRound('Script', ownLine, scriptTimes(ownLine, seededRandom(1), 800));
    const otherCell = (pile) => ({ 'cell-1': 'cell-2', 'cell-2': 'cell-1' })[pile] ?? pile;
    const renamed = solution.map(({ card, to }) => ({ card, to: otherCell(to) }));
    await playRound('Copyist', renamed, widgetTimes(renamed, seededRandom(2)));
    const listed = async (signal) =>
      (await editor.get(`/v1/games?signal=${signal}&challengeId=${challenge.id}`)).items.map(
        ({ displayName, signals, challenge: { assisted } }) => `${displayName} ${signals} ${assisted}`,
      );
    expect(await listed('any')).toEqual(['Copyist solver_line false', 'Script even_pace false']);
    expect(await listed('even_pace')).toEqual(['Script even_pace false']);
    expect(await listed('too_fast')).toEqual([]);
  });

  test('rank a pasted win as assisted until it is reinstated', async () => {
    const [cheat, honest] = [await site.server.user('cheat'), await site.server.user('honest')];
    const pasted = await win(cheat, { moves: 3, seconds: 0.5 });
    await win(honest, { moves: 5 });
    expect(pasted).toMatchObject({ hintCount: 0, daily: { ranked: true, assisted: true } });
    const own = async () => [
      (await cheat.get(`${DAILY}/leaderboard`)).me,
      (await cheat.get(`${DAILY}/standings`)).me,
    ];
    expect(await own()).toMatchObject([
      { rank: 2, assisted: true },
      { rank: 2, assistedWins: 1 },
    ]);
    expect(await timesOf(pasted)).toEqual([500, 0, 0]);

    for (const _ of ['once', 'again']) {
      const reinstated = await editor.post(`/v1/games/${pasted.id}/reinstate`);
      expect(reinstated).toMatchObject({ signals: ['batched', 'too_fast'], daily: { assisted: false } });
      expect(await own()).toMatchObject([
        { rank: 1, assisted: false },
        { rank: 1, wins: 1, assistedWins: 0 },
      ]);
    }
    expect(await cheat.get(`${DAILY}/summary`)).toMatchObject({ started: 2, won: 2 });
  });

  test("reach no player by any route, but are in the site's export of one", async () => {
    await watchEvents(site);
    const cheat = await site.server.user();
    const won = await win(cheat, { moves: 3, seconds: 0 });
    const paths = ['games', `games/${won.id}`, `games/${won.id}/moves`, 'players/me/export'];
    const query = `{ game(id: "${won.id}") { signals moves(first: 1) { nodes { elapsedMs } } } }`;
    for (const client of [cheat, cheat.with(site.server.headers)]) {
      const answers = await Promise.all(paths.map((path) => client.get(`/v1/${path}`)));
      expect(JSON.stringify([won, answers])).not.toMatch(/signals|too_fast|elapsedMs/);
      expect((await client.graphql(query)).game).toEqual({
        signals: null,
        moves: { nodes: [{ elapsedMs: null }] },
      });
      expect(await codeOf(client, 'GET', '/v1/games?signal=any')).toBe('FORBIDDEN');
    }
    expect((await editor.graphql(query)).game).toEqual({
      signals: ['BATCHED', 'TOO_FAST'],
      moves: { nodes: [{ elapsedMs: 1 }] },
    });
    const [exported] = (await editor.get(`/v1/players/${cheat.player.id}/export`)).games;
    expect([exported.signals, exported.moves[0].elapsedMs]).toEqual([['batched', 'too_fast'], 1]);
  });

  test('have times that survive undo, redo and a long log, on every page', async () => {
    const player = await site.server.user();
    const game = await player.post(`${DAILY}/games`, { settings: { autoComplete: false } });
    const send = (seconds, action, body) => (
      clock.advance(seconds * SECOND),
      player.post(`/v1/games/${game.id}/${action}`, body)
    );
    await send(1, 'moves/batch', { moves: wastedMoves(260) });
    await send(2, 'undo', { steps: 20 });
    await send(3, 'moves/batch', { moves: wastedMoves(252) });
    await send(4, 'moves', boards[TODAY].solution[0]);
    await send(5, 'undo', { steps: 1 });
    await player.call('PATCH', `/v1/games/${game.id}`, { settings: { autoComplete: true } });
    expect((await send(6, 'redo', {})).status).toBe('won');

    expect(await timesOf(game)).toEqual([1000, ...Array(239).fill(0), 3000, ...Array(251).fill(0), 4000]);
    const { nextCursor } = await editor.get(`/v1/games/${game.id}/moves?limit=240`);
    expect(await timesOf(game, `limit=2&cursor=${nextCursor}`)).toEqual([3000, 0]);
  });
});

describe('the guest daily', () => {
  let site, guest;
  beforeEach(async () => {
    site = await server.createSite({ guestDaily: true, registration: true });
    guest = await site.browser.guest();
  });

  const signIn = (externalId, { token } = guest) => site.server.user(externalId, { guestToken: token });
  const isRanked = async (player, { id }) => (await player.get(`/v1/games/${id}`)).daily.ranked;
  const counts = async () => {
    const { started, won } = await site.browser.get(`${DAILY}/summary`);
    return [started, won, (await site.browser.get(`${DAILY}/leaderboard`)).items.length];
  };

  test.each([
    ['registering', () => guest.member()],
    ["the site's sign-in", () => signIn('reader')],
    [
      'logging in',
      async () => {
        await site.browser.member('reader');
        return guest.as(
          await guest.post('/v1/auth/login', { username: 'reader', password: 'correct horse' }),
        );
      },
    ],
  ])("ranks a guest's win of the day on %s", async (_, becomeMember) => {
    const events = await watchEvents(site);
    const [game, archived] = [await win(guest), await win(guest, { date: YESTERDAY })];
    expect([game.daily.ranked, await counts()]).toEqual([false, [0, 0, 0]]);
    clock.advance(HOUR);
    const member = await becomeMember();
    expect((await member.get(`${DAILY}/leaderboard`)).me).toMatchObject({ rank: 1, seconds: 60 });
    expect(await counts()).toEqual([1, 1, 1]);
    expect((await member.post(`${DAILY}/games`, { date: YESTERDAY })).id).toBe(archived.id);
    expect(await member.get(`${DAILY}/results`)).toEqual({
      month: '2030-06',
      days: [
        { date: YESTERDAY, won: true, ranked: false },
        { date: TODAY, won: true, ranked: true },
      ],
    });
    expect((await events()).sort()).toEqual(['game.ranked', 'game.won', 'game.won']);
  });

  test("makes a guest's game the member's one attempt, which a second guest cannot better", async () => {
    const looked = await guest.post(`${DAILY}/games`);
    await signIn('cheat');
    const second = await site.browser.guest();
    const better = await win(second);
    const member = await signIn('cheat', second);
    expect([await isRanked(member, better), await counts()]).toEqual([false, [1, 0, 0]]);
    expect((await member.post(`${DAILY}/games`)).id).toBe(looked.id);
    expect((await finish(member, looked, { moves: 3 })).daily.ranked).toBe(true);
  });

  test('ranks no win of a user who used the attempt and was deleted, or who signs in after midnight', async () => {
    const user = await site.server.user('returns');
    await user.post(`${DAILY}/games`);
    await user.call('DELETE', '/v1/players/me');
    const late = await site.browser.guest();
    const [game, lateGame] = [await win(guest), await win(late)];
    expect(await isRanked(await signIn('returns'), game)).toBe(false);
    clock.set('2030-06-11T00:00:00Z');
    expect(await isRanked(await signIn('late', late), lateGame)).toBe(false);
  });

  test("judges a guest's win too", async () => {
    const { id } = await win(guest, { seconds: 0 });
    await signIn('quick');
    expect(await site.server.get(`/v1/games/${id}`)).toMatchObject({
      signals: ['too_fast'],
      daily: { ranked: true, assisted: true },
    });
  });

  test("gives hints on today's board only in a member's attempt", async () => {
    const hint = async (player, { id }) =>
      (await player.send('POST', `/v1/games/${id}/hints`)).body.code ?? 'ok';
    const game = await guest.post(`${DAILY}/games`);
    expect(await hint(guest, game)).toBe('HINTS_DISABLED');
    expect(await hint(guest, await guest.post(`${DAILY}/games`, { date: YESTERDAY }))).toBe('ok');
    const attempt = await (await site.server.user('both')).post(`${DAILY}/games`);
    const member = await signIn('both');
    expect([await hint(member, game), await hint(member, attempt)]).toEqual(['HINTS_DISABLED', 'ok']);
  });

  describeOnServer('at the same moment', () => {
    test('a win and a sign-in rank the win once', async () => {
      await atOnce(12, async (index) => {
        const player = await site.browser.guest();
        const { id } = await player.post(`${DAILY}/games`);
        const move = (client) => client.send('POST', `/v1/games/${id}/moves`, boards[TODAY].solution[0]);
        const [member, { status }] = await Promise.all([
          index % 2 ? player.member() : signIn(`user-${index}`, player),
          move(player),
        ]);
        // The guest's token may have ended first.
        expect([200, 401, 404]).toContain(status);
        if (status !== 200) await move(member);
      });
      expect(await counts()).toEqual([12, 12, 12]);
    });

    test('a game is voided while its player signs in or is deleted', async () => {
      await atOnce(16, async (index) => {
        const guest = await site.browser.guest();
        const { id, playerId } = await win(guest, { seconds: 0 });
        const [{ status }] = await Promise.all([
          site.server.send('POST', `/v1/games/${id}/void`),
          index % 2 ? site.server.call('DELETE', `/v1/players/${playerId}`) : signIn(`user-${index}`, guest),
        ]);
        expect(index % 2 ? [200, 404] : [200]).toContain(status);
      });
      expect(await counts()).toEqual([0, 0, 0]);
    });

    test("two guests' sign-ins and the member's own start leave one attempt", async () => {
      await atOnce(8, async (index) => {
        const guests = await atOnce(2, () => site.browser.guest());
        for (const each of guests) await win(each, { seconds: 0 });
        const member = await site.server.user(`user-${index}`);
        await Promise.all([
          ...guests.map((each) => signIn(`user-${index}`, each)),
          member.post(`${DAILY}/games`),
        ]);
        const attempt = await member.post(`${DAILY}/games`);
        if (attempt.status !== 'won') await finish(member, attempt, { seconds: 0 });
      });
      expect(await counts()).toEqual([8, 8, 8]);
    });
  });
});

test("a daily's summary follows its leaderboard through voiding, bans and deletion", async () => {
  const site = await server.createSite();
  const summary = () => site.browser.get(`${DAILY}/summary`);
  const empty = { started: 0, won: 0, medianSeconds: null, medianMoves: null, par: 1, moves: [] };
  expect(await summary()).toEqual(empty);
  expect(await site.browser.get(`${DAILY}/summary?date=2030-01-01`)).toEqual({ ...empty, par: null });

  const players = await atOnce(5, () => site.server.user());
  const games = [];
  for (const [index, [moves, seconds]] of [
    [1, 30.9],
    [3, 59],
    [3, 0.1],
    [7, (10 * MINUTE) / SECOND],
  ].entries())
    games.push(await win(players[index], { moves, seconds }));
  const unfinished = await players[4].post(`${DAILY}/games`);
  await win(players[4], { date: YESTERDAY });
  const moves = [
    { moves: 1, players: 1 },
    { moves: 3, players: 2 },
    { moves: 7, players: 1 },
  ];
  const whole = { started: 5, won: 4, medianSeconds: 44.5, medianMoves: 3, par: 1, moves };
  expect(await summary()).toEqual(whole);

  for (const { id } of [games[2], unfinished]) await site.server.post(`/v1/games/${id}/void`);
  expect(await summary()).toMatchObject({ started: 3, won: 3, medianSeconds: 59 });
  await site.server.call('PATCH', `/v1/players/${players[0].player.id}`, { banned: true });
  expect(await summary()).toMatchObject({ started: 3, won: 2, medianSeconds: 329.5, medianMoves: 5 });
  await site.server.call('PATCH', `/v1/players/${players[0].player.id}`, { banned: false });
  for (const { id } of [games[2], unfinished]) await site.server.post(`/v1/games/${id}/reinstate`);
  expect(await summary()).toEqual(whole);
  await players[3].call('DELETE', '/v1/players/me');
  expect(await summary()).toMatchObject({ started: 5, won: 3, medianSeconds: 30, moves: moves.slice(0, 2) });
});
