import { DataSource } from 'typeorm';
import { poolOf } from '../../src/platform/database/statements.js';
import { atOnce, tally } from '../support/outcomes.js';
import { useServer } from '../support/server.js';

const server = useServer({ env: { DATABASE_POOL_SIZE: '2' }, worker: false });
const newGuest = () => server.nobody.send('POST', '/v1/players');
const countPlayers = async () => (await server.sql('SELECT FROM players')).length;

test('with its pool taken, a server stays ready, refuses what it cannot begin and finishes the rest', async () => {
  const pool = poolOf(server.app.get(DataSource));
  const taken = await atOnce(2, () => pool.connect());
  const sent = Array.from({ length: 80 }, newGuest);
  try {
    expect(await server.nobody.get('/health/ready')).toEqual({ status: 'ok' });
    expect(await Promise.race(sent)).toMatchObject({
      status: 503,
      headers: { 'retry-after': '2' },
      body: { code: 'UNAVAILABLE', detail: expect.stringContaining('too busy') },
    });
  } finally {
    for (const connection of taken) connection.release();
  }
  const responses = await Promise.all(sent);
  const statuses = tally(responses.map(({ status }) => status));
  expect(Object.keys(statuses)).toEqual(['201', '503']);
  expect(await countPlayers()).toBe(statuses[201]);
  for (const { body } of responses.filter(({ status }) => status === 503))
    expect(body.detail).toContain('too busy');
  expect((await newGuest()).status).toBe(201);
});
