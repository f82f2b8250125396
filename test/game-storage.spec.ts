import { randomUUID } from 'node:crypto';
import { DataSource } from 'typeorm';
import { RateCounters } from '../src/modules/access/rate-counters.js';
import { GAME_LIMITS } from '../src/modules/games/limits.js';
import { MOST_RECENT_ENTRIES } from '../src/modules/games/move-log.js';
import { shuttle } from './support/boards.js';
import { atOnce } from './support/outcomes.js';
import { TestClock, useServer } from './support/server.js';

const clock = new TestClock('2027-03-01T12:00:00Z');
const server = useServer({ clock, worker: false, env: { RATE_LIMITS: 'on' } });
let player;

beforeEach(async () => {
  player = await server.nobody.guest();
});

async function start(...moves) {
  const { id } = await player.post('/v1/games', { variant: 'streets-and-alleys', number: 4 });
  const post = (suffix, input?) => player.post(`/v1/games/${id}${suffix}`, input);
  const line = async () =>
    (await player.get(`/v1/games/${id}/moves?limit=1000`)).items.map(({ card, to }) => ({ card, to }));
  if (moves.length > 0) await post('/moves/batch', { moves });
  return { id, post, line };
}

test('a move with rate limits and an idempotency key is one read and one write', async () => {
  // A game's first move also counts in its site's statistics.
  const { id } = await start(...shuttle(1));
  const logQuery = jest.spyOn(server.app.get(DataSource).logger, 'logQuery');
  await player.with({ 'idempotency-key': randomUUID() }).post(`/v1/games/${id}/moves`, { card: 'AD' });
  // The rate counts are shared on a timer, which may happen to fire now.
  const statements = logQuery.mock.calls
    .map(([sql]) => sql)
    .filter((sql) => !sql.includes('json_populate_recordset(null::rate_counters'));
  logQuery.mockRestore();
  expect(statements.map((sql) => /\bUPDATE games\b/.test(sql))).toEqual([false, true]);
});

test('a token that was given up stops a move at once', async () => {
  const { id, post } = await start();
  await post('/moves', { card: 'AD' });
  await player.post('/v1/auth/logout');
  expect((await player.refusal('POST', `/v1/games/${id}/moves`, { card: '2D' })).code).toBe(
    'UNAUTHENTICATED',
  );
});

test('requests that arrive together each get their own player and game', async () => {
  const tables = await atOnce(12, async (index) => {
    const client = await (await server.createSite()).server.user();
    const { id } = await client.post('/v1/games', { variant: 'streets-and-alleys', number: 4 });
    return { id, client: index % 3 === 0 ? client.with({ authorization: 'Bearer pt_unknown' }) : client };
  });
  const replies = await Promise.all(
    tables.map(({ client }, index) =>
      client.send('POST', `/v1/games/${tables[index % 3 === 1 ? 0 : index].id}/moves`, { card: 'AD' }),
    ),
  );
  expect(replies.map(({ body }) => body.code ?? [body.id, body.playerId])).toEqual(
    tables.map(
      ({ id, client }, index) => ['UNAUTHENTICATED', 'NOT_FOUND', [id, client.player.id]][index % 3],
    ),
  );
});

test('a long game undoes, redoes and branches across the start of its archive', async () => {
  const length = MOST_RECENT_ENTRIES + 50;
  const { post, line } = await start(...shuttle(length));
  await post('/moves/batch', { moves: shuttle(10) });
  expect(await post('/undo', { steps: 110 })).toMatchObject({ moveCount: length - 100, canRedo: true });
  expect(await post('/redo', { steps: 105 })).toMatchObject({ moveCount: length + 5, canRedo: true });

  await post('/undo', { steps: length + 5 - 20 });
  const branch = [{ card: 'AD', to: 'foundation' }, ...shuttle(length)];
  expect(await post('/moves', branch[0])).toMatchObject({ moveCount: 21, canRedo: false });
  expect(await line()).toEqual([...shuttle(20), branch[0]]);
  await post('/moves/batch', { moves: branch.slice(1) });
  expect(await line()).toEqual([...shuttle(20), ...branch]);
  expect((await post('/restart')).board).toEqual((await (await start()).post('/restart')).board);
});

test('reading many lastMoves counts as many requests', async () => {
  const { id } = await start(...shuttle(1000));
  const counter = server.app.get(RateCounters).localCounter('requests', player.player.id, 60_000);
  const before = counter.count;
  await Promise.all([player.get(`/v1/games/${id}`), player.get('/v1/games')]);
  expect(counter.count - before).toBe(2 * (1 + 1000 / GAME_LIMITS.lastMovesPerRequest));
});

describe('a list of games', () => {
  const ids = async (query) => (await player.get(`/v1/games?${query}`)).items.map(({ id }) => id);

  test('finds the unfinished game that was played last', async () => {
    const older = await start({ card: 'AD' });
    clock.advance(1000);
    const newer = await start({ card: 'AD' });
    clock.advance(1000);
    const untouched = await start();
    clock.advance(1000);
    await older.post('/undo');
    expect(await ids('finished=false')).toEqual([untouched.id, newer.id, older.id]);
    expect(await ids('finished=false&played=true&orderBy=updated')).toEqual([older.id, newer.id]);
    expect([await ids('played=false'), await ids('finished=true')]).toEqual([[untouched.id], []]);
  });

  test('ends a page early once it holds many lastMoves, and goes on from there', async () => {
    const games = [];
    for (let count = 0; count < 3; count++) {
      const game = await start();
      for (let played = 0; played < GAME_LIMITS.lastMovesPerPage / 2; played += 1000)
        await game.post('/moves/batch', { moves: shuttle(1000) });
      await game.post('/restart');
      games.unshift(game.id);
      clock.advance(1000);
    }
    const { items, nextCursor } = await player.get('/v1/games');
    expect([items.map(({ id }) => id), await ids(`cursor=${nextCursor}`)]).toEqual([
      games.slice(0, 2),
      [games[2]],
    ]);
  });
});
