import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from './package-path.js';

test('packagePath finds the same root from the sources and from the build', () => {
  const built = pathToFileURL(packagePath('dist/src/platform/package-path.js'));
  const script = `import('${built.href}').then((module) => process.stdout.write(module.packagePath('docs')))`;
  const fromBuild = execFileSync(process.execPath, ['-e', script], { cwd: tmpdir(), encoding: 'utf8' });

  expect(packagePath('docs')).toBe(resolve(__dirname, '../../docs'));
  expect(fromBuild).toBe(packagePath('docs'));
});
