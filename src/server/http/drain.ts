import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { SECOND } from '../../platform/clock.js';

const DRAIN_LIMIT = 15 * SECOND;

/**
 * Returns the function that stops listening, waits for the requests in progress and closes every connection
 * but WebSockets. Fastify's close options either cut those requests, or wait for connections that have sent nothing.
 */
export function prepareToDrain(fastify: FastifyInstance): () => Promise<void> {
  let isDraining = false;
  let inProgress = 0;
  const finish = (): number => inProgress--;

  fastify.addHook('onRequest', (_request, reply, done) => {
    inProgress++;
    reply.raw.on('close', finish);
    done();
  });
  fastify.addHook('onSend', (_request, reply, _payload, done) => {
    // Or the client would send its next request down a connection that is about to be cut.
    if (isDraining) reply.header('connection', 'close');
    done();
  });

  return async () => {
    isDraining = true;
    fastify.server.close();
    const deadline = performance.now() + DRAIN_LIMIT;
    const isBusy = (): boolean => inProgress > 0 && performance.now() < deadline;
    while (isBusy()) await sleep(10);
    fastify.server.closeAllConnections();
  };
}
