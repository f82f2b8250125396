import { z } from 'zod';
import { Id, input, isInvisible, plainText, shape, Time, visibleText } from '../../platform/api/shape.js';
import { Reason } from '../audit/audit.dto.js';
import { ExternalId, Player, PlayerKind } from '../players/players.dto.js';

export const PlayerId = Id.describe("The player's id, or `me` for the caller.");

const DisplayName = visibleText(64);
const Password = z.string().max(256);

export const PlayerInput = input(
  'PlayerInput',
  "A guest, or with a secret key and `externalId`, one of the site's own users.",
  {
    externalId: ExternalId.optional().describe(
      "The site's own id for its user. It names the same member every time.",
    ),
    displayName: DisplayName.optional().describe(
      'The name on leaderboards. It never defaults to `externalId`.',
    ),
    guestToken: z
      .string()
      .max(200)
      .optional()
      .describe("With `externalId`: a guest's token, whose games the member takes."),
  },
);
export type PlayerInput = z.infer<typeof PlayerInput>;

export const RegistrationInput = input('RegistrationInput', 'A new account.', {
  username: z
    .string()
    .min(2)
    .max(64)
    .refine(
      (name) => /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}._@+-]*$/u.test(name),
      'Expected letters, digits and . _ @ + -',
    )
    .refine((name) => !isInvisible(defaultDisplayName(name)), 'Expected more than invisible characters')
    .describe('Letters, digits and `. _ @ + -`. Letter case does not matter.'),
  password: Password.min(8).describe('At least 8 characters.'),
  displayName: DisplayName.optional().describe(
    'The name on leaderboards. By default the username, up to any `@`.',
  ),
});
export type RegistrationInput = z.infer<typeof RegistrationInput>;

export function defaultDisplayName(username: string): string {
  return username.split('@')[0];
}

export const LoginInput = input('LoginInput', "An account's credentials.", {
  username: plainText(64).describe('The username.'),
  password: Password.describe('The password.'),
});
export type LoginInput = z.infer<typeof LoginInput>;

export const PasswordChangeInput = input('PasswordChangeInput', 'The old password and the new.', {
  current: Password.describe('The password until now.'),
  password: Password.min(8).describe('The new password: at least 8 characters.'),
});
export type PasswordChangeInput = z.infer<typeof PasswordChangeInput>;

export const PlayerFilter = input('PlayerFilter', 'Which players to list.', {
  search: visibleText(64)
    .optional()
    .describe(
      'Only players with this in their name, whatever its case or accents. They come in the order of what follows it.',
    ),
  externalId: ExternalId.optional().describe('Only the member who is this user of the site.'),
  kind: PlayerKind.optional().describe('Only guests, or only members.'),
  banned: z.boolean().optional().describe('Only players who are banned, or only those who are not.'),
});
export type PlayerFilter = z.infer<typeof PlayerFilter>;

const Records = z.array(z.record(z.string(), z.unknown()));

/** Left open, since each module adds its own lists. */
export const PlayerExport = z
  .looseObject({
    exportedAt: Time.describe('When the export began.'),
    player: z
      .object({ ...Player.shape, siteId: Id, username: z.string().nullable(), createdAt: Time })
      .describe('The player and their account, without the password.'),
    tokens: Records.describe('When each of their tokens expires.'),
    games: Records.describe(
      "Each game, oldest first, with its `moves` and the `undoneMoves` that redo would play. The site's copy has `signals` and `elapsedMs` too.",
    ),
  })
  .meta({ id: 'PlayerExport', description: 'All that is held on a player. Further lists follow these.' });

export const PlayerUpdateInput = input('PlayerUpdateInput', 'Changes to a player. Give at least one.', {
  displayName: DisplayName.optional().describe('The name on leaderboards.'),
  banned: z
    .boolean()
    .optional()
    .describe('For the site: take the player off every leaderboard, or put them back.'),
  nameLocked: z
    .boolean()
    .optional()
    .describe('For the site: keep the player, and their sign-ins, from changing the name.'),
  reason: Reason,
});
export type PlayerUpdateInput = z.infer<typeof PlayerUpdateInput>;

const blockedWordFields = {
  words: z
    .array(visibleText(64))
    .max(1000)
    .describe('Words and phrases, each matched whole, whatever its case or accents.'),
};
export const BlockedWords = shape(
  'BlockedWords',
  'What a site refuses in the names that players choose.',
  blockedWordFields,
);
export const BlockedWordsInput = input('BlockedWordsInput', "A site's whole new list.", blockedWordFields);
export type BlockedWords = z.infer<typeof BlockedWords>;

export const SiteInfo = shape('Site', 'The site that the caller belongs to.', {
  id: Id.describe("The site's id."),
  name: z.string().describe("The site's name."),
  timeZone: z.string().describe('The IANA time zone whose midnight turns its day.'),
  registration: z.boolean().describe('Whether visitors may register and log in with a password.'),
  selfService: z.boolean().describe('Whether players may rename and delete themselves.'),
  guestDaily: z.boolean().describe('Whether guests may play the daily board and its archive.'),
});
export type SiteInfo = z.infer<typeof SiteInfo>;

export function toSiteInfo({
  id,
  name,
  timeZone,
  registration,
  selfService,
  guestDaily,
}: SiteInfo): SiteInfo {
  return { id, name, timeZone, registration, selfService, guestDaily };
}
