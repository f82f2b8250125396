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

  fastify.get('/health/ready', async () => {
    const checks = { database: within(2 * SECOND, dataSource.query('SELECT 1')), queue: queues.ping() };
    const results = await Promise.allSettled(Object.values(checks));
    const down = Object.keys(checks).filter((_, index) => results[index].status === 'rejected');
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
