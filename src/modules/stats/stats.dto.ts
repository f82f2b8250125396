import { z } from 'zod';
import { VariantId } from '../variants/variants.dto.js';
import { CalendarDate, shape } from '../../platform/api/shape.js';

export const VariantStats = shape('VariantStats', "A player's record in one variant.", {
  variant: VariantId,
  played: z.int().describe('Games that have had a move.'),
  won: z.int().describe('Games won.'),
  bestMoves: z
    .int()
    .nullable()
    .describe('The fewest moves in a win. Imported boards and voided games do not count.'),
  bestSeconds: z
    .number()
    .nullable()
    .describe('The least time for a win. Imported boards and voided games do not count.'),
  dailyStreak: z.int().describe('Ranked daily wins on consecutive dates, up to today or yesterday.'),
  bestDailyStreak: z.int().describe('The longest such streak.'),
});
export type VariantStats = z.infer<typeof VariantStats>;

const COUNTS = {
  players: z.int().describe('How many different players the games in `played` had.'),
  returningPlayers: z.int().describe('Those of `players` who had played on an earlier date, in any variant.'),
  played: z.int().describe('Games that had their first move.'),
  won: z.int().describe('Games won, whenever they began.'),
  hints: z.int().describe("Hints given, counted as a game's `hintCount` counts them."),
  dailyPlayed: z.int().describe('Those of `played` that were of a daily board.'),
  dailyWon: z.int().describe('Those of `won` that were of a daily board.'),
};
export type Count = keyof typeof COUNTS;
export const COUNT_NAMES = Object.keys(COUNTS) as Count[];

export const SiteStats = shape('SiteStats', "What a site's players did in one variant on one date.", {
  date: CalendarDate.describe("The date in the site's time zone."),
  variant: VariantId,
  ...COUNTS,
});
export type SiteStats = z.infer<typeof SiteStats>;

export const SiteDay = shape('SiteDay', "What a site's players did on one date, in all variants.", {
  date: SiteStats.shape.date,
  ...COUNTS,
});
export type SiteDay = z.infer<typeof SiteDay>;

export const rangeFields = {
  players: z
    .int()
    .describe('How many different players played on the dates of the range, whatever the page.'),
  returningPlayers: z
    .int()
    .describe(
      'Those of `players` who came back: they played in the range on a date that was not their first.',
    ),
};
export type PlayerCounts = Record<keyof typeof rangeFields, number>;

/** A month of every variant fits in one page. */
export const STATS_PAGE_SIZE = { usual: 20, most: 1000 };

export const DateRange = z.strictObject({
  from: CalendarDate.optional().describe('The first date.'),
  to: CalendarDate.optional().describe('The last date.'),
});
export type DateRange = z.infer<typeof DateRange>;
