import type { GameEntity } from '../games/game.entity.js';
import { DomainEvent } from '../../platform/events.js';

/** Emitted with the game's row locked, before anything is stored. A handler refuses the hint by throwing. */
export const HINT_REQUESTED = new DomainEvent<{ game: GameEntity }>('hint requested');
