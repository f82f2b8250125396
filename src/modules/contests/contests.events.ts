import { DomainEvent } from '../../platform/events.js';
import type { GameEntity } from '../games/game.entity.js';

/** A guest has signed in, and the daily that they had won is now ranked. */
export const GUEST_WIN_RANKED = new DomainEvent<{ game: GameEntity }>('guest win ranked');
