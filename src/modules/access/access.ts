import { applyDecorators, SetMetadata } from '@nestjs/common';
import { ApiExtension, ApiSecurity } from '@nestjs/swagger';
import { ApiError } from '../../platform/errors/api-error.js';
import { type Scope, SCOPES } from '../sites/restricted-keys.dto.js';
import { type Caller, hasScope, missingScope, ownership, requirePlayer } from './caller.js';
import type { NoStateDecorator } from './no-state.js';

interface Level {
  /** Throws unless the caller qualifies. */
  check(caller: Caller): unknown;
  /** The same, as OpenAPI's alternatives. */
  security: Record<string, string[]>[];
}

const [TOKEN, API_KEY] = [{ token: [] }, { apiKey: [] }];

const LEVELS = {
  /** Not part of the API, such as a page: no credentials are read. */
  public: { check: () => {}, security: [] },
  /** Any caller that the installation admits. */
  anyone: { check: () => {}, security: [{}, API_KEY, TOKEN] },
  player: { check: requirePlayer, security: [TOKEN] },
  member: { check: requireMember, security: [TOKEN] },
  /** A player, or a site with its secret key. Queries are narrowed to their rows by `ownership`. */
  owner: { check: ownership, security: [TOKEN, API_KEY] },
  /** A site with its secret key. */
  site: { check: requireSecretKey, security: [API_KEY] },
} satisfies Record<string, Level>;

export type AccessLevel = keyof typeof LEVELS;

interface Declaration {
  level: AccessLevel;
  /** Whether a publishable key may come as `?key=`, for an `<img>`, which cannot send a header. */
  keyInQuery?: boolean;
  /** A restricted key needs one of these, whatever the level. With none, it is refused. */
  scopes?: readonly Scope[];
}

/** For what every screen of the desk may read. */
export const ANY_SCOPE = { scopes: SCOPES };

const ACCESS = Symbol('access');

/** Who may call a route or resolver. `AccessGuard` enforces it, and the OpenAPI document shows it. */
export function Access(
  level: AccessLevel,
  options: Omit<Declaration, 'level'> = {},
): NoStateDecorator & ClassDecorator {
  const security = LEVELS[level].security.map((alternative) => ApiSecurity(alternative));
  const scopes = options.scopes ? [ApiExtension('x-scopes', [...options.scopes])] : [];
  return applyDecorators(
    SetMetadata(ACCESS, { level, ...options }),
    ...security,
    ...scopes,
  ) as NoStateDecorator & ClassDecorator;
}

export function declaredAccess(target: object): Declaration | undefined {
  return Reflect.getMetadata(ACCESS, target);
}

export function enforce({ level, scopes = [] }: Declaration, caller: Caller): true {
  if (!caller.restrictedKey) LEVELS[level].check(caller);
  else if (!hasScope(caller, ...scopes)) throw missingScope(...scopes);
  return true;
}

export function requireMember(caller: Caller): void {
  if (requirePlayer(caller).kind !== 'member')
    throw new ApiError('LOGIN_REQUIRED', 'This is for members. Register or log in first.');
}

function requireSecretKey({ hasSecretKey }: Caller): void {
  if (!hasSecretKey) throw new ApiError('FORBIDDEN', "This needs the site's secret key, as X-Api-Key.");
}
