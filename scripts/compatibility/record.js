// Writes down everything that a program can depend on, from a built checkout.
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Each setting is tried with all of these. They include both ends of every range in settings.ts. */
const SAMPLE_VALUES = [
  ...[0, 1, 2, 8, 32, 64, 200, 600, 4096, 10_000, 65_535].map(String),
  ...'true false on off yes no debug info warn error silent loopback linklocal uniquelocal'.split(' '),
  '10.0.0.1, 10.1.0.0/16, ::1',
  'sixteen-letters!',
  'postgres://user:password@host/name',
  'postgresql://user@/name?host=/run/postgresql',
  'redis://host:6379',
  'rediss://host',
];

/** @type {(root: string, path: string) => Promise<any>} */
const load = (root, path) => import(pathToFileURL(resolve(root, 'dist/src', path)).href);

/** @type {(root: string, folder: string) => Promise<void>} */
export async function recordContracts(root, folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const name of ['openapi.yaml', 'schema.graphql']) cpSync(join(root, name), join(folder, name));
  // schema.d.ts only restates openapi.yaml.
  const filter = (path) => !/(\.js|schema\.d\.ts)$/.test(path);
  cpSync(join(root, 'dist/client/sdk'), join(folder, 'sdk'), { recursive: true, filter });

  const program = {
    commands: Object.fromEntries(describeCommand(await commandTree(root), 'castellan')),
    errorCodes: (await load(root, 'platform/errors/api-error.js')).STATUS_OF_CODE,
    settings: acceptedValues(await load(root, 'platform/settings.js')),
  };
  writeFileSync(join(folder, 'program.json'), `${JSON.stringify(program, null, 1)}\n`);
}

/** The CLI's entry exports nothing, so its program is caught as it is about to parse. */
async function commandTree(root) {
  const { Command } = createRequire(resolve(root, 'package.json'))('commander');
  const programs = [];
  Command.prototype.parseAsync = async function () {
    programs.push(this);
  };
  await load(root, 'cli/main.js');
  return programs[0];
}

function describeCommand(command, name) {
  const flags = command.options.flatMap(({ short, long, required, optional, mandatory, argChoices }) =>
    [short, long]
      .filter(Boolean)
      .map((flag) => [flag, { takesValue: required || optional, required: mandatory, choices: argChoices }]),
  );
  const operands = command.registeredArguments.map(({ required, argChoices }, index) => [
    `argument ${index + 1}`,
    { takesValue: true, required, choices: argChoices },
  ]);
  return [
    [name, Object.fromEntries([...operands, ...flags])],
    ...command.commands.flatMap((child) => describeCommand(child, `${name} ${child.name()}`)),
  ];
}

function acceptedValues({ SETTING_NAMES, readSettings }) {
  const accepts = (name, value) => {
    try {
      return readSettings({ [name]: value })[name] !== undefined;
    } catch {
      return false;
    }
  };
  return Object.fromEntries(
    SETTING_NAMES.map((name) => [name, SAMPLE_VALUES.filter((value) => accepts(name, value))]),
  );
}
