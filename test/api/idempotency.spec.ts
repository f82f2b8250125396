import { DAY } from '../../src/platform/clock.js';
import { ONE_FROM_WON } from '../support/boards.js';
import { atOnce, graphqlOutcome, restOutcome, tally } from '../support/outcomes.js';
import { TestClock } from '../support/server.js';
import { useTwoServers } from '../support/two-servers.js';

const NOW = '2030-06-10T12:00:00Z';
const clock = new TestClock(NOW);
const [server, other] = useTwoServers({ clock, env: { RATE_LIMITS: 'on' } });
let site;

beforeAll(async () => (site = await server.createSite()));
beforeEach(() => clock.set(NOW));

const newGame = (player) => player.post('/v1/games', { variant: 'fastness', number: 1 });
const gameIds = async (player) => (await player.get('/v1/games')).items.map(({ id }) => id);
const START = { variant: 'streets-and-alleys', board: ONE_FROM_WON };
const keyed = (client, key = 'key') => client.with({ 'idempotency-key': key });
const onEither = (client, index) => client.at([server, other][index % 2].url);
let player;
beforeEach(async () => (player = await site.server.user()));

test('a repeat gives the same resource as it now stands, on either server and transport', async () => {
  const game = await keyed(player).post('/v1/games', { variant: 'fastness', number: 1 });
  const moved = await player.post(`/v1/games/${game.id}/moves`, game.legalMoves[0]);
  const repeat = await keyed(player)
    .at(other.url)
    .send('POST', '/v1/games', { number: 1, variant: 'fastness' });
  const { createGame } = await keyed(player).graphql(
    'mutation { createGame(input: { variant: "fastness", number: 1 }) { id version } }',
  );

  expect([repeat.status, repeat.body]).toEqual([201, moved]);
  expect(createGame).toEqual({ id: game.id, version: 1 });
  expect(await gameIds(player)).toEqual([game.id]);
});

test('repeats that arrive at once act once', async () => {
  const games = await atOnce(10, (index) =>
    keyed(onEither(player, index)).post('/v1/games', { variant: 'fastness' }),
  );
  const [game] = games;
  expect(games).toEqual(Array(10).fill(game));
  expect(await gameIds(player)).toEqual([game.id]);

  const repeat = (route, body?) =>
    atOnce(10, (index) => keyed(onEither(player, index), route).post(`/v1/games/${game.id}/${route}`, body));
  const [first, second] = game.board.columns[0].toReversed();
  await player.post(`/v1/games/${game.id}/moves`, { card: first, to: 'cell-1' });
  const moved = await repeat('moves', { card: second, to: 'cell-2', expectedVersion: 1 });
  expect(moved.map(({ version }) => version)).toEqual(Array(10).fill(2));
  expect((await repeat('undo')).map(({ moveCount }) => moveCount)).toEqual(Array(10).fill(1));
  expect(new Set((await repeat('hints')).map(({ id }) => id)).size).toBe(1);
});

test('a repeat of the winning move is no GAME_OVER', async () => {
  const game = await player.post('/v1/games', START);
  const win = () => keyed(player).post(`/v1/games/${game.id}/moves`, { card: 'KS', to: 'column-2' });
  expect([(await win()).status, (await win()).status]).toEqual(['won', 'won']);
});

test('one key covers each mutation of a document', async () => {
  const deal = 'createGame(input: { variant: "citadel" }) { id }';
  const results = await atOnce(4, (index) =>
    keyed(onEither(player, index)).graphql(`mutation { a: ${deal} b: ${deal} }`),
  );
  expect(results).toEqual(Array(4).fill(results[0]));
  expect(new Set(await gameIds(player))).toEqual(new Set([results[0].a.id, results[0].b.id]));
  expect(results[0].a).not.toEqual(results[0].b);
});

test('the same key with another body, target or operation is refused', async () => {
  const replies = await atOnce(6, (index) =>
    keyed(onEither(player, index)).send('POST', '/v1/games', { variant: 'fastness', number: index + 1 }),
  );
  expect(tally(replies.map(restOutcome))).toEqual({ ok: 1, IDEMPOTENCY_KEY_REUSED: 5 });
  expect(await gameIds(player)).toHaveLength(1);
  const result = await keyed(player).sendGraphql(
    'mutation { createDeal(input: { variant: "citadel" }) { id } }',
  );
  expect(graphqlOutcome(result)).toBe('IDEMPOTENCY_KEY_REUSED');

  const restart = async () =>
    restOutcome(
      await keyed(player, 'restart').send('POST', `/v1/games/${(await newGame(player)).id}/restart`),
    );
  expect([await restart(), await restart()]).toEqual(['ok', 'IDEMPOTENCY_KEY_REUSED']);
});

test('a key is private to its caller, and lasts 24 hours', async () => {
  const callers = [player, await site.server.user(), site.server, (await server.createSite()).server];
  const deal = () =>
    Promise.all(
      callers.map(async (caller) => (await keyed(caller).post('/v1/deals', { variant: 'citadel' })).id),
    );
  const first = await deal();
  clock.advance(DAY - 1);
  expect(await deal()).toEqual(first);
  clock.advance(1);
  const later = await deal();
  expect(new Set([...first, ...later]).size).toBe(8);
  expect(await deal()).toEqual(later);
});

test('a failure is not remembered', async () => {
  const game = await newGame(player);
  const undo = async () => restOutcome(await keyed(player).send('POST', `/v1/games/${game.id}/undo`));
  expect(await undo()).toBe('NOTHING_TO_UNDO');
  await player.post(`/v1/games/${game.id}/moves`, game.legalMoves[0]);
  expect(await undo()).toBe('ok');
});

test('calls that name no caller, and calls that issue a token, ignore it', async () => {
  const deals = await atOnce(2, () => keyed(site.browser).post('/v1/deals', { variant: 'citadel' }));
  const sessions = await atOnce(2, () => keyed(site.server).post('/v1/players', { externalId: 'user-5' }));
  expect(deals[0].id).not.toBe(deals[1].id);
  expect(sessions[0].token).not.toBe(sessions[1].token);
});
