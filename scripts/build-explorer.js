// Bundles GraphiQL into dist/public, so that the explorer needs no internet and the package no React.
import { readFileSync } from 'node:fs';
import { buildApplication } from './bundling.js';

await buildApplication({
  entryPoints: ['client/explorer/explorer.ts', { in: 'graphiql/style.css', out: 'explorer' }],
  banner: { js: `/*! GraphiQL\n${readFileSync('node_modules/graphiql/LICENSE', 'utf8')}*/` },
});
