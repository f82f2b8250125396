import { DomainEvent } from '../../platform/events.js';
import type { Challenge } from './challenges.dto.js';

/** Emitted once for each challenge, within seconds of its end. `challenge` is as the site's secret key sees it. */
export const CHALLENGE_ENDED = new DomainEvent<{ siteId: string; challenge: Challenge }>('challenge ended');
