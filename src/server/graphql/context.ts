import type { Caller } from '../../modules/access/caller.js';
import type { Settings } from '../../platform/settings.js';
import { Lane, PacedLanes } from '../lane.js';
import { OperationWork } from './operation-work.js';

/** What resolvers get as `@Context()`, on both transports. */
export interface OperationContext {
  caller: Caller;
  work: OperationWork;
  requestId?: string;
}

export class Contexts {
  private readonly lanes = new PacedLanes();

  constructor(private readonly settings: Settings) {}

  /** A site's own server is not paced. */
  create(caller: Caller, requestId?: string): OperationContext {
    const isPaced = this.settings.RATE_LIMITS && !caller.hasSecretKey;
    const lane = isPaced ? this.lanes.of(caller.credentials.address) : new Lane(false);
    return { caller, work: new OperationWork(lane), requestId };
  }
}
