import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type EntityManager, LessThan } from 'typeorm';
import type { GameEntity } from '../games/game.entity.js';
import { GAME_FIRST_MOVED, GAME_HINTED, GAME_WON } from '../games/games.events.js';
import { Chores } from '../../platform/chores.js';
import { Clock } from '../../platform/clock.js';
import { prepared } from '../../platform/database/statements.js';
import { Events } from '../../platform/events.js';
import { digest } from '../../platform/secrets.js';
import { type MergedPlayers, PLAYER_ERASED, PLAYERS_MERGED } from '../players/players.events.js';
import { datesInProgress, dayIn } from '../sites/calendar.js';
import { SitesService } from '../sites/sites.service.js';
import { recountPlayers } from './player-tallies.js';
import { type Count, COUNT_NAMES } from './stats.dto.js';
import { CountedPlayerEntity, PlayerDayEntity, type SiteTallyEntity } from './tally.entity.js';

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

// By hand, to be one statement. What a new date changes depends on no more than the two dates before it.
const addDay = prepared<{ isNew: boolean; earlier: string[] }, PlayerDayEntity>(
  'add-player-day',
  `
  WITH added AS (
    INSERT INTO player_days ("playerHash", date) VALUES (:playerHash, :date) ON CONFLICT DO NOTHING RETURNING date
  )
  SELECT EXISTS (SELECT FROM added) AS "isNew", ARRAY(
    SELECT date FROM player_days WHERE "playerHash" = :playerHash AND date < :date ORDER BY date DESC LIMIT 2
  ) AS earlier`,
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
      const players =
        (await markCounted(tx, game.playerId, key)) && (await countPlayer(tx, game.playerId, key));
      await addToTally(tx, { ...key, ...players, played: 1, dailyPlayed: Number(isDaily(game)) });
    });
    this.events.on(GAME_WON, async (tx, { game }) =>
      addToTally(tx, { ...(await this.keyOf(tx, game)), won: 1, dailyWon: Number(isDaily(game)) }),
    );
    this.events.on(GAME_HINTED, async (tx, { game }) =>
      addToTally(tx, { ...(await this.keyOf(tx, game)), hints: 1 }),
    );
    this.events.on(PLAYERS_MERGED, countAsOne);
    this.events.on(PLAYER_ERASED, (tx, { id }) => tx.delete(PlayerDayEntity, { playerHash: digest(id) }));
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

/** Counts a player who has not played this variant on this date. */
async function countPlayer(tx: EntityManager, playerId: string, { siteId, date }: TallyKey): Promise<Counts> {
  const [{ isNew, earlier }] = await addDay(tx, { playerHash: digest(playerId), date });
  if (isNew) await recountPlayers(tx, siteId, [earlier], [...earlier, date]);
  return { players: 1, returningPlayers: Number(earlier.length > 0) };
}

/** Makes the tallies what they would be if the member had played the guest's games. */
async function countAsOne(tx: EntityManager, { siteId, guestId, memberId }: MergedPlayers): Promise<void> {
  const guest = await historyOf(tx, guestId);
  if (guest.dates.length === 0) return;
  const member = await historyOf(tx, memberId);
  const dates = [...new Set([...guest.dates, ...member.dates])];
  for (const date of guest.dates) await addDay(tx, { playerHash: digest(memberId), date });
  await recountPlayers(tx, siteId, [guest.dates, member.dates], dates);

  const returning = (played: string[], date: string): number => Number(played.some((each) => each < date));
  for (const { date, variant } of member.counted) {
    const returningPlayers = returning(dates, date) - returning(member.dates, date);
    if (returningPlayers > 0) await addToTally(tx, { siteId, date, variant, returningPlayers });
  }
  for (const { date, variant } of guest.counted) {
    const key = { siteId, date, variant };
    const kept = Number(await markCounted(tx, memberId, key));
    const returningPlayers = kept * returning(dates, date) - returning(guest.dates, date);
    await addToTally(tx, { ...key, players: kept - 1, returningPlayers });
  }
}

async function historyOf(
  tx: EntityManager,
  playerId: string,
): Promise<{ dates: string[]; counted: CountedPlayerEntity[] }> {
  const playerHash = digest(playerId);
  const days = await tx.findBy(PlayerDayEntity, { playerHash });
  return {
    dates: days.map(({ date }) => date),
    counted: await tx.findBy(CountedPlayerEntity, { playerHash }),
  };
}
