import { z } from 'zod';
import { choice, Id, plainText, shape, Time } from '../../platform/api/shape.js';

export const PlayerKind = choice('PlayerKind', 'Whether a player has an account.', {
  guest: 'Has no account, and may play no challenge, nor the daily board unless the site allows it.',
  member: 'Has registered, or was signed in by their site.',
  trial: 'Stands in for the site in one trial game, and is in no list.',
});

export const ExternalId = plainText(200);

export const Player = shape('Player', 'Somebody who plays on one site.', {
  id: Id.describe("The player's id."),
  kind: PlayerKind.describe('Guest or member.'),
  displayName: z.string().describe('The name on leaderboards. It is plain text: escape it in HTML.'),
  externalId: z.string().nullable().describe("The site's own id for this user."),
  banned: z.boolean().describe('A banned player can play, but none of their wins is ranked.'),
  nameLocked: z.boolean().describe('A locked name changes only when the site calls `updatePlayer`.'),
});
export type Player = z.infer<typeof Player>;

export const Session = shape('Session', 'A player and a token that names them.', {
  player: Player.describe('Who the token names.'),
  token: z.string().describe('Send it as `Authorization: Bearer TOKEN`. It is shown only here.'),
  expiresAt: Time.describe('When the token expires if it is not used. Use extends it.'),
});
export type Session = z.infer<typeof Session>;

export function toPlayer({ id, kind, displayName, externalId, banned, nameLocked }: Player): Player {
  return { id, kind, displayName, externalId, banned, nameLocked };
}

/** As usernames are stored and compared. */
export function foldUsername(username: string): string {
  return username.normalize('NFKC').toLowerCase();
}
