// Counts the distinct players of any range of dates without reading them. Each date on which a player played adds one
// at that date, and takes one away over the span back to their previous date. So the spans that lie within a range
// add up to one for each player who played in it.
import { Between, type EntityManager } from 'typeorm';
import { prepared } from '../../platform/database/statements.js';
import type { DateRange, PlayerCounts } from './stats.dto.js';
import { PlayerTallyEntity } from './tally.entity.js';

type Span = Omit<PlayerTallyEntity, 'id' | 'siteId'>;

// By hand, to be one statement that never waits, as a site's other tallies are.
const addSpan = prepared<never, Span & { siteId: string }>(
  'add-to-player-tally',
  `
  WITH added AS (
    UPDATE player_tallies SET players = players + :players, "returningPlayers" = "returningPlayers" + :returningPlayers
    WHERE id = (
      SELECT id FROM player_tallies WHERE "siteId" = :siteId AND "firstDate" = :firstDate AND "lastDate" = :lastDate
      LIMIT 1 FOR UPDATE SKIP LOCKED
    ) RETURNING id
  )
  INSERT INTO player_tallies (id, "siteId", "firstDate", "lastDate", players, "returningPlayers")
  SELECT gen_random_uuid(), :siteId, :firstDate, :lastDate, :players, :returningPlayers
  WHERE NOT EXISTS (SELECT FROM added)`,
);

/** Replaces the players who played on each list of dates in `before` with one who played on those of `after`. */
export async function recountPlayers(
  tx: EntityManager,
  siteId: string,
  before: string[][],
  after: string[],
): Promise<void> {
  const changes = new Map<string, Span>();
  for (const span of [...before.flatMap((dates) => spansOf(dates, -1)), ...spansOf(after, 1)]) {
    const key = `${span.firstDate} ${span.lastDate}`;
    const { players = 0, returningPlayers = 0 } = changes.get(key) ?? {};
    changes.set(key, {
      ...span,
      players: players + span.players,
      returningPlayers: returningPlayers + span.returningPlayers,
    });
  }
  for (const span of changes.values())
    if (span.players !== 0 || span.returningPlayers !== 0) await addSpan(tx, { siteId, ...span });
}

/** A player is a returning one on each date but their first. */
function spansOf(dates: string[], weight: number): Span[] {
  return dates.toSorted().flatMap((lastDate, index, sorted) => {
    const from = (first: number, players: number): Span => ({
      firstDate: sorted[first],
      lastDate,
      players,
      returningPlayers: first > 0 ? players : 0,
    });
    return index === 0 ? [from(index, weight)] : [from(index, weight), from(index - 1, -weight)];
  });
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
  const within = { siteId, firstDate: Between(from, to), lastDate: Between(from, to) };
  return (await tx.createQueryBuilder(PlayerTallyEntity, 'tally').select(SUMS).where(within).getRawOne())!;
}

export async function playersOfDates(
  tx: EntityManager,
  siteId: string,
  dates: string[],
): Promise<Map<string, PlayerCounts>> {
  const rows = await tx
    .createQueryBuilder(PlayerTallyEntity, 'tally')
    .select(['"firstDate" AS date', ...SUMS])
    .where({ siteId })
    .andWhere('"firstDate" = ANY (:dates) AND "lastDate" = "firstDate"', { dates })
    .groupBy('"firstDate"')
    .getRawMany<PlayerCounts & { date: string }>();
  return new Map(rows.map(({ date, ...counts }) => [date, counts]));
}
