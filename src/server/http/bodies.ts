import type { FastifyRequest } from 'fastify';
import secureJson from 'secure-json-parse';
import { decode, labelToName } from 'whatwg-encoding';
import { invalidRequest } from '../../platform/errors/api-error.js';

/**
 * Reads a body as JSON whatever its Content-Type, since curl and fetch both mislabel it by default.
 * The exception is board text, where a route takes that.
 */
export function parseBody(request: FastifyRequest, bytes: Buffer): unknown {
  const { takesBoardText } = request.routeOptions.config as { takesBoardText?: boolean };
  const { variant, layout } = request.query as { variant?: unknown; layout?: unknown };
  const type = request.headers['content-type'] ?? '';
  if (takesBoardText && !type.includes('json')) {
    const charset = /charset="?([^";]*)/i.exec(type)?.[1] ?? '';
    const text = decode(bytes, labelToName(charset) ?? 'UTF-8');
    if (variant !== undefined || /^\s*[^\s{]/.test(text)) return { variant, text, layout };
  }
  if (bytes.length === 0) return undefined;
  try {
    return secureJson.parse(bytes);
  } catch (error) {
    throw invalidRequest('body', `Expected JSON. ${(error as Error).message.slice(0, 200)}`);
  }
}
