import type { IncomingMessage } from 'node:http';
import proxyAddr from '@fastify/proxy-addr';
import type { Settings } from '../../platform/settings.js';

/** Whether the address that many hops from us may say whom it forwards for. */
type Trust = (address: string, hop: number) => boolean;

export function proxyTrust({ TRUST_PROXY: trusted }: Settings): Trust | false {
  if (Array.isArray(trusted)) return proxyAddr.compile(trusted);
  // `true` is one proxy, not all: the far end of X-Forwarded-For is whatever the client wrote there.
  const hops = Number(trusted);
  return hops > 0 && ((_, hop) => hop < hops);
}

/** For a WebSocket's opening request, which Fastify never sees. */
export function clientAddress(request: IncomingMessage, trust: Trust | false): string {
  return trust ? proxyAddr(request, trust) : (request.socket.remoteAddress ?? '');
}
