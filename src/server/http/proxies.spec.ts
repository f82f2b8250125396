import Fastify from 'fastify';
import { readSettings } from '../../platform/settings.js';
import { clientAddress, proxyTrust } from './proxies.js';

test.each([
  [undefined, '10.0.0.1'],
  ['false', '10.0.0.1'],
  ['true', '10.0.0.2'],
  ['2', '192.0.2.1'],
  ['uniquelocal', '192.0.2.1'],
  ['10.0.0.1', '10.0.0.2'],
  ['loopback, 172.16.0.0/12', '10.0.0.1'],
  ['loopback', '10.0.0.2', { PUBLISHED_HOST: '127.0.0.1' }],
  ['loopback, 172.16.0.0/12', '10.0.0.1', { PUBLISHED_HOST: '0.0.0.0' }],
])(
  'with TRUST_PROXY=%s, a request and a socket are from %s',
  async (...[TRUST_PROXY, address, more]: any[]) => {
    const trustProxy = proxyTrust(readSettings({ TRUST_PROXY, ...more }));
    const app = Fastify({ trustProxy }).get('/', async ({ ip, raw }) => [ip, clientAddress(raw, trustProxy)]);
    // Nothing is sent anywhere. The first address is one that the client made up.
    const headers = { 'x-forwarded-for': '198.51.100.1, 192.0.2.1, 10.0.0.2' };
    expect((await app.inject({ url: '/', remoteAddress: '10.0.0.1', headers })).json()).toEqual([
      address,
      address,
    ]);
  },
);
