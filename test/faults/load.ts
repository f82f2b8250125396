import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { replay } from '../../src/core/families/play.js';
import { VARIANTS } from '../../src/core/families/variants.js';
import { logLength, readLog } from '../../src/modules/games/move-log.js';
import { eventually } from '../support/processes.js';

const PLAYERS = 6;
const MOVES_PER_GAME = 12;
const PAUSE_MS = 50;
/** Longer than this is a hang. The server gives up on a connection after 4 s and on a query after 8 s. */
const PATIENCE_MS = 25_000;

/** Players who keep playing through a fault, and write down everything that a server acknowledged. */
export class Load {
  /** The moves of each game, by its id. */
  readonly games = new Map<string, object[]>();
  readonly hints = new Set<string>();
  /** The server of each request that got 503, and of each whose connection failed. */
  readonly unavailable: string[] = [];
  readonly dropped: string[] = [];
  moves = 0;
  private readonly players: Promise<unknown>[];
  private failure?: Error;
  private isStopping = false;
  private requests = 0;

  /** Requests go to each of `servers` in turn, as through a load balancer with no health check. */
  constructor(private readonly servers: () => string[]) {
    this.players = Array.from({ length: PLAYERS }, () =>
      this.play().catch((error) => (this.failure ??= error)),
    );
  }

  async until(condition: () => unknown) {
    await eventually(() => this.failure ?? condition());
    if (this.failure) throw this.failure;
  }

  /** Resolves when more moves have been played and more hints accepted. */
  progress({ moves = 40, hints = 2 } = {}) {
    const goal = { moves: this.moves + moves, hints: this.hints.size + hints };
    return this.until(() => this.moves >= goal.moves && this.hints.size >= goal.hints);
  }

  /** Lets each request in flight get its answer, so that what was acknowledged is all that was played. */
  async stop() {
    this.isStopping = true;
    await Promise.all(this.players);
    if (this.failure) throw this.failure;
  }

  private async play() {
    const { token } = await this.send('', 'POST', '/v1/players');
    let hint;
    while (!this.isStopping) {
      let game = await this.send(token, 'POST', '/v1/games', {
        variant: 'fastness',
        settings: { autoplay: false },
      });
      const played = [];
      this.games.set(game.id, played);
      while (!this.isStopping && game.status === 'playing' && played.length < MOVES_PER_GAME) {
        const { card, to } = game.legalMoves[this.moves % game.legalMoves.length];
        game = await this.send(token, 'POST', `/v1/games/${game.id}/moves`, { card, to });
        played.push({ card, to });
        this.moves++;
        await sleep(PAUSE_MS);
      }
      // One at a time, so that a queue that is down does not take a player to the limit of pending jobs.
      const latest = hint && (await this.send(token, 'GET', `/v1/hints/${hint.id}`));
      if (latest?.status === 'queued' || latest?.status === 'running') continue;
      hint = await this.send(token, 'POST', `/v1/games/${game.id}/hints`);
      this.hints.add(hint.id);
    }
  }

  /** Retries under one Idempotency-Key, as a careful client does. Any refusal but 503 is a failure. */
  private async send(token, method, path, body?): Promise<any> {
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
      'idempotency-key': randomUUID(),
    };
    for (const deadline = Date.now() + 4 * PATIENCE_MS; Date.now() < deadline; await sleep(PAUSE_MS)) {
      const servers = this.servers();
      const server = servers[this.requests++ % servers.length];
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const answer = await fetch(server + path, { method, headers, body: JSON.stringify(body), signal })
        .then(async (response) => ({ response, text: await response.text() }))
        .catch(() => null);
      if (signal.aborted) throw new Error(`${method} ${path} hung.`);
      if (!answer) this.dropped.push(server);
      else if (answer.response.ok) return JSON.parse(answer.text);
      else if (answer.response.status === 503 && answer.response.headers.has('retry-after'))
        this.unavailable.push(server);
      else throw new Error(`${method} ${path}: ${answer.response.status} ${answer.text}`);
    }
    throw new Error(`${method} ${path} was never served.`);
  }
}

/** Holds the database to what the players were told. */
export async function audit(load: Load, sql) {
  await load.stop();
  const rows = await sql(
    `SELECT g.*, a."archivedMoves", d.state AS start
       FROM games g JOIN deals d ON d.id = g."dealId" LEFT JOIN game_archives a ON a."gameId" = g.id
       WHERE g."playerId" IN (SELECT "playerId" FROM games WHERE id = ANY ($1))`,
    [[...load.games.keys()]],
  );
  const games = rows.map((game) => ({
    ...game,
    log: readLog(game, 0, logLength(game)).map(({ card, to }) => ({ card, to })),
  }));
  expect(new Map(games.map(({ id, log }) => [id, log]))).toEqual(load.games);
  for (const { variant, version, start, log, state } of games) {
    expect(version).toBe(log.length);
    expect(replay(VARIANTS[variant], start, log)).toMatchObject({ ok: true, value: { state } });
  }

  const statuses = async () =>
    (await sql('SELECT status FROM hints WHERE id = ANY ($1)', [[...load.hints]])).map(
      ({ status }) => status,
    );
  await eventually(async () =>
    (await statuses()).every((status) => status === 'done' || status === 'failed'),
  );
  expect(await statuses()).toEqual([...load.hints].map(() => 'done'));
}
