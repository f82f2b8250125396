import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { packagePath } from '../platform/package-path.js';

export type Encoding = 'br' | 'gzip' | 'identity';

export interface Asset {
  /** Taken from the content, so that every server gives the same one; weak, as it covers all encodings. */
  readonly etag: string;
  readonly bodies: Readonly<Record<Encoding, Buffer>>;
}

/** Reads and compresses one of the files that scripts/build-client.js writes. */
export async function loadAsset(name: string): Promise<Asset> {
  const identity = await readFile(packagePath('dist', 'public', name));
  const [br, gzipped] = await Promise.all([promisify(brotliCompress)(identity), promisify(gzip)(identity)]);
  const etag = `W/"${createHash('sha256').update(identity).digest('base64url').slice(0, 22)}"`;
  return { etag, bodies: { br, gzip: gzipped, identity } };
}

/** The smallest encoding that an Accept-Encoding header allows. */
export function chooseEncoding(acceptEncoding = ''): Encoding {
  const accepted = acceptEncoding
    .toLowerCase()
    .split(',')
    .filter((entry) => !/;\s*q=0(\.0*)?\s*$/.test(entry))
    .map((entry) => entry.split(';')[0]?.trim());
  return (['br', 'gzip'] as const).find((encoding) => accepted.includes(encoding)) ?? 'identity';
}
