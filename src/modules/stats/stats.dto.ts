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

export const DateRange = z.strictObject({
  from: CalendarDate.optional().describe('The first date.'),
  to: CalendarDate.optional().describe('The last date.'),
});
export type DateRange = z.infer<typeof DateRange>;
