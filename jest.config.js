import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';

const { jsc } = JSON.parse(readFileSync(new URL('.swcrc', import.meta.url), 'utf8'));

export default {
  testMatch: ['<rootDir>/{src,client,test}/**/*.spec.ts'],
  // Nest is ESM only. Compiling it to CommonJS lets Jest run with no experimental Node flags.
  transform: { '\\.(ts|m?js)$': ['@swc/jest', { jsc, swcrc: false, module: { type: 'commonjs' } }] },
  transformIgnorePatterns: [
    '/node_modules/(?!(.*/)?(@nestjs|@exodus|path-to-regexp|cookie|content-disposition)/)',
    '<rootDir>/dist/',
  ],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/dist/', '<rootDir>/data/', '<rootDir>/examples/'],
  globalSetup: '<rootDir>/test/support/global-setup.js',
  testEnvironment: '<rootDir>/test/support/environment.js',
  // Reading a global is very slow in Jest's sandbox, and the solver reads these in its inner loops.
  sandboxInjectedGlobals: ['Math', 'Array', 'Number', 'Infinity', 'Int32Array', 'Uint8Array'],
  // One more than the cores, since suites also wait on timers. The limit of four comes from sharing Redis's 16 databases.
  maxWorkers: Math.min(availableParallelism() + 1, 4),
  testTimeout: 120_000,
};
