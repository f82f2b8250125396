import { z } from 'zod';
import { VariantId } from '../deals/board.dto.js';
import { Deal } from '../deals/deals.dto.js';
import { SettingsInput } from '../games/games.dto.js';
import { CalendarDate, Id, input, shape, Time } from '../platform/api/shape.js';

export const DateQuery = z.strictObject({
  date: CalendarDate.optional().describe(
    "An earlier date, as YYYY-MM-DD. By default, today in the site's time zone.",
  ),
});
export type DateQuery = z.infer<typeof DateQuery>;

export const Daily = shape('Daily', 'The one winnable board of a variant and date, the same on every site.', {
  variant: VariantId,
  date: CalendarDate.describe("The board's date."),
  deal: Deal.describe('The board.'),
  nextAt: Time.describe("When the site's next board appears."),
  today: CalendarDate.describe("Today's date in the site's time zone."),
  firstDate: CalendarDate.describe('The earliest date in the archive.'),
});
export type Daily = z.infer<typeof Daily>;

export const DailyGameInput = input('DailyGameInput', 'Which daily board to play.', {
  ...DateQuery.shape,
  settings: SettingsInput.optional().describe('The playing aids, if the game is new.'),
});
export type DailyGameInput = z.infer<typeof DailyGameInput>;

export const LeaderboardEntry = shape('LeaderboardEntry', 'One ranked win of a daily board.', {
  rank: z.int().describe('From 1: unassisted first, then fewest moves, then least time.'),
  displayName: z.string().describe("The player's name. It is plain text: escape it in HTML."),
  rankedMoves: z.int().describe('The moves up to where auto complete could take over.'),
  seconds: z.number().describe("From the game's start to its win, by the server's clock."),
  assisted: z.boolean().describe('Whether the game took a hint.'),
  externalId: z.string().nullish().describe("With a secret key: the site's own id for the player."),
  gameId: Id.optional().describe("With a secret key: the game's id."),
});
export type LeaderboardEntry = z.infer<typeof LeaderboardEntry>;

export const leaderboardFields = {
  me: LeaderboardEntry.nullable().describe("The caller's own entry, on whichever page it is."),
};
