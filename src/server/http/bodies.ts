import { MIMEType } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import type { FastifyRequest } from 'fastify';
import secureJson from 'secure-json-parse';
import { invalidRequest } from '../../platform/errors/api-error.js';

/**
 * A body sent with `?variant=` is board text, where a route takes that. Any other is JSON whatever its
 * Content-Type, since curl and fetch both mislabel it by default.
 */
export function parseBody(request: FastifyRequest, bytes: Buffer): unknown {
  const { takesBoardText } = request.routeOptions.config as { takesBoardText?: boolean };
  const { variant, layout } = request.query as { variant?: unknown; layout?: unknown };
  const isBoardText = takesBoardText && variant !== undefined;
  try {
    if (!isBoardText) return bytes.length > 0 ? secureJson.parse(bytes) : undefined;
    const { params } = new MIMEType(request.headers['content-type'] ?? 'text/plain');
    return { variant, layout, text: legacyHookDecode(bytes, params.get('charset') ?? undefined) };
  } catch (error) {
    const expected = isBoardText
      ? 'board text'
      : takesBoardText
        ? 'JSON, or board text with ?variant='
        : 'JSON';
    throw invalidRequest('body', `Expected ${expected}. ${(error as Error).message.slice(0, 200)}`);
  }
}
