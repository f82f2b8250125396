import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { VARIANT_IDS } from '../engine/index.js';
import { Page, type PageRequest } from '../platform/api/page.js';
import { Clock } from '../platform/clock.js';
import type { Caller } from '../access/caller.js';
import type { Player } from '../players/players.dto.js';
import { addDays, dayIn } from '../sites/calendar.js';
import type { VariantStats } from './accounts.dto.js';

type Streaks = Pick<VariantStats, 'dailyStreak' | 'bestDailyStreak'>;
type Totals = Omit<VariantStats, keyof Streaks> & { rankedDates: string[] | null };

const DEALT_WIN = `status = 'won' AND ("dealNumber" IS NOT NULL OR "dailyDate" IS NOT NULL)`;

const TOTALS = `
  SELECT variant, count(*)::int AS played, count(*) FILTER (WHERE status = 'won')::int AS won,
    min("moveCount") FILTER (WHERE ${DEALT_WIN}) AS "bestMoves",
    min(milliseconds) FILTER (WHERE ${DEALT_WIN}) / 1000 AS "bestSeconds",
    array_agg("dailyDate" ORDER BY "dailyDate") FILTER (WHERE ranked) AS "rankedDates"
  FROM games WHERE "playerId" = $1 GROUP BY variant`;

const NO_GAMES = { played: 0, won: 0, bestMoves: null, bestSeconds: null, rankedDates: null };

@Injectable()
export class StatsService {
  constructor(
    private readonly db: DataSource,
    private readonly clock: Clock,
  ) {}

  /** For a player whom the caller is known to be allowed to see. */
  async get({ site }: Caller, player: Player, page: PageRequest): Promise<Page<VariantStats>> {
    const rows = await this.db.query<Totals[]>(TOTALS, [player.id]);
    const today = dayIn(site.timeZone, this.clock.now()).date;
    const stats = VARIANT_IDS.map((variant) => {
      const { rankedDates, ...totals } = rows.find((row) => row.variant === variant) ?? {
        variant,
        ...NO_GAMES,
      };
      return { ...totals, ...streaks(rankedDates ?? [], today) };
    });
    return Page.of(stats, page);
  }
}

/** Counts calendar dates, not hours, so a change of the clocks cannot break a streak. */
function streaks(dates: readonly string[], today: string): Streaks {
  let latest = 0;
  let best = 0;
  dates.forEach((date, index) => {
    latest = dates[index - 1] === addDays(date, -1) ? latest + 1 : 1;
    best = Math.max(best, latest);
  });
  const isAlive = dates.length > 0 && dates[dates.length - 1] >= addDays(today, -1);
  return { dailyStreak: isAlive ? latest : 0, bestDailyStreak: best };
}
