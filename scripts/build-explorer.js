// Copies GraphiQL's own browser build into dist/, so that the explorer needs no internet and the package no React.
import { readFileSync } from 'node:fs';
import { writePublicFile } from './files.js';

const BUNDLES = {
  'explorer.js': [
    'react/umd/react.production.min.js',
    'react-dom/umd/react-dom.production.min.js',
    'graphiql/graphiql.min.js',
  ],
  'explorer.css': ['graphiql/graphiql.min.css'],
};

/** @type {(path: string) => string} */
const read = (path) =>
  readFileSync(`node_modules/${path}`, 'utf8').replace(/^.*# sourceMappingURL=\S+( \*\/)?$/m, '');

const licence = `/*! GraphiQL\n${read('graphiql/LICENSE')}*/`;
for (const [name, parts] of Object.entries(BUNDLES)) {
  writePublicFile(`dist/public/${name}`, [licence, ...parts.map(read)].join('\n'));
}
