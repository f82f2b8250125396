import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** @type {(path: string) => string[]} The file itself, or every file below a folder, tests left out. */
export function sourceFiles(path) {
  if (!existsSync(path) || path.endsWith('.spec.ts')) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => sourceFiles(join(path, name)));
}
