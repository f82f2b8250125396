// Writes the SDK's types from openapi.yaml. With --check it fails if the committed ones differ.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import openapiTS, { astToString } from 'openapi-typescript';
import { format, resolveConfig } from 'prettier';

const SPEC = new URL('../openapi.yaml', import.meta.url);
const OUTPUT = fileURLToPath(new URL('../client/sdk/schema.ts', import.meta.url));
const BANNER = '// Generated from openapi.yaml by `npm run generate:sdk`. Do not edit.\n\n';

// A request field that has a default may be left out, so a default must not make it required.
const types = astToString(await openapiTS(SPEC, { defaultNonNullable: false }));
const source = await format(BANNER + types, { ...(await resolveConfig(OUTPUT)), filepath: OUTPUT });

if (!process.argv.includes('--check')) {
  writeFileSync(OUTPUT, source);
} else if (readFileSync(OUTPUT, 'utf8') !== source) {
  console.error('client/sdk/schema.ts differs from openapi.yaml. Run: npm run generate:sdk');
  process.exitCode = 1;
}
