import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { HAS_HAD_A_MOVE } from '../games/game-queries.js';
import { PlayerGames } from '../games/player-games.js';
import { Clock, DAY, MINUTE } from '../../platform/clock.js';
import { statement } from '../../platform/database/statements.js';
import { Log } from '../../platform/log.js';
import { Chores } from '../../platform/chores.js';
import { inBatches } from '../players/player-exports.js';
import { PlayerDirectory } from '../players/player-directory.js';
import { PlayersService } from '../players/players.service.js';
import { TOKEN_LIFETIME } from '../players/tokens.service.js';

const BATCH_ROWS = 1000;
/** How long a guest who never started a game is kept after their last visit. */
const EMPTY_GUEST_GRACE = 7 * DAY;

// By hand for its subqueries. Use moves a token's expiry on, so the expiry tells when the guest was last here.
const IS_IDLE_GUEST = `
  p.kind = 'guest' AND NOT p.erased AND p."createdAt" < :lastVisit
  AND NOT EXISTS (SELECT FROM games game WHERE "playerId" = p.id AND ${HAS_HAD_A_MOVE})
  AND NOT EXISTS (
    SELECT FROM tokens WHERE "playerId" = p.id AND "expiresAt" > CASE
      WHEN EXISTS (SELECT FROM games WHERE "playerId" = p.id) THEN :now::timestamptz
      ELSE :lastVisit::timestamptz + interval '${TOKEN_LIFETIME} ms' END
  )`;

// A repeat of the request that made a trial may give it a new token for a day.
const IS_OLD_TRIAL = `p.kind = 'trial' AND NOT p.erased AND p."createdAt" < :now::timestamptz - interval '2 days'`;
const IS_IDLE = `(${IS_IDLE_GUEST} OR ${IS_OLD_TRIAL})`;

interface Times {
  now: Date;
  lastVisit: Date;
}

// No index can find idle guests, and a search for a batch of them could scan millions. So every player is read.
const nextPlayers = statement<{ id: string; isIdle: boolean }, Times & { after: string }>(`
  SELECT id, ${IS_IDLE} AS "isIdle" FROM players p WHERE id > :after ORDER BY id LIMIT ${BATCH_ROWS}`);

const findIfIdle = statement<object, Times & { id: string }>(
  `SELECT FROM players p WHERE id = :id AND ${IS_IDLE}`,
);

/** Removes erased players, idle guests and old trials, in short transactions so that other requests get their turn. */
@Injectable()
export class ErasureService implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly players: PlayersService,
    private readonly directory: PlayerDirectory,
    private readonly games: PlayerGames,
    private readonly chores: Chores,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  onModuleInit(): void {
    this.chores.schedule({
      name: 'finish-erasures',
      every: 30 * MINUTE,
      run: () => this.finishInterrupted(),
    });
    this.chores.schedule({ name: 'clean-up-guests', every: DAY, run: () => this.removeIdleGuests() });
  }

  /** Removes what `PlayersService.erase` has left. */
  async finish(playerId: string): Promise<void> {
    await this.games.deleteAll(playerId);
    await this.players.removeErased(this.db.manager, playerId);
  }

  async finishInterrupted(): Promise<void> {
    for await (const { id } of this.directory.erased()) await this.finish(id);
  }

  async removeIdleGuests(): Promise<void> {
    const times = { now: this.clock.now(), lastVisit: this.clock.after(-EMPTY_GUEST_GRACE) };
    const players = inBatches((after) => nextPlayers(this.db.manager, { ...times, after }));
    let rows = 0;
    for await (const { id, isIdle } of players) {
      if (!isIdle || !(await this.db.transaction((tx) => this.eraseIfIdle(tx, id, times)))) continue;
      await this.finish(id);
      rows++;
    }
    if (rows > 0) this.log.info('Cleaned up', { table: 'players', rows });
  }

  /** Looks again once it holds the lock, since the guest may have come back. */
  private async eraseIfIdle(tx: EntityManager, id: string, times: Times): Promise<boolean> {
    await this.players.lock(tx, { id });
    const isIdle = (await findIfIdle(tx, { ...times, id })).length > 0;
    if (isIdle) await this.players.erase(tx, id, 'expired');
    return isIdle;
  }
}
