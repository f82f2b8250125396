import { Inject, Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Clock, SECOND } from '../../platform/clock.js';
import { ApiError } from '../../platform/errors/api-error.js';
import { SETTINGS, type Settings } from '../../platform/settings.js';
import type { Caller } from './caller.js';
import { type Counter, RateCounters } from './rate-counters.js';
import {
  counterKey,
  networkOf,
  type Rate,
  RATES,
  sharedAddressOf,
  type Subject,
  subjectOf,
  WINDOWS,
} from './rates.js';

/** The rates on the path of a move, which are counted in memory. */
type FrequentRate = 'requests' | 'games' | 'moves';

/** Under half, since two windows of a network can overlap one of the account. */
const UNKNOWN_NETWORK_SHARE = 0.4;

/** Throws `RATE_LIMITED` at a caller who has used up an allowance. */
@Injectable()
export class RateLimiter {
  constructor(
    private readonly db: DataSource,
    private readonly counters: RateCounters,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** Makes no query, so it may be called anywhere. Servers share the count a second late. */
  spend(caller: Caller, rate: FrequentRate, amount = 1): void {
    if (!this.settings.RATE_LIMITS) return;
    const subjects = [subjectOf(caller)];
    const address = sharedAddressOf(caller);
    if (address) subjects.push({ name: `players at ${address}`, factor: this.settings.RATE_ADDRESS_FACTOR });
    this.countLocally(rate, subjects, amount);
  }

  /** For a request whose credentials were refused. */
  spendAsStranger(address: string): void {
    if (this.settings.RATE_LIMITS)
      this.countLocally('requests', [{ name: networkOf(address), factor: 1 }], 1);
  }

  charge(
    caller: Caller,
    rate: 'solver' | 'loginsPerAccount',
    tx: EntityManager = this.db.manager,
  ): Promise<void> {
    return this.countExactly(tx, rate, subjectOf(caller));
  }

  /** Ignores the token: guests are free, so a new one must not buy a new allowance. */
  chargeVisitor(caller: Caller, rate: 'guests' | 'logins' | 'exports'): Promise<void> {
    return this.countExactly(this.db.manager, rate, subjectOf({ ...caller, player: null }));
  }

  /**
   * So that guesses are bounded and do not keep the owner out, each network that the account is known to use has an
   * allowance of its own. All the others share one, and none of them can use it up alone.
   */
  async chargeLogin({ site, credentials }: Caller, username: string, isKnownNetwork: boolean): Promise<void> {
    const charge = (name: string, factor: number): Promise<void> =>
      this.countExactly(this.db.manager, 'loginsPerAccount', { name, factor });
    const network = networkOf(credentials.address);
    await charge(`${network} ${site.id} ${username}`, isKnownNetwork ? 1 : UNKNOWN_NETWORK_SHARE);
    if (!isKnownNetwork) await charge(`${site.id} ${username}`, 1);
  }

  /** A refused call counts for nobody, so a player past their own limit takes nothing from their address. */
  private countLocally(rate: FrequentRate, subjects: Subject[], amount: number): void {
    const counters = subjects.map(({ name, factor }) => {
      const counter = this.counters.localCounter(rate, name, WINDOWS[RATES[rate].per]);
      this.refuseIfOver(rate, factor, counter.count + amount, counter);
      return counter;
    });
    for (const counter of counters) {
      counter.count += amount;
      counter.unshared += amount;
    }
  }

  private async countExactly(tx: EntityManager, rate: Rate, { name, factor }: Subject): Promise<void> {
    if (!this.settings.RATE_LIMITS) return;
    const counter = await this.counters.increment(tx, counterKey(rate, name), WINDOWS[RATES[rate].per]);
    this.refuseIfOver(rate, factor, counter.count, counter);
  }

  private refuseIfOver(rate: Rate, factor: number, count: number, { resetsAt }: Counter): void {
    const { setting, counts, per } = RATES[rate];
    const limit = Math.ceil(this.settings[setting] * factor);
    if (count <= limit) return;
    const retryAfter = Math.ceil((resetsAt.getTime() - this.clock.now().getTime()) / SECOND);
    const detail = `The limit is ${limit} ${counts} a ${per}. Try again in ${retryAfter} s.`;
    throw new ApiError('RATE_LIMITED', detail, { retryAfter });
  }
}
