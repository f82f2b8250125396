import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';

const KEY_BYTES = 32;

@Injectable()
export class PasswordHashes {
  /** scrypt's N, r and p: 32 MB a hash. They are stored with each hash, so they can be changed. */
  cost = [2 ** 15, 8, 3];

  async create(password: string): Promise<string> {
    const salt = randomBytes(16).toString('base64url');
    const key = await derive(password, salt, this.cost);
    return ['scrypt', this.cost.join(','), salt, key.toString('base64url')].join('$');
  }

  /** Takes as long with no hash as with a wrong password, so that timing does not tell which names exist. */
  async verify(password: string, stored: string | null): Promise<boolean> {
    const [, cost, salt, key] = (stored ?? `scrypt$${this.cost.join(',')}$none$`).split('$');
    const derived = await derive(password, salt, cost.split(',').map(Number));
    return stored !== null && timingSafeEqual(derived, Buffer.from(key, 'base64url'));
  }
}

function derive(password: string, salt: string, [N, r, p]: number[]): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Normalised, because keyboards differ in how they compose an accented letter.
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, { N, r, p, maxmem: 256 * N * r }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}
