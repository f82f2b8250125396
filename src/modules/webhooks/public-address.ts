// A webhook's URL is a site's choice, and the request is made from inside the operator's network.
import { lookup, type LookupAddress } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { promisify } from 'node:util';
import ipaddr from 'ipaddr.js';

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
export const lookUpPublic: LookupFunction = (host, options, done) => {
  lookup(host, { ...options, all: true }, (error, found: LookupAddress[]) => {
    if (error) done(error, []);
    else if (!found.every(({ address }) => isPublicAddress(address))) done(new PrivateAddress(host), []);
    else if (options.all) done(null, found);
    else done(null, found[0].address, found[0].family);
  });
};

/** A socket does not look an address up, so one that stands in the URL is checked here. */
export function refusePrivateLiteral(url: URL): void {
  const host = hostOf(url);
  if (isIP(host) && !isPublicAddress(host)) throw new PrivateAddress(host);
}

export async function refusePrivateHost(url: URL): Promise<void> {
  await promisify(lookUpPublic)(hostOf(url), {});
}

function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[(.*)\]$/, '$1');
}
