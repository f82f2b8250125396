import { PasswordHashes } from './password-hashes.js';

const hashes = new PasswordHashes();

test('a hash has the full cost, and matches its password however an accent was typed', async () => {
  const stored = await hashes.create('caf\u00e9 au lait');
  expect(stored).toMatch(/^scrypt\$32768,8,3\$/);
  expect(await hashes.verify('cafe\u0301 au lait', stored)).toBe(true);
  expect(await hashes.verify('cafe au lait', stored)).toBe(false);
});

test('a hash made at another cost still matches, and is salted', async () => {
  const cheap = Object.assign(new PasswordHashes(), { cost: [16, 8, 1] });
  const stored = await cheap.create('correct horse');
  expect(await cheap.create('correct horse')).not.toBe(stored);
  expect(await hashes.verify('correct horse', stored)).toBe(true);
});

test('nothing matches a missing hash', async () => {
  expect(await hashes.verify('', null)).toBe(false);
});
