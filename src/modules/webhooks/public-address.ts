// A webhook's URL is a site's choice, and the request is made from inside the operator's network.
import type { LookupAddress } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { resolveHost } from './resolve-host.js';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

export class PrivateAddress extends Error {
  constructor(host: string) {
    super(`${host} is a loopback, private or link-local address. WEBHOOK_ALLOW_PRIVATE=true allows those`);
  }
}

/** False for every special-purpose range, and for the IPv6 forms that can carry an IPv4 address to one. */
export function isPublicAddress(address: string): boolean {
  if (!isIP(address)) return false;
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

/** For a socket's `lookup` option, so that the addresses checked are the ones connected to. */
export function lookUp(allowPrivate: boolean): LookupFunction {
  return (host, { all }, done) =>
    void (allowPrivate ? resolveHost : resolvePublic)(host).then(
      (found) => (all ? done(null, found) : done(null, found[0].address, found[0].family)),
      (error) => done(error, []),
    );
}

/** A socket does not look an address up, so one that stands in the URL is checked here. */
export function refusePrivateLiteral(url: URL): void {
  const host = hostOf(url);
  if (isIP(host) && !isPublicAddress(host)) throw new PrivateAddress(host);
}

export async function refusePrivateHost(url: URL): Promise<void> {
  await resolvePublic(hostOf(url));
}

async function resolvePublic(host: string): Promise<LookupAddress[]> {
  const found = await resolveHost(host);
  if (!found.every(({ address }) => isPublicAddress(address))) throw new PrivateAddress(host);
  return found;
}

function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[(.*)\]$/, '$1');
}
