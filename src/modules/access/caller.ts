import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { GraphQLResolveInfo } from 'graphql';
import type { Language } from '../../core/messages/language.js';
import { ApiError } from '../../platform/errors/api-error.js';
import type { RestrictedKey, Scope } from '../sites/restricted-keys.dto.js';
import type { Site } from '../sites/sites.dto.js';
import type { Player } from '../players/players.dto.js';

/** Who is behind a request, on either transport. */
export interface Caller {
  site: Site;
  player: Player | null;
  hasSecretKey: boolean;
  /** It never comes with a player. */
  restrictedKey: RestrictedKey | null;
  credentials: Credentials;
  idempotencyKey: string | null;
  /** The language of what players read. */
  language: Language;
  /** The row that the route's `@Preload` read, if it found one. */
  preloaded?: object;
}

/** The caller of a handler whose access is `player` or `member`. */
export type PlayerCaller = Caller & { player: Player };

/** What a request says about itself, before any of it is checked. */
export interface Credentials {
  token?: string;
  apiKey?: string;
  origin?: string;
  host?: string;
  address: string;
}

/** The rows that a caller may read: a player's own, or for the site and its moderators, the site's. */
export type Ownership = { playerId: string } | { siteId: string };

/** A Fastify request, or a GraphQL context. */
export interface CallerHolder {
  caller: Caller;
}

export const CurrentCaller = createParamDecorator((_: unknown, context: ExecutionContext): Caller => {
  if (context.getType() === 'http') return context.getArgByIndex<CallerHolder>(0).caller;
  const operation = context.getArgByIndex<CallerHolder & { mutationsRun?: number }>(2);
  const { caller } = operation;
  const { parentType } = context.getArgByIndex<GraphQLResolveInfo>(3);
  if (!caller.idempotencyKey || parentType.name !== 'Mutation') return caller;

  // One key covers a whole document, whose mutations run in order: each after the first gets a key of its own.
  const ordinal = operation.mutationsRun ?? 0;
  operation.mutationsRun = ordinal + 1;
  return ordinal === 0 ? caller : { ...caller, idempotencyKey: `${caller.idempotencyKey}\n${ordinal}` };
});

export function requirePlayer({ player, hasSecretKey, restrictedKey }: Caller): Player {
  if (player) return player;
  if (restrictedKey) throw actsForNoPlayer();
  if (hasSecretKey)
    throw new ApiError('FORBIDDEN', "A secret key cannot act as a player. Send the player's token.");
  throw new ApiError(
    'UNAUTHENTICATED',
    'Send "Authorization: Bearer TOKEN". POST /v1/players gives a guest a token, with no sign-up.',
  );
}

/** Whether the caller has the secret key, or a restricted key with one of `scopes`. */
export function hasScope({ hasSecretKey, restrictedKey }: Caller, ...scopes: Scope[]): boolean {
  return hasSecretKey || (restrictedKey?.scopes.some((scope) => scopes.includes(scope)) ?? false);
}

/** As `hasScope`, but a secret key that comes with a token acts for that player, and sees only what they may. */
export function isSiteItself(caller: Caller, ...scopes: Scope[]): boolean {
  return !caller.player && hasScope(caller, ...scopes);
}

export function ownership(caller: Caller): Ownership {
  return isSiteItself(caller, 'moderation')
    ? { siteId: caller.site.id }
    : { playerId: requirePlayer(caller).id };
}

export function missingScope(...scopes: Scope[]): ApiError {
  const detail =
    scopes.length > 0
      ? `This needs a key with the scope ${scopes.join(' or ')}.`
      : 'A restricted key cannot do this, whatever its scopes.';
  return new ApiError('FORBIDDEN', detail);
}

export function actsForNoPlayer(): ApiError {
  return new ApiError(
    'FORBIDDEN',
    "A restricted key never acts for a player. Send the player's token without it.",
  );
}
