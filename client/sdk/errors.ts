import type { Problem } from './types.js';

/** The API's codes, and two for when no answer from the API arrived. */
export type ErrorCode = Problem['code'] | 'NETWORK_ERROR' | 'UNEXPECTED_RESPONSE';

interface ErrorDetails {
  status?: number;
  problem?: Problem;
  retryAfter?: number;
  cause?: unknown;
}

/** Why a call failed. An aborted call throws its signal's reason instead. */
export class CastellanError extends Error {
  override readonly name = 'CastellanError';
  readonly code: ErrorCode;
  /** The HTTP status, or null if no response came. */
  readonly status: number | null;
  /** The API's whole answer, with `reason`, `currentVersion`, `errors` or `index` where they apply. */
  readonly problem: Problem | null;
  /** The seconds that the server asked the caller to wait. */
  readonly retryAfter: number | null;

  constructor(code: ErrorCode, message: string, { status, problem, retryAfter, cause }: ErrorDetails = {}) {
    super(message, { cause });
    this.code = code;
    this.status = status ?? null;
    this.problem = problem ?? null;
    this.retryAfter = retryAfter ?? null;
  }
}

/** Narrows a caught value to a CastellanError, with one of `codes` if any are given. */
export function isCastellanError<Code extends ErrorCode = ErrorCode>(
  error: unknown,
  ...codes: Code[]
): error is CastellanError & { code: Code } {
  // Known by its name, because each script that a page loads has its own copy of the class.
  if (!(error instanceof Error) || error.name !== 'CastellanError') return false;
  return codes.length === 0 || codes.includes((error as CastellanError).code as Code);
}
