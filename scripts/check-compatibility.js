// Fails if schema.graphql or openapi.yaml loses or narrows anything that the last release has, unless the newest
// section of CHANGELOG.md names it in backticks. Usage: node scripts/check-compatibility.js [COMMIT]
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { buildSchema, findBreakingChanges, findDangerousChanges } from 'graphql';

const LAST_RELEASE = 'ee38456';
const [commit = LAST_RELEASE] = process.argv.slice(2);

/** @type {(file: string) => string} */
const released = (file) => execFileSync('git', ['show', `${commit}:${file}`], { encoding: 'utf8' });

/** @typedef {{ name: string, description: string }} Break */

/** @type {() => Break[]} A break is named by its type, or its type and field. */
function graphqlBreaks() {
  const schemas = [released('schema.graphql'), readFileSync('schema.graphql', 'utf8')].map((text) =>
    buildSchema(text),
  );
  const newDefaults = findDangerousChanges(...schemas).filter(
    ({ type }) => type === 'ARG_DEFAULT_VALUE_CHANGE',
  );
  return [...findBreakingChanges(...schemas), ...newDefaults].map(({ description }) => ({
    name: (/\w+\.\w+/.exec(description) ?? /(?<=type )\w+|^\w+/.exec(description))[0],
    description,
  }));
}

/** @type {() => Break[]} Redocly rates each change, by redocly.yaml. A break is named by its field, or else its route. */
function restBreaks() {
  const file = 'node_modules/.released-openapi.yaml';
  writeFileSync(file, released('openapi.yaml'));
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['node_modules/@redocly/cli/bin/cli.js', 'diff', file, 'openapi.yaml', '--format=json'],
    { encoding: 'utf8', maxBuffer: Infinity, env: { REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' } },
  );
  if (!stdout) throw new Error(`redocly diff failed:\n${stderr}`);
  const changes = JSON.parse(stdout).changes.filter(({ impact }) => impact === 'major');
  return changes.map(({ path, verdicts }) => ({
    name: (/.*\/properties\/(\w+)/.exec(path) ?? /^#\/\w+\/([^/]+)/.exec(path))[1].replaceAll('~1', '/'),
    description: `${verdicts.map(({ message }) => message).join(' ')} (${path.replaceAll('~1', '/')})`,
  }));
}

const [, newestSection] = readFileSync('CHANGELOG.md', 'utf8').split(/^## /m);
const unmeant = [...graphqlBreaks(), ...restBreaks()].filter(
  ({ name }) => !newestSection.includes(`\`${name}\``),
);
for (const { name, description } of unmeant) console.log(`${name}: ${description}`);
console.log(`${unmeant.length} breaks since ${commit} are not in CHANGELOG.md.`);
process.exitCode = Number(unmeant.length > 0);
