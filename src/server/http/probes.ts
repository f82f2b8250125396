import { timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { SECOND } from '../../platform/clock.js';
import { ApiError, unavailable } from '../../platform/errors/api-error.js';
import type { Platform } from '../../platform/platform.module.js';
import { digest } from '../../platform/secrets.js';
import { within } from '../../platform/timeout.js';

/** Health and metrics. Plain Fastify routes, so that a worker can serve them without the API. */
export function addProbes(
  fastify: FastifyInstance,
  { dataSource, queues, metrics, settings }: Platform,
): void {
  fastify.get('/health/live', async () => ({ status: 'ok' }));

  const checks = {
    database: () => within(2 * SECOND, dataSource.query('SELECT 1')),
    queue: () => queues.ping(),
  };
  // `?queue=optional` is for a load balancer: with only the queue down, a server can still play moves.
  fastify.get<{ Querystring: { queue?: string } }>('/health/ready', async ({ query }) => {
    const needed = query.queue === 'optional' ? (['database'] as const) : (['database', 'queue'] as const);
    const results = await Promise.allSettled(needed.map((name) => checks[name]()));
    const down = needed.filter((_, index) => results[index].status === 'rejected');
    if (down.length > 0) throw unavailable(`Out of reach: ${down.join(', ')}.`);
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
