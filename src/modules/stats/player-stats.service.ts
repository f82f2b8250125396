import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { VARIANT_IDS } from '../../core/families/variants.js';
import { gameTotals } from '../games/game-totals.js';
import { Clock } from '../../platform/clock.js';
import { addDays, dayIn } from '../sites/calendar.js';
import type { Site } from '../sites/sites.dto.js';
import type { VariantStats } from './stats.dto.js';

type Streaks = Pick<VariantStats, 'dailyStreak' | 'bestDailyStreak'>;

const NO_GAMES = { played: 0, won: 0, bestMoves: null, bestSeconds: null, rankedDates: null };

@Injectable()
export class PlayerStatsService {
  constructor(
    private readonly db: DataSource,
    private readonly clock: Clock,
  ) {}

  /** For players whom the caller is known to be allowed to see. */
  async getMany(site: Site, playerIds: string[]): Promise<VariantStats[][]> {
    const rows = await gameTotals(this.db.manager, playerIds);
    const totals = new Map(rows.map((row) => [`${row.playerId} ${row.variant}`, row]));
    const today = dayIn(site.timeZone, this.clock.now()).date;
    return playerIds.map((id) =>
      VARIANT_IDS.map((variant) => {
        const { played, won, bestMoves, bestSeconds, rankedDates } =
          totals.get(`${id} ${variant}`) ?? NO_GAMES;
        return { variant, played, won, bestMoves, bestSeconds, ...streaks(rankedDates ?? [], today) };
      }),
    );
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
