import { CHALLENGE_ENDED } from '../../src/modules/challenges/challenges.events.js';
import { JobWorker } from '../../src/modules/jobs/job-worker.js';
import { Chores } from '../../src/platform/chores.js';
import { DAY, HOUR, SECOND } from '../../src/platform/clock.js';
import { BATCH_ROWS } from '../../src/platform/database/batches.js';
import { Events } from '../../src/platform/events.js';
import { plantDeal, wastedMoves } from '../support/dailies.js';
import { atOnce, restOutcome, tally } from '../support/outcomes.js';
import { finishedHint, playUnhurried } from '../support/play.js';
import { eventually } from '../support/processes.js';
import { rowsMentioning } from '../support/rows.js';
import { TestClock, useServer } from '../support/server.js';

// The rounds here are public deals. test/api/secret-boards.slow.ts has the ones that Castellan deals.
const [NOW, END] = ['2030-06-10T12:00:00.000Z', '2030-06-12T12:00:00.000Z'];
const clock = new TestClock(NOW);
const server = useServer({ worker: false, clock });
let site, deals;

beforeAll(async () => void (deals = [await plantDeal(server), await plantDeal(server)]));
beforeEach(async () => {
  clock.set(NOW);
  site = await server.createSite();
});

const inputWith = (more) => ({
  name: 'Cup',
  endsAt: END,
  rounds: deals.map(({ id }) => ({ dealId: id })),
  ...more,
});
const create = async (more = {}) =>
  `/v1/challenges/${(await site.server.post('/v1/challenges', inputWith(more))).id}`;
const start = (user, path, round = 1) => user.post(`${path}/rounds/${round}/games`);
const tryToStart = async (user, path, round = 1) =>
  restOutcome(await user.send('POST', `${path}/rounds/${round}/games`));
const finish = (user, game, wasted = 0) =>
  playUnhurried(server, user, game, [...wastedMoves(wasted), ...deals[game.challenge.round - 1].solution]);

const COPY_ATTEMPT = `
  WITH copies AS (
    INSERT INTO games SELECT copy.* FROM games, generate_series(1, $2) n,
      LATERAL json_populate_record(games, json_build_object('id', md5('copy' || n))) copy WHERE games.id = $1 RETURNING id
  )
  INSERT INTO attempts ("gameId", "contestId", "playerId", "isRankable")
  SELECT id, "contestId", id, true FROM copies, attempts WHERE "gameId" = $1`;

test('a challenge opens at once, to any member and with no hints, unless it says otherwise', async () => {
  const twice = site.server.with({ 'idempotency-key': 'one' });
  const challenge = await twice.post('/v1/challenges', inputWith({ endsAt: '2030-06-12T14:00:00+02:00' }));
  expect(challenge).toMatchObject({
    name: 'Cup',
    startsAt: NOW,
    endsAt: END,
    status: 'open',
    hints: false,
    entry: 'members',
    rounds: deals.map(({ id }, index) => ({ number: index + 1, variant: 'fastness', deal: { id } })),
  });
  await twice.post('/v1/challenges', inputWith({ endsAt: '2030-06-12T14:00:00+02:00' }));
  expect((await site.server.get('/v1/challenges')).items).toEqual([challenge]);
});

test.each([
  ['endsAt', { endsAt: NOW }],
  ['endsAt', { endsAt: '2030-06-12T12:00:00' }],
  ['endsAt', { startsAt: '2030-06-01T00:00:00Z', endsAt: '2030-06-02T00:00:00Z' }],
  ['endsAt', { startsAt: '2030-07-01T00:00:00Z' }],
  ['name', { name: '' }],
  ['rounds', { rounds: [] }],
  ['rounds', { rounds: Array(21).fill({ variant: 'fastness' }) }],
  ['rounds.1.variant', { rounds: [{ variant: 'fastness' }, { difficulty: 'easy' }] }],
])('a bad %s is refused: %j', async (field, more) => {
  expect((await site.server.refusal('POST', '/v1/challenges', inputWith(more))).errors).toMatchObject([
    { field },
  ]);
});

test('each member has one game of each round, and the standings sum their wins', async () => {
  const path = await create({ hints: true });
  const id = path.split('/').at(-1);
  const [ann, bob, cy] = await Promise.all(
    ['ann', 'bob', 'cy'].map((name) => site.server.user(name, { displayName: name })),
  );
  const replies = await atOnce(4, () => ann.send('POST', `${path}/rounds/2/games`));
  expect(tally(replies.map(({ status }) => status))).toEqual({ 201: 1, 200: 3 });
  expect(await tryToStart(ann, path, 3)).toBe('NOT_FOUND');
  expect((await ann.get(path)).rounds).toMatchObject([{ deal: null }, { deal: { id: deals[1].id } }]);

  await finishedHint(ann, replies[0].body);
  clock.advance(10 * SECOND);
  expect(await finish(ann, replies[0].body, 2)).toMatchObject({
    daily: null,
    challenge: { id, round: 2, ranked: true, assisted: true },
  });
  await finish(ann, await start(ann, path));
  await finish(bob, await start(bob, path));
  await start(cy, path);
  await ann.post('/v1/games', { dealId: deals[0].id });

  const rows = [
    { rank: 1, displayName: 'ann', wins: 2, assistedWins: 1, rankedMoves: 4, seconds: 10.25 },
    { rank: 2, displayName: 'bob', wins: 1, assistedWins: 0, rankedMoves: 1, seconds: 0.25 },
  ];
  expect(await bob.get(`${path}/leaderboard`)).toEqual({ items: rows, nextCursor: null, me: rows[1] });
  expect((await site.server.get(`${path}/leaderboard?externalId=bob`)).items).toEqual([
    { ...rows[1], externalId: 'bob' },
  ]);
  const { challenge } = await bob.graphql(
    `{ challenge(id: "${id}") { leaderboard(around: ME, first: 1) { nodes { rank } } } }`,
  );
  expect(challenge.leaderboard.nodes).toEqual([{ rank: 2 }]);
  expect((await ann.get(`/v1/games?challengeId=${id}`)).items).toHaveLength(2);
  expect((await site.server.get(`/v1/games?challengeId=${id}`)).items).toHaveLength(4);
});

test('rounds start only in its time, and a win counts only before its end', async () => {
  const path = await create({ startsAt: clock.after(DAY).toISOString() });
  const user = await site.server.user();
  expect([(await user.get(path)).status, await tryToStart(user, path)]).toEqual([
    'upcoming',
    'CHALLENGE_CLOSED',
  ]);
  clock.advance(DAY);
  const games = [await start(user, path, 1), await start(user, path, 2)];
  clock.advance(DAY - 1);
  expect((await finish(user, games[0])).challenge.ranked).toBe(true);
  clock.advance(1);
  expect([(await user.get(path)).status, await tryToStart(user, path)]).toEqual([
    'ended',
    'CHALLENGE_CLOSED',
  ]);
  expect(await finish(user, games[1])).toMatchObject({ status: 'won', challenge: { ranked: false } });
  expect((await user.get(`${path}/leaderboard`)).me.wins).toBe(1);
});

test('an invited challenge admits its entrants alone, and stores none of their ids', async () => {
  const path = await create({ entry: 'invited' });
  await site.server.post(`${path}/entrants`, {
    externalIds: ['guest-of-honour', 'struck-off', 'struck-off'],
  });
  await site.server.call('DELETE', `${path}/entrants`, { externalIds: ['struck-off', 'never-added'] });
  expect(await rowsMentioning(server, ['guest-of-honour'])).toEqual([]);
  const outcomes = [];
  for (const name of ['guest-of-honour', 'struck-off', 'stranger'])
    outcomes.push(await tryToStart(await site.server.user(name), path));
  expect(outcomes).toEqual(['ok', 'FORBIDDEN', 'FORBIDDEN']);
  await site.server.call('PATCH', path, { entry: 'members' });
  expect(await tryToStart(await site.server.user('stranger'), path)).toBe('ok');
});

test('rounds and start change until it opens, and its end until it ends', async () => {
  const startsAt = clock.after(HOUR).toISOString();
  const path = await create({ startsAt });
  const patch = (changes) => site.server.call('PATCH', path, changes);
  const refusedField = async (changes) => (await site.server.refusal('PATCH', path, changes)).errors[0].field;
  const rounds = [{ dealId: deals[0].id }];
  expect((await patch({ rounds })).rounds).toMatchObject([{ number: 1, deal: { id: deals[0].id } }]);

  clock.advance(HOUR);
  expect([await refusedField({ rounds }), await refusedField({ startsAt: END })]).toEqual([
    'rounds',
    'startsAt',
  ]);
  const user = await site.server.user();
  const game = await start(user, path);
  expect((await user.refusal('POST', `/v1/games/${game.id}/hints`)).code).toBe('HINTS_DISABLED');
  expect((await user.refusal('POST', `/v1/games/${game.id}/reviews`)).code).toBe('HINTS_DISABLED');
  await patch({ startsAt, endsAt: '2030-06-20T00:00:00Z', hints: true });
  clock.set(END);
  await finishedHint(user, game);
  expect((await finish(user, game)).challenge).toMatchObject({ ranked: true, assisted: true });

  expect(await patch({ endsAt: NOW })).toMatchObject({ status: 'ended', endsAt: END });
  expect(await refusedField({ endsAt: '2030-06-20T00:00:00Z' })).toBe('endsAt');
  expect(await patch({ name: 'Old cup' })).toMatchObject({ name: 'Old cup', hints: true });
});

test('the list goes by start, in pages, and by status', async () => {
  for (const [name, hours] of [
    ['past', -1],
    ['later', 2],
    ['now', 0],
  ] as const)
    await create({
      name,
      startsAt: clock.after(hours * HOUR).toISOString(),
      ...(hours < 0 && { endsAt: clock.after(1).toISOString() }),
    });
  clock.advance(1);
  const names = async (query) =>
    (await site.browser.get(`/v1/challenges?${query}`)).items.map(({ name }) => name).join();
  const { nextCursor } = await site.browser.get('/v1/challenges?limit=1');
  const queries = ['', `cursor=${nextCursor}`, 'status=upcoming', 'status=open', 'status=ended'];
  expect(await Promise.all(queries.map(names))).toEqual([
    'later,now,past',
    'now,past',
    'later',
    'now',
    'past',
  ]);
});

test('its end is announced once, as the secret key sees it, even after a failure', async () => {
  const path = await create();
  const announced = [];
  let failures = 1;
  server.app.get(Events).on(CHALLENGE_ENDED, async (_, event) => {
    if (event.siteId !== site.id) return;
    if (failures-- > 0) throw new Error('A handler failed');
    announced.push(event);
  });
  const announce = () => server.app.get(Chores).run('end-challenges');
  await announce();
  clock.set(END);
  await expect(announce()).rejects.toThrow('A handler failed');
  await atOnce(3, announce);
  expect(announced).toEqual([{ siteId: site.id, challenge: await site.server.get(path) }]);
});

// Last, because it starts the worker.
test('a deleted challenge is gone at once, and a worker leaves only its games, unranked', async () => {
  const path = await create();
  await site.server.post(`${path}/entrants`, { externalIds: ['invited'] });
  const user = await site.server.user();
  const [won, unfinished] = [await finish(user, await start(user, path)), await start(user, path, 2)];
  await server.sql(COPY_ATTEMPT, [won.id, BATCH_ROWS + 1]);
  await site.server.call('DELETE', path);

  for (const [method, route] of [
    ['GET', ''],
    ['DELETE', ''],
    ['GET', '/leaderboard'],
  ])
    expect((await site.server.refusal(method, path + route)).code).toBe('NOT_FOUND');
  expect(await tryToStart(await site.server.user(), path)).toBe('NOT_FOUND');
  expect((await site.server.get('/v1/challenges')).items).toEqual([]);
  expect((await finish(user, unfinished)).challenge.ranked).toBe(false);
  await site.server.post(`/v1/games/${won.id}/void`);
  await site.server.post(`/v1/games/${won.id}/reinstate`);

  await server.app.get(JobWorker).start();
  const tablesNamingIt = async () =>
    tally((await rowsMentioning(server, [won.challenge.id])).map((row) => row.split(' ')[0]));
  await eventually(async () => !('challenges' in (await tablesNamingIt())));
  expect(await tablesNamingIt()).toEqual({ games: BATCH_ROWS + 3, audit_entries: 3 });
  expect(await server.sql('SELECT FROM games WHERE ranked AND "siteId" = $1', [site.id])).toEqual([]);
});
