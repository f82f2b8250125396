// Bundles the SDK for the scripts that people run in a clone, as the guides do.
import { build } from 'esbuild';
import { FOR_BROWSERS } from './bundling.js';

await build({
  ...FOR_BROWSERS,
  entryPoints: ['client/sdk/index.ts'],
  format: 'esm',
  outdir: 'dist/client/sdk',
});
