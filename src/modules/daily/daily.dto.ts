import { z } from 'zod';
import { boardChoiceFields, rowFields } from '../contests/contests.dto.js';
import { VariantId } from '../variants/variants.dto.js';
import { Deal } from '../deals/deals.dto.js';
import { SettingsInput } from '../games/games.dto.js';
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
  assisted: z.boolean().describe('Whether the game took a hint.'),
  externalId: rowFields.externalId,
  gameId: Id.optional().describe("With a secret key: the game's id."),
});
export type LeaderboardEntry = z.infer<typeof LeaderboardEntry>;

export const leaderboardFields = {
  me: LeaderboardEntry.nullable().describe("The caller's own entry, on whichever page it is."),
};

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
