import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema, findBreakingChanges, findDangerousChanges } from 'graphql';
import { lostValues } from './program.js';

/** @type {import('./program.js').Check} */
export function graphqlBreaks(release, current) {
  const [before, after] = [release, current].map((folder) =>
    buildSchema(readFileSync(join(folder, 'schema.graphql'), 'utf8')),
  );
  const newDefaults = findDangerousChanges(before, after).filter(
    ({ type }) => type === 'ARG_DEFAULT_VALUE_CHANGE',
  );
  return [...findBreakingChanges(before, after), ...newDefaults].map(({ description }) => description);
}

/** @type {import('./program.js').Check} Redocly rates each change, by the rules in redocly.yaml. */
export function restBreaks(release, current) {
  const files = [release, current].map((folder) => join(folder, 'openapi.yaml'));
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['node_modules/@redocly/cli/bin/cli.js', 'diff', ...files, '--format=json'],
    {
      encoding: 'utf8',
      maxBuffer: Infinity,
      env: { REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' },
    },
  );
  if (!stdout) throw new Error(`redocly diff failed:\n${stderr}`);

  return JSON.parse(stdout).changes.flatMap(({ path, impact, verdicts, property, base, revision }) => {
    const place = path.replace('#/paths/', '').replaceAll('~1', '/');
    if (impact === 'major') return verdicts.map(({ message }) => `${message} (${place})`);
    // Redocly lets a response's enum shrink, but a client's code names those values.
    return property === 'enum' && base?.value && revision?.value
      ? lostValues(base.pointer, base.value, revision.value)
      : [];
  });
}
