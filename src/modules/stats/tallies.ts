import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type EntityManager, LessThan } from 'typeorm';
import type { GameEntity } from '../games/game.entity.js';
import { GAME_FIRST_MOVED, GAME_HINTED, GAME_WON } from '../games/games.events.js';
import { Chores } from '../../platform/chores.js';
import { Clock } from '../../platform/clock.js';
import { prepared } from '../../platform/database/statements.js';
import { Events } from '../../platform/events.js';
import { digest } from '../../platform/secrets.js';
import { type MergedPlayers, PLAYERS_MERGED } from '../players/players.events.js';
import { datesInProgress, dayIn } from '../sites/calendar.js';
import { SitesService } from '../sites/sites.service.js';
import { type Count, COUNT_NAMES } from './stats.dto.js';
import { CountedPlayerEntity, type SiteTallyEntity } from './tally.entity.js';

type TallyKey = Pick<SiteTallyEntity, 'siteId' | 'date' | 'variant'>;
type Counts = Partial<Record<Count, number>>;

const eachCount = (sql: (name: Count) => string): string => COUNT_NAMES.map(sql).join(', ');

// By hand, to be one statement. It adds to a row that no other transaction holds, or else starts one. So it never
// waits, and a date and variant have only as many rows as were ever written at the same moment.
const addToTally = prepared<never, TallyKey & Counts>(
  'add-to-tally',
  `
  WITH added AS (
    UPDATE site_tallies SET ${eachCount((name) => `"${name}" = "${name}" + coalesce(:${name}, 0)`)}
    WHERE id = (
      SELECT id FROM site_tallies WHERE "siteId" = :siteId AND date = :date AND variant = :variant
      LIMIT 1 FOR UPDATE SKIP LOCKED
    ) RETURNING id
  )
  INSERT INTO site_tallies (id, "siteId", date, variant, ${eachCount((name) => `"${name}"`)})
  SELECT gen_random_uuid(), :siteId, :date, :variant, ${eachCount((name) => `coalesce(:${name}, 0)`)}
  WHERE NOT EXISTS (SELECT FROM added)`,
);

/** Keeps each site's running totals, in the transactions of what they count. Deleting a player leaves them as they are. */
@Injectable()
export class Tallies implements OnModuleInit {
  constructor(
    private readonly sites: SitesService,
    private readonly events: Events,
    private readonly chores: Chores,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(GAME_FIRST_MOVED, async (tx, { game }) => {
      const key = await this.keyOf(tx, game);
      const players = Number(await markCounted(tx, game.playerId, key));
      await addToTally(tx, { ...key, players, played: 1, dailyPlayed: Number(isDaily(game)) });
    });
    this.events.on(GAME_WON, async (tx, { game }) =>
      addToTally(tx, { ...(await this.keyOf(tx, game)), won: 1, dailyWon: Number(isDaily(game)) }),
    );
    this.events.on(GAME_HINTED, async (tx, { game }) =>
      addToTally(tx, { ...(await this.keyOf(tx, game)), hints: 1 }),
    );
    this.events.on(PLAYERS_MERGED, countAsOne);
    this.chores.cleanUp(CountedPlayerEntity, (now) => ({ date: LessThan(datesInProgress(now).earliest) }));
  }

  private async keyOf(tx: EntityManager, { siteId, variant }: GameEntity): Promise<TallyKey> {
    const { timeZone } = await this.sites.get(siteId, tx);
    return { siteId, date: dayIn(timeZone, this.clock.now()).date, variant };
  }
}

function isDaily(game: GameEntity): boolean {
  return game.dailyDate !== null;
}

/** False if the player had been counted already. */
async function markCounted(
  tx: EntityManager,
  playerId: string,
  { date, variant }: TallyKey,
): Promise<boolean> {
  const insert = tx
    .createQueryBuilder()
    .insert()
    .into(CountedPlayerEntity)
    .values({ playerHash: digest(playerId), date, variant });
  const { raw } = await insert.orIgnore().returning('date').execute();
  return raw.length > 0;
}

async function countAsOne(tx: EntityManager, { siteId, guestId, memberId }: MergedPlayers): Promise<void> {
  for (const { date, variant } of await tx.findBy(CountedPlayerEntity, { playerHash: digest(guestId) })) {
    const key = { siteId, date, variant };
    if (!(await markCounted(tx, memberId, key))) await addToTally(tx, { ...key, players: -1 });
  }
}
