// These only classify text: nothing is looked up or connected to.
import { isPublicAddress, PrivateAddress, refusePrivateLiteral } from './public-address.js';

test.each([
  ['loopback', '127.0.0.1 127.255.0.9 ::1'],
  ['unspecified', '0.0.0.0 0.1.2.3 ::'],
  ['private', '10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 fc00::1 fd12:3456::1 fec0::1'],
  ['link-local', '169.254.0.1 169.254.255.254 fe80::1 fe80::1%eth0'],
  ['shared by a carrier', '100.64.0.1 100.127.255.255'],
  ['multicast, broadcast or reserved', '224.0.0.1 255.255.255.255 240.0.0.1 198.18.0.1 192.0.2.1 ff02::1'],
  ['IPv4 inside IPv6', '::ffff:127.0.0.1 ::ffff:a00:1 ::7f00:1 64:ff9b::a00:1 2002:7f00:1:: 2001:0:a00:1::1'],
  ['not an address', 'localhost 1 '],
])('%s is not public', (_kind, addresses) => {
  expect(addresses.split(' ').filter(isPublicAddress)).toEqual([]);
});

test('the addresses next to those ranges are public', () => {
  const addresses =
    '9.255.255.255 11.0.0.0 126.255.255.255 128.0.0.0 172.15.255.255 172.32.0.0 169.255.0.0 100.128.0.0 ::ffff:11.0.0.0 2a00::1';
  expect(addresses.split(' ').filter((address) => !isPublicAddress(address))).toEqual([]);
});

test.each([
  '2130706433',
  '0x7f.1',
  '0177.0.0.1',
  '127.1',
  '[::1]',
  '[::ffff:127.0.0.1]',
  '①②⑦.0.0.1',
  'a:b@127.0.0.1',
])('a URL that spells loopback as %s is refused', (host) =>
  expect(() => refusePrivateLiteral(new URL(`http://${host}/`))).toThrow(PrivateAddress),
);
