import { DomainEvent } from '../../platform/events.js';
import type { Caller } from './caller.js';

/** What a service can say of its change, for a person to read in the audit. */
export interface ChangeNote {
  /** The id of what was changed, if that is not the id that the write returned. */
  target?: string | null;
  targetName?: string;
  /** The player who was changed, or whose game was. Their name is the target's. */
  playerId?: string;
  /** The name that the change took from that player. */
  formerName?: string;
  /** A few words on what changed. It outlasts a player, so it names nobody. */
  detail?: string;
  reason?: string;
}

export interface KeyedChange extends ChangeNote {
  caller: Caller;
  /** The operation's id. */
  action: string;
}

/** A request with a secret or restricted key has written something. A repeat of it writes nothing. */
export const CHANGED_WITH_KEY = new DomainEvent<KeyedChange>('changed with a key');
