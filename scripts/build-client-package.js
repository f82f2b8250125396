// Builds the castellan-client package into dist/castellan-client, ready for `npm pack` or `npm publish`.
// Usage: node scripts/build-client-package.js [INSTEAD_OF_DIST]
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { cssAsText, FOR_BROWSERS } from './bundling.js';

const FOLDER = `${process.argv[2] ?? 'dist'}/castellan-client`;
const { version, license } = JSON.parse(readFileSync('package.json', 'utf8'));

const manifest = {
  name: 'castellan-client',
  version,
  description: "The SDK and the custom elements of Castellan's solitaire service, with their types.",
  license,
  type: 'module',
  exports: {
    '.': { types: './types/client/sdk/index.d.ts', default: './index.js' },
    './elements': { types: './types/client/package/elements.d.ts', default: './elements.js' },
    './react': { types: './types/client/package/react.d.ts', default: './react.js' },
    './package.json': './package.json',
  },
};

rmSync(FOLDER, { recursive: true, force: true });
await build({
  ...FOR_BROWSERS,
  entryPoints: { index: 'client/sdk/index.ts', elements: 'client/package/elements.ts' },
  format: 'esm',
  splitting: true,
  outdir: FOLDER,
  plugins: [cssAsText],
});
const tsc = ['node_modules/typescript/bin/tsc', '--project', 'client/tsconfig.package.json'];
execFileSync(process.execPath, [...tsc, '--outDir', `${FOLDER}/types`], { stdio: 'inherit' });

cpSync('client/package/react.d.ts', `${FOLDER}/types/client/package/react.d.ts`);
cpSync('client/package/README.md', `${FOLDER}/README.md`);
cpSync('LICENSE', `${FOLDER}/LICENSE`);
writeFileSync(`${FOLDER}/react.js`, 'export {};\n');
writeFileSync(`${FOLDER}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
