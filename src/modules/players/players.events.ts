import { DomainEvent } from '../../platform/events.js';

export interface MergedPlayers {
  siteId: string;
  guestId: string;
  memberId: string;
}

/** A guest has signed in as a member, who takes what the guest had. The guest is erased next. */
export const PLAYERS_MERGED = new DomainEvent<MergedPlayers>('players merged');

/** A guest has become a member, and is still the same player. */
export const GUEST_REGISTERED = new DomainEvent<{ id: string; siteId: string }>('guest registered');

export interface ErasedPlayer {
  id: string;
  siteId: string;
  externalId: string | null;
  /** All that they were known by. */
  names: string[];
  /** Only `deleted` is somebody's request. */
  cause: 'deleted' | 'merged' | 'expired';
}

/**
 * Emitted while the player's rows are all still there. Each module drops or disowns what no foreign key will, and
 * what others can see: the player's games and row go in later transactions.
 */
export const PLAYER_ERASED = new DomainEvent<ErasedPlayer>('player erased');

/** The player's row has been updated: `banned` says to what. */
export const PLAYER_BANNED_OR_UNBANNED = new DomainEvent<{ id: string; siteId: string; banned: boolean }>(
  'player banned or unbanned',
);
