import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** Builds and packs castellan-client into `folder`, and returns the tarball's path. */
export function packClient(folder: string): string {
  execFileSync(process.execPath, ['scripts/build-client-package.js', folder]);
  const args = ['pack', '--silent', '--pack-destination', folder, join(folder, 'castellan-client')];
  return join(folder, execFileSync('npm', args, { encoding: 'utf8' }).trim());
}
