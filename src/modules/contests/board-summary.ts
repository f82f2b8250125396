import type { EntityManager } from 'typeorm';
import { statement } from '../../platform/database/statements.js';
import { MINUTE, SECOND } from '../../platform/clock.js';
import { DEPTHS } from './standing.entity.js';
import type { Ranking } from './standing-queries.js';

export interface BoardSummary {
  started: number;
  won: number;
  medianSeconds: number | null;
  medianMoves: number | null;
  moves: { moves: number; players: number }[];
}

/** How many players have one value. */
interface Bar {
  value: number;
  players: number;
}

// By hand, to group by an array's last element.
const barsSql = (condition: string): string => `
  SELECT depth, prefix[cardinality(prefix)] AS value, sum(players)::int AS players FROM standing_counts
  WHERE "siteId" = :siteId AND ranking = :ranking AND ${condition}
  GROUP BY 1, 2 HAVING sum(players) > 0 ORDER BY 1, 2`;

const readCounts = statement<Bar & { depth: number }, Ranking>(
  barsSql(`depth IN (${DEPTHS.started}, ${DEPTHS.moves}, ${DEPTHS.minutes})`),
);
const readSeconds = statement<Bar, Ranking & { from: number[]; to: number[] }>(
  barsSql(`depth = ${DEPTHS.seconds} AND prefix >= :from::float8[] AND prefix < :to::float8[]`),
);

/** Of one board's ranking, from its running totals. `tx` must give both of its reads one snapshot. */
export async function summaryOf(tx: EntityManager, ranking: Ranking): Promise<BoardSummary> {
  const counts = await readCounts(tx, ranking);
  const [started, moves, minutes] = [DEPTHS.started, DEPTHS.moves, DEPTHS.minutes].map((depth) =>
    counts.filter((count) => count.depth === depth),
  );
  const won = playersIn(moves);
  const middle = [(won - 1) >> 1, won >> 1];
  return {
    started: playersIn(started),
    won,
    medianSeconds: won > 0 ? mean(await secondsAt(tx, ranking, minutes, middle)) : null,
    medianMoves: won > 0 ? mean(valuesAt(moves, middle)) : null,
    moves: moves.map(({ value, players }) => ({ moves: value, players })),
  };
}

/** Reads the seconds of only those minutes that the places fall in. */
async function secondsAt(
  tx: EntityManager,
  ranking: Ranking,
  minutes: Bar[],
  places: number[],
): Promise<number[]> {
  const [first, last] = valuesAt(minutes, places);
  const [from, to] = [first, last + 1].map((minute) => [(minute * MINUTE) / SECOND]);
  const faster = playersIn(minutes.filter(({ value }) => value < first));
  return valuesAt(
    await readSeconds(tx, { ...ranking, from, to }),
    places.map((place) => place - faster),
  );
}

/** The values of the players at these places, counted from 0. */
function valuesAt(bars: Bar[], places: number[]): number[] {
  return places.map((place) => {
    let passed = 0;
    return bars.find(({ players }) => (passed += players) > place)!.value;
  });
}

function playersIn(bars: Bar[]): number {
  return bars.reduce((sum, { players }) => sum + players, 0);
}

function mean([low, high]: number[]): number {
  return (low + high) / 2;
}
