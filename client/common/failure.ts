import { type CallOptions, isCastellanError } from '../sdk/index.js';
import type { MessageKey } from './language.js';
import { OutdatedScript } from './lazy.js';

/** For a caller that shows an outage and tries again by itself, and so wants to hear of one soon. */
export const BRIEF_TRY = { retries: 1, timeoutMs: 8000 } as const;

/** About twenty seconds' worth. A request that trips a bug would otherwise hold up its game for ever. */
const MOST_SERVER_FAULTS = 8;

/** For a call that must outlast any outage. */
export function persistently(signal: AbortSignal, onOutage?: () => void): CallOptions {
  let faults = 0;
  return {
    ...BRIEF_TRY,
    retries: Infinity,
    signal,
    onRetry(error) {
      if (error.status === 500 && ++faults > MOST_SERVER_FAULTS) throw error;
      onOutage?.();
    },
  };
}

/** Whether the same request may well succeed later. */
export function isOutage(error: unknown): boolean {
  return isCastellanError(error) && (error.status ?? (error.code === 'NETWORK_ERROR' ? 500 : 0)) >= 500;
}

const KEY_OF_CODE: Readonly<Record<string, MessageKey>> = {
  UNAUTHENTICATED: 'failure.signedOut',
  LOGIN_REQUIRED: 'failure.signedOut',
  INVALID_REQUEST: 'failure.noSuchGame',
  NOT_FOUND: 'failure.noSuchGame',
  FORBIDDEN: 'failure.unavailable',
  DAILY_IN_PROGRESS: 'failure.withheld',
  CHALLENGE_IN_PROGRESS: 'failure.withheld',
  CHALLENGE_CLOSED: 'failure.closed',
  HINTS_DISABLED: 'failure.noHints',
  VERSION_CONFLICT: 'failure.overtaken',
  GAME_OVER: 'failure.elsewhere',
  LIMIT_REACHED: 'failure.limit',
  RATE_LIMITED: 'failure.tooFast',
};

/** What to tell a player of a call that is given up. The error's own message is for a programmer: it is English, and names fields. */
export function failureKey(error: unknown): MessageKey {
  if (error instanceof OutdatedScript) return 'failure.updated';
  return (isCastellanError(error) && KEY_OF_CODE[error.code]) || 'failure.other';
}
