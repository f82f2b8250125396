import { z } from 'zod';
import { Id, isUuid, plainText, shape, Time } from '../../platform/api/shape.js';

export const Reason = plainText(500).optional().describe('Why, for the audit. Players never see it.');

export const AuditEntry = shape(
  'AuditEntry',
  'A change that was made with a secret or restricted key. What identifies a player is null once they are deleted, and to a restricted key without `moderation`.',
  {
    id: Id.describe("The entry's id."),
    at: Time.describe('When the change was made.'),
    actor: z.string().describe('The name of the restricted key, or `Secret key`.'),
    keyId: Id.nullable().describe("The restricted key's id. The key may have been deleted since."),
    action: z.string().describe("The operation's name in GraphQL, such as `voidGame`."),
    target: Id.nullable().describe('The id of what was changed.'),
    targetName: z.string().nullable().describe("Its name at the time, or for a game, its player's."),
    formerName: z.string().nullable().describe("The player's name until then, if the change renamed them."),
    playerId: Id.nullable().describe('The player who was changed, or whose game was.'),
    detail: z.string().nullable().describe('A few words on what changed, such as `banned, name locked`.'),
    reason: z.string().nullable().describe('The reason that was given.'),
  },
);
export type AuditEntry = z.infer<typeof AuditEntry>;

export const AuditFilter = z.strictObject({
  playerId: Id.refine(isUuid, "Expected a player's id")
    .optional()
    .describe('Only changes to this player and their games. A restricted key needs `moderation`.'),
});
export type AuditFilter = z.infer<typeof AuditFilter>;
