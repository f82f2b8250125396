import { DomainEvent } from '../platform/events.js';

/** A guest has signed in as a member, who takes what the guest had. The guest is erased next. */
export const PLAYERS_MERGED = new DomainEvent<{ guestId: string; memberId: string }>('players merged');

export interface ErasedPlayer {
  id: string;
  siteId: string;
  externalId: string | null;
  /** Only `deleted` is somebody's request. */
  cause: 'deleted' | 'merged' | 'expired';
}

/** Emitted just before the player's row is deleted. Each module drops or disowns what no foreign key will. */
export const PLAYER_ERASED = new DomainEvent<ErasedPlayer>('player erased');
