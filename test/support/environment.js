// Jest loads this once in each worker, outside the sandbox that it builds for every suite.
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { TestEnvironment } from 'jest-environment-node';
import { parse } from 'yaml';

// A suite ends before most optimised code has repaid its compiling, so only the hottest gets it.
setFlagsFromString('--wasm-tiering-budget=30000000');
// Later versions lack this flag.
if (process.version.startsWith('v20.')) setFlagsFromString('--interrupt-budget=2000000');

/** While this lives, V8 gives the code that it has compiled to every PGlite that the worker starts. */
export const postgres = new WebAssembly.Module(
  readFileSync('node_modules/@electric-sql/pglite/dist/pglite.wasm'),
);

const openApiJson = JSON.stringify(parse(readFileSync('openapi.yaml', 'utf8')));

export default class Environment extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.openApiJson = openApiJson;
    // Jest asks for 100 frames and maps each to its source, for every request that the server refuses.
    this.global.Error.stackTraceLimit = 10;
  }
}
