import type { FastifyRequest } from 'fastify';
import secureJson from 'secure-json-parse';
import { decodeBoardText } from '../../engine/index.js';
import { invalidRequest } from '../../platform/errors/api-error.js';

/**
 * Reads a body as JSON whatever its Content-Type, since curl and fetch both mislabel it by default.
 * The exception is board text, where a route takes that.
 */
export function parseBody(request: FastifyRequest, bytes: Buffer): unknown {
  const { takesBoardText } = request.routeOptions.config as { takesBoardText?: boolean };
  const { variant } = request.query as { variant?: unknown };
  if (takesBoardText && !request.headers['content-type']?.includes('json')) {
    const text = decodeBoardText(bytes);
    if (variant !== undefined || /^\s*[^\s{]/.test(text)) return { variant, text };
  }
  if (bytes.length === 0) return undefined;
  try {
    return secureJson.parse(bytes);
  } catch (error) {
    throw invalidRequest('body', `Expected JSON. ${(error as Error).message.slice(0, 200)}`);
  }
}
