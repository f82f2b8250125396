import { DomainEvent } from '../../platform/events.js';
import type { GameEntity } from './game.entity.js';

/** The game's row as the transaction has just written it. */
interface AboutGame {
  game: GameEntity;
}

/** Once for each game. If that move wins, this comes before `GAME_WON`. */
export const GAME_FIRST_MOVED = new DomainEvent<AboutGame>('game first moved');

/** The game's `hintCount` has gone up by one. */
export const GAME_HINTED = new DomainEvent<AboutGame>('game hinted');

/** A handler that ranks the win sets `game.ranked` too, for the winner's response. */
export const GAME_WON = new DomainEvent<AboutGame>('game won');

/** The game was voided or reinstated: `game.voided` says which. A `too_fast` win may be reinstated without being voided. */
export const GAME_VOIDED_OR_REINSTATED = new DomainEvent<AboutGame & { before: GameEntity }>(
  'game voided or reinstated',
);
