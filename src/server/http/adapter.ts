import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { SECOND } from '../../platform/clock.js';
import { LIMITS } from '../../platform/limits.js';
import type { Platform } from '../../platform/platform.module.js';
import { parseBody } from './bodies.js';
import { CORS, startResponse } from './headers.js';
import { paceLargeBodies } from './large-bodies.js';
import { sendProblem } from './problem.filter.js';
import { adaptToProxy, proxyTrust } from './proxies.js';
import { refuseUnreadable } from './unreadable.js';
import { WebSocketOnlyUpgrades } from './upgrades.js';

const ARRIVAL_LIMIT = LIMITS.arrivalSeconds * SECOND;

export function createAdapter(platform: Platform): FastifyAdapter {
  const { settings } = platform;
  const adapter = new FastifyAdapter({
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: ARRIVAL_LIMIT,
    http: {
      IncomingMessage: WebSocketOnlyUpgrades,
      // Node's defaults are 60 s, which would override the limit above, and a check every 30 s.
      headersTimeout: ARRIVAL_LIMIT,
      connectionsCheckingInterval: SECOND / 2,
    },
    keepAliveTimeout: settings.KEEP_ALIVE_SECONDS * SECOND,
    trustProxy: proxyTrust(settings),
    genReqId: requestIdOf,
    // A request that arrives on an open connection during shutdown is still served.
    return503OnClosing: false,
    skipMiddie: true,
    clientErrorHandler: (error: NodeJS.ErrnoException, socket: Socket) =>
      refuseUnreadable(error, socket, platform.log),
    // A URL that the router cannot read passes no hook, so a page needs this to read the refusal.
    frameworkErrors: (error: Error, request: FastifyRequest, reply: FastifyReply) => {
      reply.header('access-control-allow-origin', '*');
      startResponse(request, reply, () => sendProblem(reply, error, platform.log));
    },
  });
  adapter.enableCors(CORS);
  const fastify = adapter.getInstance<FastifyInstance>();
  fastify.addHook('onRequest', startResponse);
  adaptToProxy(fastify, settings);
  fastify.removeAllContentTypeParsers();
  const noteBody = paceLargeBodies(fastify, settings);
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, async (request: FastifyRequest, bytes: Buffer) => {
    noteBody(request, bytes.length);
    return parseBody(request, bytes);
  });
  recordRequests(fastify, platform);
  return adapter;
}

function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && /^[\w.-]{1,64}$/.test(given) ? given : randomUUID();
}

/** Logs the route's pattern rather than the URL, and no header or body: those hold secrets and users' text. */
function recordRequests(fastify: FastifyInstance, { log, metrics }: Platform): void {
  const durations = metrics.timer('castellan_request_seconds', 'HTTP requests.', [
    'method',
    'route',
    'status',
  ]);
  fastify.addHook('onResponse', (request: FastifyRequest, reply: FastifyReply, done: () => void) => {
    const labels = {
      method: request.method,
      route: request.routeOptions.url ?? 'none',
      status: reply.statusCode,
    };
    durations.observe(labels, reply.elapsedTime / SECOND);
    if (!labels.route.startsWith('/health/')) {
      log.info('Request', { requestId: request.id, ...labels, ms: Math.round(reply.elapsedTime * 10) / 10 });
    }
    done();
  });
}
