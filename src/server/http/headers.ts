import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Problem } from '../../platform/errors/problem.js';
import { OriginRefused } from '../../modules/access/callers.service.js';

const EVERY_RESPONSE = {
  // Private unless a route says otherwise.
  'cache-control': 'private, no-store',
  vary: 'Origin, Authorization, X-Api-Key',
  'x-content-type-options': 'nosniff',
};

/**
 * A preflight carries no key, so it is always allowed. The origin is checked with the credentials of the
 * real request, and a refused one loses its CORS header again. No cookies are involved.
 */
export const CORS = {
  origin: true,
  methods: 'GET, POST, PUT, PATCH, DELETE',
  exposedHeaders: 'Location, Retry-After, ETag, Date, X-Request-Id',
  maxAge: 86_400,
  strictPreflight: false,
};

export function startResponse({ id }: FastifyRequest, reply: FastifyReply, next: () => void): void {
  reply.headers(EVERY_RESPONSE).header('x-request-id', id);
  next();
}

export function setFailureHeaders(
  reply: FastifyReply,
  thrown: unknown,
  { status, retryAfter }: Problem,
): void {
  reply.header('cache-control', EVERY_RESPONSE['cache-control']);
  if (thrown instanceof OriginRefused) reply.removeHeader('access-control-allow-origin');
  if (retryAfter !== undefined) reply.header('retry-after', retryAfter);
  if (status === 401) reply.header('www-authenticate', 'Bearer');
}
