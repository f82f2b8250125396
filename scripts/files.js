import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

/** @type {(path: string) => string[]} The file itself, or every file below a folder, tests left out. */
export function sourceFiles(path) {
  if (!existsSync(path) || path.endsWith('.spec.ts')) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => sourceFiles(join(path, name)));
}

/** @type {(path: string, contents: string | Uint8Array) => void} With the compressed copies that the server sends. */
export function writePublicFile(path, contents) {
  // Brotli's best quality would take seconds over the explorer's megabytes.
  const params = { [constants.BROTLI_PARAM_QUALITY]: contents.length > 500_000 ? 5 : 10 };
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  writeFileSync(`${path}.gz`, gzipSync(contents));
  writeFileSync(`${path}.br`, brotliCompressSync(contents, { params }));
}
