import { Inject, Injectable } from '@nestjs/common';
import ipaddr from 'ipaddr.js';
import { DataSource, type EntityManager } from 'typeorm';
import { Clock, MINUTE, SECOND } from '../platform/clock.js';
import { prepared } from '../platform/database/prepared.js';
import { ApiError } from '../platform/errors/api-error.js';
import { RATES, SECRET_KEY_RATE_FACTOR } from '../platform/limits.js';
import { digest } from '../platform/secrets.js';
import { SETTINGS, type Settings } from '../platform/settings.js';
import type { Caller } from './caller.js';

type Rate = keyof typeof RATES;

const WHAT_IS_COUNTED: Record<Rate, string> = {
  requests: 'requests',
  solver: 'solver jobs',
  guests: 'new players',
  logins: 'attempts to register or log in',
  loginsPerAccount: 'attempts to log in to one account',
};

const COUNT = `
  INSERT INTO rate_counters AS c (key, count, "resetsAt") VALUES ($1, 1, $3)
  ON CONFLICT (key) DO UPDATE SET
    count = CASE WHEN c."resetsAt" <= $2 THEN 1 ELSE c.count + 1 END,
    "resetsAt" = CASE WHEN c."resetsAt" <= $2 THEN $3 ELSE c."resetsAt" END
  RETURNING count, "resetsAt"`;

const countCall = prepared<{ count: number; resetsAt: Date }>('count-call', COUNT);

/** Fixed one-minute windows, counted in the database so that all servers share them. */
@Injectable()
export class RateLimiter {
  constructor(
    private readonly db: DataSource,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  charge(caller: Caller, rate: 'requests' | 'solver', tx: EntityManager = this.db.manager): Promise<void> {
    const { name, factor } = subjectOf(caller);
    return this.count(tx, rate, name, factor);
  }

  /** Ignores the token: guests are free, so a new one must not buy a new allowance. */
  chargeVisitor(caller: Caller, rate: 'guests' | 'logins'): Promise<void> {
    const { name, factor } = subjectOf({ ...caller, player: null });
    return this.count(this.db.manager, rate, name, factor);
  }

  chargeAccount(siteId: string, username: string): Promise<void> {
    return this.count(this.db.manager, 'loginsPerAccount', digest(`${siteId} ${username}`));
  }

  /** For a request whose credentials were refused. */
  chargeStranger(address: string): Promise<void> {
    return this.count(this.db.manager, 'requests', networkOf(address));
  }

  private async count(tx: EntityManager, rate: Rate, subject: string, factor = 1): Promise<void> {
    if (!this.settings.RATE_LIMITS) return;
    const now = this.clock.now();
    const parameters = [counterKey(rate, subject), now, this.clock.after(MINUTE)];
    const [{ count, resetsAt }] = await countCall(tx, parameters);
    const limit = RATES[rate] * factor;
    if (count <= limit) return;
    const retryAfter = Math.ceil((resetsAt.getTime() - now.getTime()) / SECOND);
    const detail = `The limit is ${limit} ${WHAT_IS_COUNTED[rate]} a minute. Try again in ${retryAfter} s.`;
    throw new ApiError('RATE_LIMITED', detail, { retryAfter });
  }
}

/** Whose allowance a call uses, and how many visitors' worth that is. */
export function subjectOf({ player, hasSecretKey, site, credentials }: Caller): {
  name: string;
  factor: number;
} {
  if (player) return { name: player.id, factor: 1 };
  if (hasSecretKey) return { name: site.id, factor: SECRET_KEY_RATE_FACTOR };
  return { name: networkOf(credentials.address), factor: 1 };
}

/** The counters that `charge` keeps for a player. */
export function counterKeysOf(playerId: string): string[] {
  return [counterKey('requests', playerId), counterKey('solver', playerId)];
}

function counterKey(rate: Rate, subject: string): string {
  return `${rate} ${subject}`;
}

/** One IPv6 subscriber has a whole /64. */
function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}
