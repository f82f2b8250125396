import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { statement } from '../../platform/database/statements.js';
import { Events } from '../../platform/events.js';
import { lockGame } from '../games/game-store.js';
import { GUEST_REGISTERED, type MergedPlayers, PLAYERS_MERGED } from '../players/players.events.js';
import { PlayersService } from '../players/players.service.js';
import { dayIn } from '../sites/calendar.js';
import { hashExternalId } from '../sites/external-id-hash.js';
import { SitesService } from '../sites/sites.service.js';
import { isUnspentSql } from './attempts.service.js';
import { AttemptEntity } from './contest.entity.js';
import { GUEST_WIN_RANKED } from './contests.events.js';
import { Referee } from './referee.js';

// Not an UPDATE, which would fail if the member has an attempt of their own, or is starting one at this moment.
const handOver = statement<
  Pick<AttemptEntity, 'gameId' | 'isRankable'>,
  MergedPlayers & { today: string; userHash: string | null }
>(`
  WITH given AS (DELETE FROM attempts WHERE "playerId" = :guestId AND NOT "isRankable" RETURNING *)
  INSERT INTO attempts ("gameId", "contestId", "playerId", deadline, "isRankable")
  SELECT "gameId", c.id, :memberId, deadline, c.date = :today AND ${isUnspentSql('c.id')}
  FROM given JOIN contests c ON c.id = "contestId" ON CONFLICT DO NOTHING RETURNING "gameId", "isRankable"`);

/** Makes a guest's dailies the attempts of the member whom they sign in as, and lets today's play for a rank. */
@Injectable()
export class GuestAttempts implements OnModuleInit {
  constructor(
    private readonly referee: Referee,
    private readonly players: PlayersService,
    private readonly sites: SitesService,
    private readonly events: Events,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(GUEST_REGISTERED, (tx, { siteId, id }) =>
      this.claim(tx, { siteId, guestId: id, memberId: id }),
    );
    // By then the games are the member's.
    this.events.after(PLAYERS_MERGED, (tx, players) => this.claim(tx, players));
  }

  private async claim(tx: EntityManager, players: MergedPlayers): Promise<void> {
    const { siteId, guestId, memberId } = players;
    if (!(await tx.existsBy(AttemptEntity, { playerId: guestId, isRankable: false }))) return;
    const { externalId } = (await this.players.lock(tx, { id: memberId }, 'for_key_share'))!;
    const userHash = externalId && (await hashExternalId(tx, siteId, externalId));
    const today = dayIn((await this.sites.get(siteId, tx)).timeZone, this.clock.now()).date;
    const attempts = await handOver(tx, { ...players, today, userHash });
    for (const { gameId } of attempts.filter(({ isRankable }) => isRankable)) await this.enter(tx, gameId);
  }

  /** A winning move is either seen here, or waits for the sign-in and then ranks itself. */
  private async enter(tx: EntityManager, gameId: string): Promise<void> {
    const game = (await lockGame(tx, gameId))!;
    await this.referee.enterLate(tx, game);
    if (game.ranked) await this.events.emit(tx, GUEST_WIN_RANKED, { game });
  }
}
