import { z } from 'zod';
import { Reason } from '../audit/audit.dto.js';
import { boardChoiceFields } from '../contests/contests.dto.js';
import { VariantId } from '../variants/variants.dto.js';
import { Deal } from '../deals/deals.dto.js';
import { SettingsInput } from '../games/games.dto.js';
import { choice, Id, input, plainText, shape, Time } from '../../platform/api/shape.js';
import { ExternalId } from '../players/players.dto.js';
import { CHALLENGE_LIMITS } from './limits.js';

export const ChallengeId = Id.describe("The challenge's id.");
export const RoundNumber = z.int().min(1).describe("The round's number, from 1.");

const ChallengeStatus = choice('ChallengeStatus', 'Where a challenge is in its time.', {
  upcoming: 'It has not started.',
  open: 'Its rounds can be played.',
  ended: 'No more wins count, and nothing is withheld.',
});

const ChallengeEntry = choice('ChallengeEntry', 'Who may play a challenge.', {
  members: 'Any member of the site.',
  invited: 'Only the users who were added as entrants.',
});

const Round = shape('Round', 'One board of a challenge.', {
  number: RoundNumber,
  variant: VariantId,
  deal: Deal.nullable().describe(
    'Null until the player has started the round or the challenge has ended. The site always sees it.',
  ),
});
export type Round = z.infer<typeof Round>;

export const Challenge = shape(
  'Challenge',
  "A site's tournament: some rounds, a time to play them in, and standings.",
  {
    id: ChallengeId,
    name: z.string().describe('Its name. It is plain text: escape it in HTML.'),
    description: z
      .string()
      .nullable()
      .describe('Its rules or prizes, as plain text that may have line breaks.'),
    startsAt: Time.describe('When its rounds open.'),
    endsAt: Time.describe('A win before this time counts.'),
    status: ChallengeStatus.describe('Where it is in its time.'),
    hints: z.boolean().describe('Whether its games may take hints.'),
    entry: ChallengeEntry.describe('Who may play.'),
    invited: z.boolean().describe("Whether the caller's player is among its entrants, whatever its `entry`."),
    rounds: z.array(Round).describe('Its boards, which may be played in any order.'),
    notFound: z
      .array(z.string())
      .optional()
      .describe(
        'Only in the answer to a change of entrants: the `users` and `externalIds` that name no member.',
      ),
  },
);
export type Challenge = z.infer<typeof Challenge>;

const RoundInput = input('RoundInput', 'Either `dealId`, or a `variant` to deal a secret board of.', {
  variant: VariantId.optional().describe('The variant to deal.'),
  ...boardChoiceFields,
});
export type RoundInput = z.infer<typeof RoundInput>;

const TimeInput = z.iso.datetime({
  offset: true,
  error: 'Expected a time with its zone, as 2026-01-31T09:30:00Z',
});

export const ChallengeInput = input('ChallengeInput', 'A challenge to create.', {
  name: plainText(CHALLENGE_LIMITS.nameLength).describe('Its name.'),
  description: z
    .string()
    .max(CHALLENGE_LIMITS.descriptionLength)
    .refine((text) => !/(?![\t\r\n])[\p{Cc}\p{Cs}]/u.test(text), 'Expected text with no control characters')
    .optional()
    .describe('Its rules or prizes, as plain text. An empty one is none.'),
  startsAt: TimeInput.optional().describe('When it opens, in ISO 8601. At once by default.'),
  endsAt: TimeInput.describe('When it ends, in ISO 8601.'),
  rounds: z.array(RoundInput).min(1).max(CHALLENGE_LIMITS.rounds).describe('Its boards.'),
  hints: z.boolean().optional().describe('Whether its games may take hints. They may not by default.'),
  entry: ChallengeEntry.optional().describe('Who may play. Any member by default.'),
});
export type ChallengeInput = z.infer<typeof ChallengeInput>;

export const ChallengeUpdateInput = input(
  'ChallengeUpdateInput',
  'Changes to a challenge. Once it is open `rounds` and `startsAt` are fixed, and once it has ended `endsAt` is.',
  { ...ChallengeInput.partial().shape, reason: Reason },
);
export type ChallengeUpdateInput = z.infer<typeof ChallengeUpdateInput>;

export const ChallengeFilter = z.strictObject({
  status: ChallengeStatus.optional().describe('Only challenges with this status.'),
});
export type ChallengeFilter = z.infer<typeof ChallengeFilter>;

const Names = z.array(ExternalId).max(CHALLENGE_LIMITS.entrantsPerRequest).optional();

export const EntrantsInput = input('EntrantsInput', 'Users of the site. Give either list, or both.', {
  externalIds: Names.describe("The site's own ids for them. They need not have signed in yet."),
  users: Names.describe(
    'Members, each by `externalId` or else by username. One who is not found is passed over.',
  ),
});
export type EntrantsInput = z.infer<typeof EntrantsInput>;

export const RoundGameInput = input('RoundGameInput', 'How to play a round.', {
  settings: SettingsInput.optional().describe('The playing aids, if the game is new.'),
});
export type RoundGameInput = z.infer<typeof RoundGameInput>;
