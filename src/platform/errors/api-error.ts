import type { Refusal } from '../../core/cards/move.js';

export const STATUS_OF_CODE = {
  INVALID_REQUEST: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  LOGIN_REQUIRED: 403,
  DAILY_IN_PROGRESS: 403,
  CHALLENGE_IN_PROGRESS: 403,
  CHALLENGE_CLOSED: 403,
  HINTS_DISABLED: 403,
  CARDS_HIDDEN: 403,
  NOT_FOUND: 404,
  NO_SOLUTION: 404,
  VERSION_CONFLICT: 409,
  GAME_OVER: 409,
  NOTHING_TO_UNDO: 409,
  NOTHING_TO_REDO: 409,
  USERNAME_TAKEN: 409,
  TOO_LARGE: 413,
  INVALID_BOARD: 422,
  IDEMPOTENCY_KEY_REUSED: 422,
  LIMIT_REACHED: 422,
  ILLEGAL_MOVE: 422,
  NAME_NOT_ALLOWED: 422,
  RATE_LIMITED: 429,
  INTERNAL_ERROR: 500,
  UNAVAILABLE: 503,
} as const;

export type ErrorCode = keyof typeof STATUS_OF_CODE;

export interface ErrorFacts {
  errors?: { field: string; message: string }[];
  reason?: Refusal;
  index?: number;
  currentVersion?: number;
  retryAfter?: number;
}

/** The one error that services throw. Its message is the `detail` that a person can act on. */
export class ApiError extends Error {
  constructor(
    readonly code: ErrorCode,
    detail: string,
    readonly facts: ErrorFacts = {},
  ) {
    super(detail);
  }
}

export function invalidRequest(field: string, message: string): ApiError {
  return new ApiError('INVALID_REQUEST', `${field}: ${message}`, { errors: [{ field, message }] });
}

/** Says the same whether a thing does not exist or is somebody else's. */
export function notFound(thing: string): ApiError {
  return new ApiError('NOT_FOUND', `There is no such ${thing}.`);
}

export function unavailable(detail: string): ApiError {
  return new ApiError('UNAVAILABLE', detail, { retryAfter: 2 });
}
