// Writes the SDK's types from openapi.yaml.
import { writeFileSync } from 'node:fs';
import openapiTS, { astToString } from 'openapi-typescript';

const SPEC = new URL('../openapi.yaml', import.meta.url);
const OUTPUT = new URL('../client/sdk/schema.ts', import.meta.url);
const BANNER = '// Generated from openapi.yaml by `npm run build`. Do not edit.\n\n';

// A request field that has a default may be left out, so a default must not make it required.
writeFileSync(OUTPUT, BANNER + astToString(await openapiTS(SPEC, { defaultNonNullable: false })));
