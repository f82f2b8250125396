// Bundles GraphiQL into dist/public, so that the explorer needs no internet and the package no React.
import { buildApplication } from './bundling.js';

await buildApplication('explorer', ['client/explorer/explorer.ts', 'graphiql/style.css']);
