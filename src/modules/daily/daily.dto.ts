import { z } from 'zod';
import { boardChoiceFields, rowFields } from '../contests/contests.dto.js';
import { VariantId } from '../variants/variants.dto.js';
import { Deal } from '../deals/deals.dto.js';
import { Assisted, SettingsInput } from '../games/games.dto.js';
import { CalendarDate, choice, Id, input, shape, Time } from '../../platform/api/shape.js';

export const DateQuery = z.strictObject({
  date: CalendarDate.optional().describe(
    "An earlier date, as YYYY-MM-DD. By default, today in the site's time zone.",
  ),
});
export type DateQuery = z.infer<typeof DateQuery>;

export const Daily = shape(
  'Daily',
  "A site's winnable board for a variant and date. No other site has it, unless it was scheduled from a public deal.",
  {
    variant: VariantId,
    date: CalendarDate.describe("The board's date."),
    deal: Deal.describe('The board.'),
    scheduled: z.boolean().describe('Whether the site chose it, and did not leave it to chance.'),
    nextAt: Time.describe("When the site's next board appears."),
    today: CalendarDate.describe("Today's date in the site's time zone."),
    firstDate: CalendarDate.describe('The earliest date in the archive.'),
  },
);
export type Daily = z.infer<typeof Daily>;

export const DailyGameInput = input('DailyGameInput', 'Which daily board to play.', {
  ...DateQuery.shape,
  settings: SettingsInput.optional().describe('The playing aids, if the game is new.'),
});
export type DailyGameInput = z.infer<typeof DailyGameInput>;

export const LeaderboardEntry = shape('LeaderboardEntry', 'One ranked win of a daily board.', {
  rank: z.int().describe('From 1: unassisted first, then fewest moves, then least time.'),
  displayName: rowFields.displayName,
  rankedMoves: z.int().describe('The moves up to where auto complete could take over.'),
  seconds: z.number().describe("From the game's start to its win, by the server's clock."),
  assisted: Assisted,
  externalId: rowFields.externalId,
  gameId: Id.optional().describe("With a secret key: the game's id."),
});
export type LeaderboardEntry = z.infer<typeof LeaderboardEntry>;

export const leaderboardFields = {
  me: LeaderboardEntry.nullable().describe("The caller's own entry, on whichever page it is."),
};

const MoveCount = shape('MoveCount', 'How many players won in one number of moves.', {
  moves: z.int().describe('The `rankedMoves` of their wins.'),
  players: z.int().describe('How many players.'),
});

export const DailySummary = shape(
  'DailySummary',
  'How the games for a rank went on one daily board, voided ones aside.',
  {
    started: z.int().describe('How many members played it on its date.'),
    won: z.int().describe('How many are on its leaderboard, assisted or not.'),
    medianSeconds: z
      .number()
      .nullable()
      .describe('Of those wins, each in whole seconds. Null if there is none.'),
    medianMoves: z.number().nullable().describe('Of their `rankedMoves`. Null if there is none.'),
    par: z.int().nullable().describe("The deal's par. Null until it is known."),
    moves: z.array(MoveCount).describe('The wins by their moves, fewest first.'),
  },
);
export type DailySummary = z.infer<typeof DailySummary>;

const Month = z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/, 'Expected a month as YYYY-MM');

export const MonthQuery = z.strictObject({
  month: Month.optional().describe("As YYYY-MM. By default, this month in the site's time zone."),
});
export type MonthQuery = z.infer<typeof MonthQuery>;

const DailyResult = shape('DailyResult', 'How a player did on one daily board.', {
  date: CalendarDate.describe("The board's date."),
  won: z.boolean().describe('Whether they have won it, on its date or later, in a game that is not voided.'),
  ranked: z.boolean().describe('Whether that win is ranked.'),
});

export const DailyResults = shape('DailyResults', "A player's daily games of one variant and month.", {
  month: Month.describe('The month.'),
  days: z.array(DailyResult).describe('The dates that they have a game of, earliest first.'),
});
export type DailyResults = z.infer<typeof DailyResults>;

const Period = choice('Period', 'Which daily boards standings are summed over.', {
  week: 'Those of one week, from Monday to Sunday.',
  month: 'Those of one calendar month.',
  all: 'All of them.',
});
export type Period = z.infer<typeof Period>;

export const PeriodQuery = z.strictObject({
  period: Period.optional().describe('`week` by default.'),
  date: CalendarDate.optional().describe(
    "Any date of the week or month. By default, today in the site's time zone.",
  ),
});
export type PeriodQuery = z.infer<typeof PeriodQuery>;

export const ScheduledDate = CalendarDate.describe(
  "A date after today in the site's time zone, as YYYY-MM-DD.",
);

export const ScheduleInput = input(
  'ScheduleInput',
  'The board for a date. Without `dealId`, a secret one is dealt.',
  boardChoiceFields,
);
export type ScheduleInput = z.infer<typeof ScheduleInput>;

export const ScheduleQuery = z.strictObject({
  from: CalendarDate.optional().describe(
    "The first date to list. By default, today in the site's time zone.",
  ),
});
export type ScheduleQuery = z.infer<typeof ScheduleQuery>;

export const CalendarQuery = ScheduleQuery.extend({
  to: CalendarDate.optional().describe('The last date to list.'),
  variant: VariantId.optional().describe('Only boards of this variant.'),
});
export type CalendarQuery = z.infer<typeof CalendarQuery>;

export const PreparedDate = CalendarDate.describe(
  'A date of the archive, today, or a later one, as YYYY-MM-DD.',
);
