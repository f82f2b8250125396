import { isIPv4 } from 'node:net';
import ipaddr from 'ipaddr.js';
import { DAY, MINUTE } from '../../platform/clock.js';
import { digest } from '../../platform/secrets.js';
import type { Settings } from '../../platform/settings.js';
import type { Caller } from './caller.js';

interface RateRule {
  /** The setting that holds its limit. */
  setting: keyof Settings;
  per: keyof typeof WINDOWS;
  counts: string;
}

export const WINDOWS = { minute: MINUTE, day: DAY };

export const RATES = {
  requests: { setting: 'RATE_REQUESTS', per: 'minute', counts: 'requests' },
  solver: { setting: 'RATE_SOLVER', per: 'minute', counts: 'solver jobs' },
  guests: { setting: 'RATE_GUESTS', per: 'minute', counts: 'new players' },
  logins: { setting: 'RATE_LOGINS', per: 'minute', counts: 'attempts to register or log in' },
  loginsPerAccount: {
    setting: 'RATE_LOGINS_PER_ACCOUNT',
    per: 'minute',
    counts: 'attempts to log in to one account',
  },
  exports: { setting: 'RATE_EXPORTS', per: 'minute', counts: 'exports' },
  games: { setting: 'QUOTA_GAMES', per: 'day', counts: 'new games and deals' },
  moves: { setting: 'QUOTA_MOVES', per: 'day', counts: 'moves' },
} as const satisfies Record<string, RateRule>;

export type Rate = keyof typeof RATES;

/** A secret key speaks for all of a site's users, so it gets this many times each rate. */
export const SECRET_KEY_RATE_FACTOR = 100;
/** One screen of the desk makes many requests. */
const RESTRICTED_KEY_RATE_FACTOR = 10;

/** Whose allowance a call uses, and how many visitors' worth that is. */
export interface Subject {
  name: string;
  factor: number;
}

export function subjectOf({ player, hasSecretKey, restrictedKey, site, credentials }: Caller): Subject {
  if (player) return { name: player.id, factor: 1 };
  if (hasSecretKey) return { name: site.id, factor: SECRET_KEY_RATE_FACTOR };
  if (restrictedKey) return { name: restrictedKey.id, factor: RESTRICTED_KEY_RATE_FACTOR };
  return { name: networkOf(credentials.address), factor: 1 };
}

/**
 * The address of a player whom anybody could have created, so that more players buy no more allowance.
 * Null for a site's own users, who may all come through the site's server.
 */
export function sharedAddressOf({ player, hasSecretKey, credentials }: Caller): string | null {
  return player && player.externalId === null && !hasSecretKey ? networkOf(credentials.address) : null;
}

/** One IPv6 subscriber has a whole /64. */
export function networkOf(address: string): string {
  if (isIPv4(address)) return address;
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/** A server may share a count after its player was deleted, so a counter names nobody. */
export function counterKey(rate: Rate, subject: string): string {
  return `${rate} ${digest(subject)}`;
}
