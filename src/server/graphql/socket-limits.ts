import type { Caller } from '../../modules/access/caller.js';
import { networkOf } from '../../modules/access/rates.js';
import { ApiError } from '../../platform/errors/api-error.js';
import { LIMITS } from '../../platform/limits.js';
import type { Settings } from '../../platform/settings.js';

interface Allowance {
  key: string;
  limit: number;
  /** Ends the sentence "The limit is 100 …". */
  wording: string;
}

/** Counts the sockets and subscriptions that are open on this process. Each method returns the way to release one. */
export class SocketLimits {
  private readonly open = new Map<string, number>();

  constructor(private readonly settings: Settings) {}

  holdSocket(address: string): () => void {
    return this.hold(this.ofAddress('sockets', address));
  }

  holdSubscription({ player, hasSecretKey, credentials }: Caller): () => void {
    const allowances = hasSecretKey ? [] : this.ofAddress('subscriptions', credentials.address);
    if (player) {
      const limit = LIMITS.graphql.subscriptionsPerPlayer;
      allowances.push({ key: player.id, limit, wording: 'subscriptions open for one player' });
    }
    return this.hold(allowances);
  }

  private ofAddress(things: string, address: string): Allowance[] {
    const { RATE_LIMITS, SOCKETS_PER_ADDRESS: limit } = this.settings;
    if (!RATE_LIMITS) return [];
    return [{ key: `${things} ${networkOf(address)}`, limit, wording: `${things} open from one address` }];
  }

  private hold(allowances: Allowance[]): () => void {
    const full = allowances.find(({ key, limit }) => (this.open.get(key) ?? 0) >= limit);
    if (full) throw new ApiError('LIMIT_REACHED', `The limit is ${full.limit} ${full.wording}.`);
    for (const { key } of allowances) this.add(key, 1);
    return () => allowances.splice(0).forEach(({ key }) => this.add(key, -1));
  }

  private add(key: string, change: number): void {
    const count = (this.open.get(key) ?? 0) + change;
    if (count > 0) this.open.set(key, count);
    else this.open.delete(key);
  }
}
