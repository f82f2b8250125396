// The baseline: Fastify and pg doing the least that a move needs, with no rules and no authentication.
import { fastify } from 'fastify';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 10 });
await pool.query(`
  CREATE TABLE bare_games (id uuid PRIMARY KEY DEFAULT gen_random_uuid(), version integer NOT NULL, board json NOT NULL);
  CREATE TABLE bare_moves (game uuid, ply integer, card text NOT NULL, PRIMARY KEY (game, ply))`);

const MOVE = `
  WITH saved AS (UPDATE bare_games SET version = version + 1, board = $3 WHERE id = $1 AND version = $2 RETURNING *)
  INSERT INTO bare_moves SELECT id, version, $4 FROM saved`;

const app = fastify();

app.post('/games', async ({ body }) => {
  const { rows } = await pool.query('INSERT INTO bare_games (version, board) VALUES (0, $1) RETURNING id', [
    body,
  ]);
  return rows[0];
});

app.post<{ Params: { id: string }; Body: { card: string } }>('/games/:id/moves', async ({ params, body }) => {
  const [game] = (await pool.query('SELECT * FROM bare_games WHERE id = $1', [params.id])).rows;
  await pool.query(MOVE, [game.id, game.version, game.board, body.card]);
  return game;
});

const url = await app.listen({ host: '127.0.0.1', port: 0 });
console.log(JSON.stringify({ msg: 'The baseline is ready', url }));
