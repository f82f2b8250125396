import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../../platform/limits.js';
import type { Settings } from '../../platform/settings.js';
import { isSecretKey } from '../../modules/sites/sites.service.js';
import { PacedLanes } from '../lane.js';

/**
 * Makes an address's requests with large bodies take turns, since the work grows with the body: batches of 1,000
 * moves, inside the rate limit, would keep a core busy. Returns the function by which the parser reports a size.
 */
export function paceLargeBodies(
  fastify: FastifyInstance,
  settings: Settings,
): (request: FastifyRequest, bytes: number) => void {
  if (!settings.RATE_LIMITS) return () => {};
  const lanes = new PacedLanes();
  const large = new WeakSet<FastifyRequest>();

  async function awaitTurn(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    reply.raw.once('close', await lanes.of(request.ip).takeTurn({ startedAt: performance.now() }));
  }

  fastify.addHook('preValidation', (request, reply, done) => {
    if (large.has(request)) awaitTurn(request, reply).then(() => done(), done);
    else done();
  });
  return (request, bytes) => {
    // A made-up secret key gains nothing: the request is refused before any work is done.
    if (bytes > LIMITS.largeBodyBytes && !isSecretKey(String(request.headers['x-api-key'])))
      large.add(request);
  };
}
