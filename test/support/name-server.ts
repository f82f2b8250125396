import { createSocket } from 'node:dgram';
import dns from 'node:dns';
import { once } from 'node:events';

const [HEADER_BYTES, TYPE_A] = [12, 1];

/**
 * A DNS server on loopback, which this process uses until `stop`. It gives a name in `zone` its IPv4 address, never
 * answers for one that is `silent`, and denies the rest.
 */
export async function startNameServer(zone: Record<string, string>) {
  const asked = new Set<string>();
  const socket = createSocket('udp4').on('message', (query, { port, address }) => {
    const labels = [];
    let at = HEADER_BYTES;
    for (; query[at] > 0; at += query[at] + 1)
      labels.push(query.toString('ascii', at + 1, at + 1 + query[at]));
    const name = labels.join('.').toLowerCase();
    asked.add(name);
    if (zone[name] === 'silent') return;
    const hasRecord = name in zone && query.readUInt16BE(at + 1) === TYPE_A;
    const header = [
      query[0],
      query[1],
      0x81,
      name in zone ? 0x80 : 0x83,
      0,
      1,
      0,
      Number(hasRecord),
      0,
      0,
      0,
      0,
    ];
    const record = hasRecord
      ? [0xc0, HEADER_BYTES, 0, TYPE_A, 0, 1, 0, 0, 0, 0, 0, 4, ...zone[name].split('.').map(Number)]
      : [];
    socket.send(Buffer.from([...header, ...query.subarray(HEADER_BYTES, at + 5), ...record]), port, address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  const usual = dns.getServers();
  dns.setServers([`127.0.0.1:${socket.address().port}`]);
  return { asked, stop: () => (dns.setServers(usual), socket.close()) };
}
