import { RateCounters } from '../../src/modules/access/rate-counters.js';
import { ErasureService } from '../../src/modules/accounts/erasure.service.js';
import { DAY, HOUR } from '../../src/platform/clock.js';
import { readSettings } from '../../src/platform/settings.js';
import { Chores } from '../../src/platform/chores.js';
import { startServer } from '../../src/server/server.js';
import { freshGame, playAnyMove } from '../support/deployment.js';
import { eventually } from '../support/processes.js';
import { TestClock, useServer } from '../support/server.js';

const clock = new TestClock('2030-01-01T12:00:00Z');
const server = useServer({ clock, worker: false, env: { RATE_LIMITS: 'on' } });

async function cleanUpAfter(milliseconds) {
  clock.advance(milliseconds);
  await server.app.get(Chores).run('clean-up');
  await server.app.get(ErasureService).removeIdleGuests();
}

async function count(table) {
  return (await server.sql(`SELECT count(*)::int FROM ${table}`))[0].count;
}

it('serves no metrics unless METRICS_TOKEN is set', async () => {
  expect((await server.nobody.refusal('GET', '/metrics')).status).toBe(404);
});

it('removes each kind of row when its time is up, and keeps games and deals', async () => {
  const player = await server.nobody.guest();
  const game = await playAnyMove(player.with({ 'idempotency-key': 'one' }), await freshGame(player));
  const hint = await player.post(`/v1/games/${game.id}/hints`);
  await server.sql(`UPDATE hints SET status = 'done' WHERE id = $1`, [hint.id]);
  const pending = await player.post(`/v1/games/${(await freshGame(player)).id}/hints`);
  await server.sql(`INSERT INTO proofs (position, "createdAt") VALUES ('lost', $1)`, [clock.now()]);
  const tables = ['rate_counters', 'idempotency_keys', 'proofs', 'tokens'];
  const inUse = async () => {
    const counts = await Promise.all(tables.map(count));
    return tables.filter((_, index) => counts[index] > 0);
  };

  await cleanUpAfter(0);
  await server.app.get(RateCounters).share();
  expect(await inUse()).toEqual(tables);
  await cleanUpAfter(23 * HOUR);
  expect(await inUse()).toEqual(tables);
  const counters = await server.sql(
    "SELECT DISTINCT split_part(key, ' ', 1) AS rate FROM rate_counters ORDER BY 1",
  );
  expect(counters).toEqual([{ rate: 'games' }, { rate: 'moves' }]);
  expect(await count('hints')).toBe(2);
  await cleanUpAfter(2 * HOUR);
  expect(await inUse()).toEqual(['proofs', 'tokens']);
  expect(await server.sql('SELECT id FROM hints')).toEqual([{ id: pending.id }]);
  await cleanUpAfter(30 * DAY);
  expect(await inUse()).toEqual(['tokens']);
  await cleanUpAfter(60 * DAY);
  expect(await inUse()).toEqual([]);
  expect(await Promise.all(['players', 'games', 'deals'].map(count))).toEqual([1, 2, 2]);
});

it('removes a guest only when it has no games and has been away for a week', async () => {
  const [idle, returning, member] = [
    await server.nobody.guest(),
    await server.nobody.guest(),
    await server.nobody.member(),
  ];
  const survivors = async () => {
    const ids = (await server.sql('SELECT id FROM players')).map(({ id }) => id);
    return [idle, returning, member].filter(({ player }) => ids.includes(player.id));
  };
  await cleanUpAfter(6 * DAY);
  expect(await survivors()).toEqual([idle, returning, member]);
  await returning.get('/v1/players/me');
  await cleanUpAfter(2 * DAY);
  expect(await survivors()).toEqual([returning, member]);
  await cleanUpAfter(6 * DAY);
  expect(await survivors()).toEqual([member]);
});

it('works through a backlog at most 1,000 rows a statement', async () => {
  const players = await count('players');
  await server.sql(`
    INSERT INTO proofs (position, "createdAt") SELECT n, '2000-01-01' FROM generate_series(1, 2500) n;
    INSERT INTO players (id, "siteId", kind, "displayName", "createdAt")
      SELECT gen_random_uuid(), (SELECT id FROM sites), 'guest', 'Guest', '2000-01-01' FROM generate_series(1, 25);
    CREATE TABLE batches (name text, size int);
    CREATE FUNCTION note_batch() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN INSERT INTO batches SELECT TG_TABLE_NAME, count(*) FROM gone; RETURN NULL; END';
    CREATE TRIGGER noted AFTER DELETE ON proofs REFERENCING OLD TABLE AS gone EXECUTE FUNCTION note_batch();
    CREATE TRIGGER noted AFTER DELETE ON players REFERENCING OLD TABLE AS gone EXECUTE FUNCTION note_batch();
  `);
  await cleanUpAfter(0);
  const batches = await server.sql(
    'SELECT name, sum(size)::int, max(size) <= 1000 AS small FROM batches GROUP BY 1 ORDER BY 1',
  );
  expect(batches).toEqual([
    { name: 'players', sum: 25, small: true },
    { name: 'proofs', sum: 2500, small: true },
  ]);
  expect(await count('players')).toBe(players);
});

it('is run by a worker, unasked', async () => {
  const { player } = await server.nobody.guest();
  clock.advance(100 * DAY);
  const worker = await startServer({ settings: readSettings(server.env), api: false, worker: true, clock });
  try {
    await eventually(async () => (await count('tokens')) === 0);
    await eventually(async () => (await count(`players WHERE id = '${player.id}'`)) === 0);
  } finally {
    await worker.stop();
  }
  expect(await count('games')).toBe(2);
});
