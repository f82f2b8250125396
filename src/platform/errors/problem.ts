import { STATUS_CODES } from 'node:http';
import { HttpException } from '@nestjs/common';
import { z } from 'zod';
import { REFUSALS } from '../../core/cards/move.js';
import { shape } from '../api/shape.js';
import { isOutage, isReferenceGone } from '../database/failures.js';
import { LIMITS } from '../limits.js';
import type { Log } from '../log.js';
import { ApiError, type ErrorCode, invalidRequest, STATUS_OF_CODE, unavailable } from './api-error.js';

const FieldError = shape('FieldError', 'What is wrong with one field of a request.', {
  field: z.string().describe('The path to the field, as in `moves.2.card`.'),
  message: z.string().describe('What is wrong with it.'),
});

export const Problem = shape('Problem', 'An error, as in RFC 9457. A refused request changes nothing.', {
  type: z.string().describe('Always `about:blank`: `code` tells errors apart.'),
  title: z.string().describe("The status code's name."),
  status: z.int().describe('The HTTP status code.'),
  code: z.enum(Object.keys(STATUS_OF_CODE) as ErrorCode[]).describe('The stable name of the error.'),
  detail: z.string().describe('What went wrong, for a person.'),
  errors: z.array(FieldError).optional().describe('With `INVALID_REQUEST`: the fields at fault.'),
  reason: z.enum(REFUSALS).optional().describe('With `ILLEGAL_MOVE`: the rule that the move breaks.'),
  index: z.int().optional().describe('In a batch: which move was refused, counting from 0.'),
  currentVersion: z.int().optional().describe("With `VERSION_CONFLICT`: the game's version."),
  retryAfter: z.int().optional().describe('With `RATE_LIMITED` and `UNAVAILABLE`: seconds to wait.'),
});
export type Problem = z.infer<typeof Problem>;

/** Renders anything thrown for either transport, and logs what is our fault rather than the caller's. */
export function toProblem(thrown: unknown, log: Log, requestId?: string): Problem {
  const { code, message, facts } = classify(thrown);
  if (code === 'INTERNAL_ERROR') log.error('A request failed', thrown, { requestId });
  if (code === 'UNAVAILABLE') log.warn('A request could not be served', thrown, { requestId });
  const status = STATUS_OF_CODE[code];
  return { type: 'about:blank', title: STATUS_CODES[status] ?? '', status, code, detail: message, ...facts };
}

function classify(thrown: unknown): ApiError {
  if (thrown instanceof ApiError) return thrown;
  const status = frameworkStatus(thrown);
  if (status === 404 || status === 414)
    return new ApiError('NOT_FOUND', 'There is no such route. /docs lists them.');
  if (status === 413)
    return new ApiError('TOO_LARGE', `A request body is at most ${LIMITS.bodyBytes} bytes.`);
  if (status < 500) return invalidRequest('request', (thrown as Error).message.slice(0, 200));
  if (isOutage(thrown)) return unavailable('The database is out of reach. Try again shortly.');
  if (isReferenceGone(thrown))
    return new ApiError('NOT_FOUND', 'What the request is about has just been deleted.');
  return new ApiError('INTERNAL_ERROR', 'Something went wrong on our side. Quote the X-Request-Id header.');
}

/** Nest and Fastify refuse some requests before any service sees them. */
function frameworkStatus(thrown: unknown): number {
  if (thrown instanceof HttpException) return thrown.getStatus();
  return (thrown as { statusCode?: number } | null)?.statusCode ?? 500;
}
