import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MIGRATIONS } from '../../migrations/index.js';
import { endOf, freshGame, playAnyMove, useDeployment } from '../support/deployment.js';
import { createInstallation, describeOnServer } from '../support/installation.js';
import { castellan, eventually } from '../support/processes.js';

const describeEmbedded = process.env.TEST_DATABASE_URL ? describe.skip : describe;

/** A raw connection, which gathers what it is sent until the server closes it. */
async function openSocket(url) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  await once(socket, 'connect');
  const connection = { socket, received: '', closed: once(socket, 'close') };
  socket.on('data', (chunk) => (connection.received += chunk));
  return connection;
}

/** Sends all but the body. The server's "100 Continue" shows that it has taken the request on. */
async function beginPost(client, path, body) {
  const connection = await openSocket(client.url);
  const json = JSON.stringify(body);
  const head = [
    `POST ${path} HTTP/1.1`,
    'Host: test',
    `Authorization: Bearer ${client.token}`,
    'Content-Type: application/json',
    `Content-Length: ${json.length}`,
    'Expect: 100-continue',
  ];
  connection.socket.write(`${head.join('\r\n')}\r\n\r\n`);
  await eventually(() => connection.received.includes('100 Continue'));
  return {
    sendBody: () => connection.socket.write(json),
    response: connection.closed.then(() => {
      const [, headers, text] = connection.received.split('\r\n\r\n');
      return { headers, body: text && JSON.parse(text) };
    }),
  };
}

describe('a server that is stopped and started again', () => {
  const deployment = useDeployment();
  let server;
  beforeAll(async () => (server = await deployment.start(['serve'])));

  async function hintInMidSearch(player) {
    deployment.solver.inject('hold', 'advise');
    const hint = await player.post(`/v1/games/${(await freshGame(player)).id}/hints`);
    await eventually(() => deployment.solver.started('advise').length);
    return hint;
  }

  it('keeps its moves, its hints and its daily board through kill -9', async () => {
    let player = await server.nobody.guest();
    const daily = await player.get('/v1/daily/fastness');
    const running = await hintInMidSearch(player);
    const queued = await player.post(`/v1/games/${(await freshGame(player)).id}/hints`);
    let game = await freshGame(player);
    for (let moves = 0; moves < 2; moves++) game = await playAnyMove(player, game);
    await server.kill('SIGKILL');

    deployment.solver.clear();
    server = await deployment.start(['serve']);
    player = player.at(server.url);
    expect(await player.get(`/v1/games/${game.id}`)).toEqual(game);
    expect((await player.get(`/v1/daily/fastness?date=${daily.date}`)).deal).toEqual(daily.deal);
    for (const hint of [running, queued]) {
      expect(await endOf(player, hint)).toMatchObject({ status: 'done', verdict: 'winnable' });
    }
  });

  it('drains its requests and hands its jobs back on SIGTERM', async () => {
    const player = await server.nobody.guest();
    const hint = await hintInMidSearch(player);
    const [game, otherGame] = [await freshGame(player), await freshGame(player)];

    const silent = await openSocket(server.url);
    const keptAlive = await openSocket(server.url);
    keptAlive.socket.write('GET /health/live HTTP/1.1\r\nHost: test\r\n\r\n');
    await eventually(() => keptAlive.received.includes('"ok"'));
    const watcher = player.subscribe(`subscription { gameUpdated(id: "${hint.gameId}") { version } }`);
    await watcher.next();
    const longPoll = await beginPost(player, `/v1/games/${hint.gameId}/hints?wait=25`, {});
    longPoll.sendBody();
    const restMove = await beginPost(player, `/v1/games/${game.id}/moves`, game.legalMoves[0]);
    const graphqlRead = await beginPost(player, '/graphql', {
      query: `{ game(id: "${otherGame.id}") { id } }`,
    });

    const exited = server.kill('SIGTERM');
    // The long poll and the idle connection go at once, while the other two requests hold the server up.
    expect((await longPoll.response).body).toMatchObject({ id: hint.id, verdict: null });
    await keptAlive.closed;
    await expect(openSocket(server.url)).rejects.toMatchObject({ code: 'ECONNREFUSED' });
    restMove.sendBody();
    graphqlRead.sendBody();
    expect(await restMove.response).toMatchObject({
      headers: expect.stringMatching(/200 OK.*connection: close/is),
      body: { moveCount: 1 },
    });
    expect((await graphqlRead.response).body).toEqual({ data: { game: { id: otherGame.id } } });
    // "Going away" makes a client subscribe again elsewhere. A completed subscription would not.
    expect(await watcher.next()).toMatchObject({ errors: { code: 1001 } });
    await silent.closed;
    expect(await exited).toBe(0);
    expect(server.log.filter(({ level }) => level === 'warn' || level === 'error')).toEqual([]);
    expect(server.log.at(-1).msg).toBe('Stopped');

    server = await deployment.start(['serve', '--no-worker']);
    const handedBack = await deployment.sql('SELECT key AS id, slot FROM jobs WHERE requester IS NOT NULL');
    expect(handedBack).toEqual([{ id: hint.id, slot: null }]);
    expect((await player.at(server.url).get(`/v1/hints/${hint.id}`)).status).toBe('queued');
    deployment.solver.clear();
    const worker = await deployment.start(['worker']);
    expect(await endOf(player.at(server.url), hint)).toMatchObject({ status: 'done' });
    expect(await worker.kill('SIGINT')).toBe(0);
  });

  describeEmbedded('on the embedded database', () => {
    it('refuses a second server on its DATA_DIR', async () => {
      const { code, stderr } = await castellan(['serve'], deployment.env);
      expect(code).toBe(1);
      expect(stderr).toContain(
        `${deployment.env.DATA_DIR} cannot be opened: another Castellan process is using it`,
      );
      expect(await server.nobody.get('/health/ready')).toEqual({ status: 'ok' });
    });
  });
});

describe('simultaneous starts on an empty database', () => {
  describeEmbedded('on the embedded database', () => {
    it('migrate once', async () => {
      const env = { DATA_DIR: mkdtempSync(join(tmpdir(), 'castellan-test-')) };
      try {
        const runs = await Promise.all([1, 2, 3].map(() => castellan(['migrate'], env)));
        expect(runs.map(({ code, stderr }) => [code, stderr])).toEqual(runs.map(() => [0, '']));
        expect(runs.filter(({ stdout }) => stdout.startsWith('Applied CreateSchema'))).toHaveLength(1);
      } finally {
        rmSync(env.DATA_DIR, { recursive: true });
      }
    });
  });

  describeOnServer('on a server', () => {
    const deployment = useDeployment(() => createInstallation({ migrated: false }));

    it('migrate once, and all become ready', async () => {
      const commands = [['serve', '--no-worker'], ['serve', '--no-worker'], ['worker'], ['worker']];
      const processes = await Promise.all(commands.map((args) => deployment.start(args)));
      const migrated = processes.flatMap(({ log }) => log.filter(({ msg }) => msg === 'Migrated'));
      expect(migrated).toHaveLength(MIGRATIONS.length);
      expect(await deployment.sql('SELECT FROM migrations')).toHaveLength(MIGRATIONS.length);
    });
  });
});

describe('a start that cannot succeed', () => {
  it('names each bad setting, and never its value', async () => {
    const env = { PORT: '80a', DATABASE_URL: 'mysql://user:hunter2@127.0.0.1/db' };
    const { code, stderr } = await castellan(['serve'], env);
    expect(code).toBe(1);
    expect(stderr).toMatch(/^castellan: PORT must be a whole number.*\nDATABASE_URL must be a URL/);
    expect(stderr).not.toContain('hunter2');
  });

  describeOnServer('on a server', () => {
    it('says that the password is wrong without showing it', async () => {
      const url = Object.assign(new URL(process.env.TEST_DATABASE_URL), { password: 'hunter2' });
      const { code, stderr } = await castellan(['worker'], { DATABASE_URL: url.href });
      expect(code).toBe(1);
      expect(stderr).toMatch(/password authentication failed.*Check DATABASE_URL/);
      expect(stderr).not.toContain('hunter2');
    });
  });
});
