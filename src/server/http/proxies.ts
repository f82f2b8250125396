import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import proxyAddr from '@fastify/proxy-addr';
import type { FastifyInstance } from 'fastify';
import { publicLink } from '../../platform/public-url.js';
import { isPublishedOnLoopback, type Settings } from '../../platform/settings.js';

/** Whether the address that many hops from us may say whom it forwards for. */
type Trust = (address: string, hop: number) => boolean;

export function proxyTrust(settings: Settings): Trust | false {
  const trusted = settings.TRUST_PROXY;
  if (Array.isArray(trusted)) {
    const isListed = proxyAddr.compile(trusted);
    // Only the host's loopback and the containers beside this one can reach such a port.
    const trustsNearest = trusted.includes('loopback') && isPublishedOnLoopback(settings);
    return (address, hop) => (trustsNearest && hop === 0) || isListed(address, hop);
  }
  // `true` is one proxy, not all: the far end of X-Forwarded-For is whatever the client wrote there.
  const hops = Number(trusted);
  return hops > 0 && ((_, hop) => hop < hops);
}

/** For a WebSocket's opening request, which Fastify never sees. */
export function clientAddress(request: IncomingMessage, trust: Trust | false): string {
  if (!trust) return request.socket.remoteAddress ?? '';
  removeForwardedPorts(request);
  return proxyAddr(request, trust);
}

/** Makes `request.ip` a bare address, and a `Location` that a route gives as a path a public link. */
export function adaptToProxy(fastify: FastifyInstance, settings: Settings): void {
  if (proxyTrust(settings)) {
    fastify.addHook('onRequest', ({ raw }, _reply, done) => {
      removeForwardedPorts(raw);
      done();
    });
  }
  if (settings.PUBLIC_URL) {
    fastify.addHook('onSend', (_request, reply, _payload, done) => {
      const location = reply.getHeader('location')?.toString();
      if (location?.startsWith('/')) reply.header('location', publicLink(settings, location));
      done();
    });
  }
}

/** Some gateways write `198.51.100.7:443` or `[2001:db8::7]:443`, which proxy-addr does not read as addresses. */
function removeForwardedPorts({ headers }: IncomingMessage): void {
  headers['x-forwarded-for'] &&= String(headers['x-forwarded-for'])
    .split(',')
    .map((entry) => entry.trim())
    .map((entry) => (isIP(entry) ? entry : entry.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1')))
    .join(',');
}
