// `npm run test:release`: the compatibility check must notice each kind of loss, and allow growth.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';

const RELEASE = 'test/fixtures/releases/0.1.0';

const replacing = (from, to) => (text) => text.replace(from, to);
const editing = (read, write) => (change) => (text) => {
  const data = read(text);
  change(data);
  return write(data);
};
const inSpec = (change) => [
  'openapi.yaml',
  editing(parse, stringify)((spec) => change(spec.components.schemas, spec)),
];
const inProgram = (change) => ['program.json', editing(JSON.parse, JSON.stringify)(change)];
const inSchema = (from, to) => ['schema.graphql', replacing(from, to)];
const inSdk = (name, from, to) => [`sdk/${name}.d.ts`, replacing(from, to)];

/** The exit code, and what the check says of 0.1.0, for that release's contracts after `edits`. */
function check(edits) {
  const folder = mkdtempSync(join(tmpdir(), 'castellan-test-'));
  cpSync(RELEASE, folder, { recursive: true });
  for (const [name, edit] of edits) {
    const text = readFileSync(join(folder, name), 'utf8');
    expect(edit(text)).not.toBe(text);
    writeFileSync(join(folder, name), edit(text));
  }
  const args = ['scripts/check-compatibility.js', '--current', folder];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  expect(stderr).toBe('');
  return { status, report: stdout.split(/^(?=\S)/m)[0] };
}

const LOSSES = [
  [/GraphQL: Game.moveCount was removed/, inSchema(/(^type Game \{.*?) moveCount:/ms, '$1 renamed:')],
  [/GraphQL: KING was removed/, inSchema(/^ {2}KING$/m, '  QUEEN')],
  [
    /REST: Property `moveCount` of `Game` was removed/,
    inSpec(({ Game }) => delete Game.properties.moveCount),
  ],
  [/REST: `maxItems` of `moves`/, inSpec(({ BatchInput }) => (BatchInput.properties.moves.maxItems = 10))],
  [
    /REST: .*Problem.* lost the values INVALID_REQUEST/,
    inSpec(({ Problem }) => Problem.properties.code.enum.shift()),
  ],
  [/REST: Path `\/v1\/site` was removed/, inSpec((_, { paths }) => delete paths['/v1/site'])],
  [/SDK: CastellanClient.redo was/, inSdk('client', / redo\(.*/, '')],
  [/SDK: CastellanClient.getPlayer was/, inSdk('client', 'getPlayer(id?', 'getPlayer(id')],
  [/SDK: CastellanClient.getBoardText was/, inSdk('client', 'Promise<string>', 'Promise<string | null>')],
  [/SDK: CastellanError.retryAfter was/, inSdk('errors', /readonly retryAfter.*/, '')],
  [/SDK: isCastellanError was/, inSdk('index', ', isCastellanError', '')],
  [/SDK: Pile was/, inSdk('types', /export type Pile .*/, '')],
  [/SDK: ClientOptions was/, inSdk('transport', 'apiKey?: string;', '')],
  [/CLI: castellan dump was removed/, inProgram(({ commands }) => delete commands['castellan dump'])],
  [
    /CLI: castellan solve --quick was removed/,
    inProgram(({ commands }) => delete commands['castellan solve']['--quick']),
  ],
  [
    /CLI: castellan solve --deals became required/,
    inProgram(({ commands }) => (commands['castellan solve']['--deals'].required = true)),
  ],
  [
    /CLI: castellan survey --variant lost the values/,
    inProgram(({ commands }) => commands['castellan survey']['--variant'].choices.pop()),
  ],
  [/Errors: GAME_OVER changed its status/, inProgram(({ errorCodes }) => (errorCodes.GAME_OVER = 422))],
  [/Errors: NO_SOLUTION was removed/, inProgram(({ errorCodes }) => delete errorCodes.NO_SOLUTION)],
  [/Settings: HOST was removed/, inProgram(({ settings }) => delete settings.HOST)],
  [
    /Settings: SOLVER_SECONDS lost the values 600/,
    inProgram(({ settings }) => settings.SOLVER_SECONDS.pop()),
  ],
] as const;

describe('contracts that have lost things', () => {
  let result;
  beforeAll(() => void (result = check(LOSSES.map(([, edit]) => edit))));

  it('fail the check', () => expect(result.status).toBe(1));
  it.each(LOSSES.map(([message]) => message))('are reported as %s', (message) =>
    expect(result.report).toMatch(message),
  );
});

test('new fields, values, methods, flags and settings pass', () => {
  const { report } = check([
    inSchema(/^ {2}KING$/m, '  KING\n  NONE'),
    inSpec(({ Game }) => (Game.properties.voided = { type: 'boolean' })),
    inSpec(({ Problem, Verdict }) => [Problem.properties.code, Verdict].map((each) => each.enum.push('new'))),
    inSdk('client', ' redo(', ' review(): void; redo('),
    inSdk('transport', 'apiKey?: string;', 'apiKey?: string; lang?: string;'),
    inProgram(
      ({ commands }) => (commands['castellan solve']['--new'] = { takesValue: false, required: false }),
    ),
    inProgram(({ settings }) => (settings.NEW = ['1'])),
  ]);
  expect(report).toBe('Compatible with 0.1.0.\n');
});
