import { z } from 'zod';
import { DealId, PuzzleLength } from '../deals/deals.dto.js';
import { Difficulty } from '../jobs/jobs.dto.js';
import { connectionShape, pageShape } from '../../platform/api/page.js';
import { choice, shape } from '../../platform/api/shape.js';
import { ExternalId } from '../players/players.dto.js';
import { LEADERBOARD_LIMITS } from './limits.js';

export const rowFields = {
  displayName: z.string().describe("The player's name. It is plain text: escape it in HTML."),
  externalId: z.string().nullish().describe("With a secret key: the site's own id for the player."),
};

export const Standing = shape('Standing', "A player's totals over their ranked wins.", {
  rank: z.int().describe('From 1: most wins, then fewest assisted, then fewest moves, then least time.'),
  displayName: rowFields.displayName,
  wins: z.int().describe('How many ranked wins.'),
  assistedWins: z.int().describe('How many of them were assisted.'),
  rankedMoves: z.int().describe('Their moves, each up to where auto complete could take over.'),
  seconds: z.number().describe("Their times from start to win, by the server's clock."),
  externalId: rowFields.externalId,
});
export type Standing = z.infer<typeof Standing>;

const ownStanding = { me: Standing.nullable().describe("The caller's own row, on whichever page it is.") };
export const StandingPage = pageShape(Standing, ownStanding);
export const StandingConnection = connectionShape(Standing, ownStanding);

const Around = choice('Around', 'Whom a leaderboard is centred on.', { me: 'The calling player.' });

/** What every leaderboard takes, besides a page. */
export const LeaderboardView = z.strictObject({
  around: Around.optional().describe(
    "The page with the caller's row in its middle, or the first if they have none. A cursor overrides it.",
  ),
  externalId: z
    .array(ExternalId)
    .max(LEADERBOARD_LIMITS.friends)
    .optional()
    .describe(
      `With a secret key: only these users, at most ${LEADERBOARD_LIMITS.friends}. Each keeps their overall rank.`,
    ),
});
export type LeaderboardView = z.infer<typeof LeaderboardView>;

/** How a site chooses a contest's board. */
export const boardChoiceFields = {
  dealId: DealId.optional().describe(
    'Use this deal, which must be proved winnable. It stays as public as it is.',
  ),
  difficulty: Difficulty.optional().describe('Without `dealId`: how hard the secret board should be.'),
  puzzle: PuzzleLength.optional(),
};
