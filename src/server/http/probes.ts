import { timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { ApiError, unavailable } from '../../platform/errors/api-error.js';
import type { Platform } from '../../platform/platform.module.js';
import { digest } from '../../platform/secrets.js';

/** Health and metrics. Plain Fastify routes, so that a worker can serve them without the API. */
export function addProbes(fastify: FastifyInstance, { probe, queues, metrics, settings }: Platform): void {
  fastify.get('/health/live', async () => ({ status: 'ok' }));

  // `?queue=optional` is for a load balancer: with only the queue down, a server can still play moves.
  fastify.get<{ Querystring: { queue?: string } }>('/health/ready', async ({ query }) => {
    const [database, queue] = await Promise.allSettled([
      probe.isReadOnly(),
      query.queue === 'optional' || queues.ping(),
    ]);
    if (database.status === 'fulfilled' && database.value) {
      throw unavailable('The database is read-only: its disk is full, or it is a standby.');
    }
    const down = Object.entries({ database, queue }).filter(([, { status }]) => status === 'rejected');
    if (down.length > 0) throw unavailable(`Out of reach: ${down.map(([name]) => name).join(', ')}.`);
    return { status: 'ok' };
  });

  const { METRICS_TOKEN } = settings;
  if (!METRICS_TOKEN) return;
  fastify.get('/metrics', async ({ headers }, reply) => {
    const [given, wanted] = [headers.authorization ?? '', `Bearer ${METRICS_TOKEN}`].map(digest);
    if (!timingSafeEqual(Buffer.from(given), Buffer.from(wanted))) {
      throw new ApiError('UNAUTHENTICATED', 'Send METRICS_TOKEN as a Bearer token.');
    }
    const { contentType, text } = await metrics.render();
    reply.type(contentType);
    return text;
  });
}
