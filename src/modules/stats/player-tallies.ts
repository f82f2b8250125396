// Counts the distinct players of any range of dates without reading them. Each date on which a player played is tallied
// under the next on which they did. Of their dates in a range, exactly one has its next beyond the range.
import { Any, Between, type EntityManager, MoreThan } from 'typeorm';
import { prepared } from '../../platform/database/statements.js';
import type { DateRange, PlayerCounts } from './stats.dto.js';
import { PlayerTallyEntity } from './tally.entity.js';

type Tally = Omit<PlayerTallyEntity, 'id' | 'siteId'>;

/** The `nextDate` of those who have not come back. It sorts after every date. */
const NEVER = 'never';
/** The `nextDate` under which all of a date's players are counted once more. It sorts before every date. */
const WHENEVER = '';

// By hand, to be one statement that never waits, as a site's other tallies are.
const addToTallies = prepared<never, { siteId: string; changes: string }>(
  'add-to-player-tallies',
  `
  INSERT INTO player_tallies AS t (id, "siteId", date, "nextDate", players, "returningPlayers")
  SELECT coalesce(free.id, gen_random_uuid()), :siteId, c.*
  FROM json_to_recordset(:changes) AS c (date text, "nextDate" text, players int, "returningPlayers" int)
  LEFT JOIN LATERAL (
    SELECT id FROM player_tallies WHERE "siteId" = :siteId AND "nextDate" = c."nextDate" AND date = c.date
    LIMIT 1 FOR UPDATE SKIP LOCKED
  ) free ON true
  ON CONFLICT (id) DO UPDATE
  SET players = t.players + excluded.players, "returningPlayers" = t."returningPlayers" + excluded."returningPlayers"`,
);

/** Replaces the players who played on each list of dates in `before` with one who played on those of `after`. */
export async function recountPlayers(
  tx: EntityManager,
  siteId: string,
  before: string[][],
  after: string[],
): Promise<void> {
  const sums = new Map<string, Tally>();
  for (const tally of [...before.flatMap((dates) => talliesOf(dates, -1)), ...talliesOf(after, 1)]) {
    const key = `${tally.date} ${tally.nextDate}`;
    const { players = 0, returningPlayers = 0 } = sums.get(key) ?? {};
    sums.set(key, {
      ...tally,
      players: players + tally.players,
      returningPlayers: returningPlayers + tally.returningPlayers,
    });
  }
  const changes = [...sums.values()].filter(
    ({ players, returningPlayers }) => players !== 0 || returningPlayers !== 0,
  );
  await addToTallies(tx, { siteId, changes: JSON.stringify(changes) });
}

/** A player is a returning one on each date but their first. */
function talliesOf(dates: string[], players: number): Tally[] {
  return dates.toSorted().flatMap((date, index, sorted) =>
    [WHENEVER, sorted[index + 1] ?? NEVER].map((nextDate) => ({
      date,
      nextDate,
      players,
      returningPlayers: index > 0 ? players : 0,
    })),
  );
}

const SUMS = [
  'coalesce(sum(players), 0)::int AS players',
  'coalesce(sum("returningPlayers"), 0)::int AS "returningPlayers"',
];

export async function playersOfRange(
  tx: EntityManager,
  siteId: string,
  { from = '0000-01-01', to = '9999-12-31' }: DateRange,
): Promise<PlayerCounts> {
  const lastInRange = { siteId, date: Between(from, to), nextDate: MoreThan(to) };
  return (await tx
    .createQueryBuilder(PlayerTallyEntity, 'tally')
    .select(SUMS)
    .where(lastInRange)
    .getRawOne())!;
}

export async function playersOfDates(
  tx: EntityManager,
  siteId: string,
  dates: string[],
): Promise<Map<string, PlayerCounts>> {
  const rows = await tx
    .createQueryBuilder(PlayerTallyEntity, 'tally')
    .select(['date', ...SUMS])
    .where({ siteId, nextDate: WHENEVER, date: Any(dates) })
    .groupBy('date')
    .getRawMany<PlayerCounts & { date: string }>();
  return new Map(rows.map(({ date, ...counts }) => [date, counts]));
}
