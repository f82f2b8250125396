import { LRUCache } from 'lru-cache';
import type { Caller } from '../../access/caller.js';
import { networkOf } from '../../access/rates.js';
import type { Settings } from '../../platform/settings.js';
import { Lane } from './lane.js';
import { OperationWork } from './operation-work.js';

/** What resolvers get as `@Context()`, on both transports. */
export interface OperationContext {
  caller: Caller;
  work: OperationWork;
  requestId?: string;
}

const REMEMBERED_ADDRESSES = 10_000;

export class Contexts {
  private readonly lanes = new LRUCache<string, Lane>({
    max: REMEMBERED_ADDRESSES,
    memoMethod: () => new Lane(true),
  });

  constructor(private readonly settings: Settings) {}

  /** Lanes go by address and not by player, because a new guest costs nothing. A site's own server is not paced. */
  create(caller: Caller, requestId?: string): OperationContext {
    const isPaced = this.settings.RATE_LIMITS && !caller.hasSecretKey;
    const lane = isPaced ? this.lanes.memo(networkOf(caller.credentials.address)) : new Lane(false);
    return { caller, work: new OperationWork(lane), requestId };
  }
}
