// Fails if this version loses or narrows anything that a release has. Each release's contracts are in test/fixtures/releases.
// --record writes this version's there. --current FOLDER checks recorded contracts in place of this version's.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { graphqlBreaks, restBreaks } from './compatibility/api.js';
import { cliBreaks, errorCodeBreaks, settingBreaks } from './compatibility/program.js';
import { recordContracts } from './compatibility/record.js';
import { sdkBreaks } from './compatibility/sdk.js';

const RELEASES = 'test/fixtures/releases';
const CHECKS = {
  GraphQL: graphqlBreaks,
  REST: restBreaks,
  SDK: sdkBreaks,
  CLI: cliBreaks,
  Errors: errorCodeBreaks,
  Settings: settingBreaks,
};

/** @type {(current: string) => void} */
function check(current) {
  for (const version of readdirSync(RELEASES)) {
    const breaks = Object.entries(CHECKS).flatMap(([name, find]) =>
      find(join(RELEASES, version), current).map((text) => `  ${name}: ${text}`),
    );
    console.log(
      breaks.length > 0 ? `This breaks ${version}:\n${breaks.join('\n')}` : `Compatible with ${version}.`,
    );
    if (breaks.length > 0) process.exitCode = 1;
  }
}

const { values } = parseArgs({ options: { record: { type: 'boolean' }, current: { type: 'string' } } });
if (values.record) {
  const folder = join(RELEASES, JSON.parse(readFileSync('package.json', 'utf8')).version);
  await recordContracts('.', folder);
  console.log(`Wrote ${folder}.`);
} else if (values.current) {
  check(values.current);
} else {
  const folder = mkdtempSync(join(tmpdir(), 'castellan-contracts-'));
  try {
    await recordContracts('.', folder);
    check(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
