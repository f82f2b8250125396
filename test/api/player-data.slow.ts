import { once } from 'node:events';
import { get } from 'node:http';
import { json } from 'node:stream/consumers';
import { DataSource } from 'typeorm';
import { ErasureService } from '../../src/modules/accounts/erasure.service.js';
import { DAY } from '../../src/platform/clock.js';
import { PlayersService } from '../../src/modules/players/players.service.js';
import { shuttle } from '../support/boards.js';
import { atOnce, restOutcome } from '../support/outcomes.js';
import { rowsMentioning } from '../support/rows.js';
import { TestClock, useServer } from '../support/server.js';

const clock = new TestClock('2030-06-10T12:00:00Z');
const server = useServer({ clock, worker: false, env: { DATABASE_POOL_SIZE: '2' } });

async function play(player, moves = 0) {
  const game = await player.post('/v1/games', { variant: 'streets-and-alleys', number: 4 });
  return moves > 0 ? player.post(`/v1/games/${game.id}/moves/batch`, { moves: shuttle(moves) }) : game;
}

/** Gives the player `count` games in all, each a copy of one with 100 moves. */
async function storeGames(player, count) {
  const { id } = await play(player, 100);
  await server.sql(
    `INSERT INTO games SELECT copy.* FROM games, generate_series(2, $2) n,
       LATERAL json_populate_record(games, json_build_object('id', md5($1 || n))) copy WHERE games.id = $1::text::uuid`,
    [id, count],
  );
}

const gameCount = async ({ player }) =>
  (await server.sql('SELECT count(*)::int FROM games WHERE "playerId" = $1', [player.id]))[0].count;

describe('an export', () => {
  test("has the player's account, games, moves and hints, and no secret or other player", async () => {
    const [member, stranger] = [await server.nobody.member('Ada'), await server.nobody.guest()];
    const foreign = await play(stranger, 1);
    const long = await play(member, 300);
    await member.post(`/v1/games/${long.id}/undo`, { steps: 2 });
    const hint = await member.post(`/v1/games/${long.id}/hints`);
    clock.advance(1);
    const untouched = await play(member);

    const { body, text, headers } = await member.send('GET', '/v1/players/me/export');
    expect(body).toMatchObject({
      exportedAt: clock.now().toISOString(),
      player: { ...member.player, username: 'ada', siteId: 'default' },
      tokens: [{ expiresAt: expect.any(String) }],
      games: [
        { id: long.id, moveCount: 298, moves: shuttle(298), undoneMoves: shuttle(2) },
        { id: untouched.id, board: untouched.board, moves: [] },
      ],
      hints: [{ id: hint.id, gameId: long.id }],
    });
    expect(text).not.toMatch(new RegExp(['scrypt', '"hash"', member.token, foreign.id].join('|')));
    expect(headers['content-disposition']).toMatch(/^attachment/);
  });

  test('holds no connection for a reader who stops, and arrives whole when they go on', async () => {
    const hoarder = await server.nobody.guest();
    await storeGames(hoarder, 2000);
    const open = async () =>
      (await once(get(`${server.url}/v1/players/me/export`, { headers: hoarder.headers }), 'response'))[0];
    // More readers than the pool has connections, each with more to read than a socket can buffer.
    const [patient, ...impatient] = await atOnce(3, open);

    expect((await play(await server.nobody.guest(), 1)).moveCount).toBe(1);
    for (const response of impatient) response.destroy();
    const { games }: any = await json(patient);
    expect(new Set(games.map(({ id }) => id)).size).toBe(2000);
  });
});

describe('deleting a player', () => {
  test('with 10,000 games goes in small steps, between which others play', async () => {
    const [hoarder, bystander] = [await server.nobody.guest(), await server.nobody.guest()];
    await storeGames(hoarder, 10_000);
    const progress = { isDone: false, counts: new Set() };
    const deletion = hoarder.call('DELETE', '/v1/players/me').finally(() => (progress.isDone = true));
    while (!progress.isDone) {
      await play(bystander, 1);
      progress.counts.add(await gameCount(hoarder));
    }
    await deletion;
    expect([...progress.counts].filter((count: any) => count > 0 && count < 10_000)).not.toEqual([]);
    expect(await rowsMentioning(server, [hoarder.player.id])).toEqual([]);
  });

  test('is final from its first step, and a worker finishes one that was interrupted', async () => {
    const site = await server.createSite();
    const user = await site.server.user('interrupted');
    await play(user, 1);
    await server.app
      .get(DataSource)
      .transaction((tx) => server.app.get(PlayersService).erase(tx, user.player.id, 'deleted'));

    expect(restOutcome(await user.send('GET', '/v1/players/me'))).toBe('UNAUTHENTICATED');
    expect(restOutcome(await site.server.send('GET', `/v1/players/${user.player.id}`))).toBe('NOT_FOUND');
    expect((await site.server.get('/v1/players')).items).toEqual([]);
    expect(await rowsMentioning(server, ['interrupted'])).toEqual([]);
    await server.app.get(ErasureService).finishInterrupted();
    expect(await rowsMentioning(server, [user.player.id])).toEqual([]);
  });
});

test('a guest who never made a move goes, with their games, once their token has expired', async () => {
  const [onlooker, returning, undoer] = await atOnce(3, () => server.nobody.guest());
  const member = await (await server.createSite()).server.user();
  const [untouched] = [await play(onlooker), await play(returning), await play(member)];
  await undoer.post(`/v1/games/${(await play(undoer, 1)).id}/undo`);
  const gamesAfter = async (days) => {
    clock.advance(days * DAY);
    await server.app.get(ErasureService).removeIdleGuests();
    return Promise.all([onlooker, returning, undoer, member].map(gameCount));
  };

  expect(await gamesAfter(89)).toEqual([1, 1, 1, 1]);
  await returning.get('/v1/players/me');
  expect(await gamesAfter(1)).toEqual([0, 1, 1, 1]);
  expect(await rowsMentioning(server, [onlooker.player.id, untouched.id])).toEqual([]);
  expect(await gamesAfter(90)).toEqual([0, 0, 1, 1]);
  expect((await server.nobody.get(`/v1/deals/${untouched.dealId}`)).number).toBe(4);
});
