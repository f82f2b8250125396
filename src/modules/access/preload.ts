import { SetMetadata } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { isUuid } from '../../platform/api/shape.js';
import type { JoinedRead } from '../players/tokens.service.js';

const PRELOAD = Symbol('preload');

/**
 * Reads the row that the route's `:id` names in the same statement as the token, which saves a round trip.
 * It arrives as `caller.preloaded`, with no check of whose it is.
 */
export function Preload(read: JoinedRead['read']): MethodDecorator {
  return SetMetadata(PRELOAD, read);
}

export function preloadOf(handler: object, { params }: FastifyRequest): JoinedRead | undefined {
  const read: JoinedRead['read'] | undefined = Reflect.getMetadata(PRELOAD, handler);
  const { id } = params as { id: string };
  return read && isUuid(id) ? { read, id } : undefined;
}
