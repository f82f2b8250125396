// Node's own look-up blocks one of a few threads, which the whole process shares. A site's name server that never
// answers would hold them all, so a webhook's host is resolved here, with no thread.
import dns, { type LookupAddress } from 'node:dns';
import { readFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { SECOND } from '../../platform/clock.js';

const HOSTS_FILE =
  process.platform === 'win32' ? `${process.env['SystemRoot']}/System32/drivers/etc/hosts` : '/etc/hosts';

/** From the hosts file, or else from DNS: as it stands, and then under each of the system's search domains. */
export async function resolveHost(host: string): Promise<LookupAddress[]> {
  const addresses = isIP(host) ? [host] : await addressesOf(host);
  return addresses.map((address) => ({ address, family: isIP(address) }));
}

async function addressesOf(host: string): Promise<string[]> {
  const hosts = [...(await wordsByLine(HOSTS_FILE)), ['127.0.0.1', 'localhost']];
  const listed = hosts.filter(([, ...names]) => names.includes(host)).map(([address]) => address);
  if (listed.length > 0) return listed;

  const domains =
    (await wordsByLine('/etc/resolv.conf')).findLast(([key]) => key === 'search')?.slice(1) ?? [];
  for (const name of [host, ...domains.map((domain) => `${host}.${domain}`)]) {
    const found = await askDns(name);
    if (found.length > 0) return found;
  }
  throw Object.assign(new Error(`${host} has no address`), { code: dns.NOTFOUND });
}

/** Empty if there is no such name. Throws if no server answers. */
async function askDns(name: string): Promise<string[]> {
  const resolver = new dns.promises.Resolver({ timeout: SECOND, tries: 3 });
  resolver.setServers(dns.getServers());
  const answers = await Promise.allSettled([resolver.resolve4(name), resolver.resolve6(name)]);
  const found = answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
  const timeout = answers.find(
    (answer) => answer.status === 'rejected' && answer.reason.code === dns.TIMEOUT,
  );
  if (found.length === 0 && timeout) throw (timeout as PromiseRejectedResult).reason;
  return found;
}

/** A system need not have the file. */
async function wordsByLine(path: string): Promise<string[][]> {
  const text = await readFile(path, 'utf8').catch(() => '');
  return text.split('\n').map((line) => line.replace(/#.*/, '').trim().toLowerCase().split(/\s+/));
}
