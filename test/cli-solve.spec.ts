import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { summarise } from '../src/cli/survey-summary.js';
import { formatBoard, numberedDeal, VARIANTS } from '../src/core/families/open/engine.js';
import { DIFFICULTIES } from '../src/core/search/verdict.js';
import { expectGoodLine } from './support/lines.js';

const MAIN = 'dist/src/cli/main.js';
const STREETS = ['--variant', 'streets-and-alleys'];
const rules = VARIANTS['streets-and-alleys'];
const [LOST, WON] = [1, 29];
const wonText = formatBoard(numberedDeal(rules, WON));

const folder = mkdtempSync(join(tmpdir(), 'castellan-solve-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const node = (args, input?) => spawnSync(process.execPath, args, { input, encoding: 'utf8' });
const solve = (args, input?) => node([MAIN, 'solve', ...args], input);
const jsonLines = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('castellan solve', () => {
  test('prints a line of JSON for each deal', () => {
    const [lost, , won] = jsonLines(solve([...STREETS, '--deals', `${LOST}-2,${WON}`, '--json']));
    expect(lost).toEqual({ number: LOST, verdict: 'unwinnable', ms: expect.any(Number), moves: null });
    expect(won).toMatchObject({ number: WON, verdict: 'winnable' });
    expectGoodLine(rules, numberedDeal(rules, WON), won.moves);

    const [quick] = jsonLines(solve([...STREETS, '--deals', String(WON), '--json', '--quick']));
    expect(won.moves.length).toBeLessThan(quick.moves.length);
    const [par] = jsonLines(solve([...STREETS, '--deals', String(WON), '--json', '--par']));
    expect(par.moves.length).toBeLessThan(won.moves.length);
  });

  test('reads a UTF-16 file and standard input alike', () => {
    const file = fileOf('notepad.txt', Buffer.from(`\uFEFF${wonText.replaceAll('\n', '\r\n')}`, 'utf16le'));
    const [fromFile] = jsonLines(solve([...STREETS, file, '--json', '--quick']));
    const [fromInput] = jsonLines(solve([...STREETS, '-', '--json', '--quick'], wonText.trim()));
    expect(fromFile).toMatchObject({ number: null, verdict: 'winnable', moves: fromInput.moves });
  });

  test('shows a person the board that it read, and lists the moves', () => {
    const { stdout } = solve([...STREETS, '-', '--quick'], wonText.toLowerCase());
    expect(stdout.slice(0, wonText.length)).toBe(wonText);
    expect(stdout.slice(wonText.length)).toMatch(
      /^\nBoard: winnable in \d+ moves \(\d+ ms\)\n {3}1\. \w\w column-\d > /,
    );
  });

  test('writes the line in a notation, where the game has it', () => {
    const { stdout } = solve([...STREETS, '--deals', String(WON), '--quick', '--notation', 'standard']);
    expect(stdout).toMatch(/^Deal 29: winnable .*\n([1-8][1-8h](v\w)?\s)+$/);
    const refused = solve(['--variant', 'golf', '--deals', '2', '--notation', 'standard']);
    expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining('Golf has a stock')]);
  });

  test('refuses lines that could be rows or columns until it is told which', () => {
    const file = 'test/fixtures/boards/eight-rows.txt';
    expect(solve([...STREETS, file])).toMatchObject({ status: 1, stderr: expect.stringContaining('layout') });
    expect(solve([...STREETS, file, '--layout', 'columns']).stdout).toContain(': 9H QD QS KS JH JC JD JS\n');
    expect(solve([...STREETS, file, '--layout', 'rows']).stdout).toMatch(
      /: 9H TH TC TD TS QH QC KH\n.*Board: unwinnable/s,
    );
  });

  test('answers unknown when the time is up', () => {
    const result = solve(['--variant', 'penelopes-web', '--deals', '83', '--time-limit', '1', '--json']);
    expect(jsonLines(result)).toMatchObject([{ verdict: 'unknown', moves: null }]);
  });

  test('stops quietly when its reader goes away', async () => {
    const child = spawn(process.execPath, [MAIN, 'solve', ...STREETS, '--deals', '1-2147483647', '--quick']);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  test('refuses a huge file without reading it', () => {
    const file = fileOf('huge.txt', '');
    truncateSync(file, 2 ** 33);
    expect(solve([...STREETS, file])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('at most 16384'),
    });
  });

  test.each([
    [[...STREETS, join(folder, 'absent.txt')], 'there is no such file'],
    [[...STREETS, fileOf('short.txt', wonText.replace(' AS', ''))], 'short.txt: Missing from the board: AS.'],
    [[...STREETS, '-'], 'standard input: The board is empty'],
    [STREETS, 'either a board file'],
    [[...STREETS, '--deals', '9-3'], 'runs backwards'],
    [[...STREETS, '--deals', '0'], 'from 1 to 2147483647'],
    [['--variant', 'canfield', '--deals', '1'], 'streets-and-alleys, penelopes-web'],
  ])('refuses bad input, case %#', (args, message) => {
    expect(solve(args, '')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('castellan survey', () => {
  test('counts each deal once, and agrees with solve', () => {
    const wins = jsonLines(solve([...STREETS, '--deals', '1-30', '--quick', '--json'])).filter(
      ({ moves }) => moves,
    );
    const [summary] = jsonLines(node([MAIN, 'survey', ...STREETS, '--deals', '10-30,1-20', '--json']));
    expect(summary).toMatchObject({
      deals: 30,
      winnable: wins.length,
      unwinnable: 30 - wins.length,
      unknown: 0,
    });
  });

  test('hands over graded lines to be saved', () => {
    const script = `
      import { surveyCommand } from ${JSON.stringify(pathToFileURL('dist/src/cli/survey.js'))};
      await surveyCommand(async (variant, deals) => {
        for await (const deal of deals) console.log(JSON.stringify({ variant, ...deal }));
      }).parseAsync();`;
    const args = [...STREETS, '--deals', `${LOST},${WON}`, '--save', '--json'];
    const [lost, won] = jsonLines(node([fileOf('save.mjs', script), ...args]));
    expect(lost).toEqual({
      variant: rules.id,
      number: LOST,
      verdict: 'unwinnable',
      moves: null,
      difficulty: null,
    });
    expectGoodLine(rules, numberedDeal(rules, WON), won.moves);
    expect(DIFFICULTIES).toContain(won.difficulty);
  });

  test("gives Wilson's interval, widened by the undecided deals", () => {
    const intervalOf = (tally) => summarise(rules.id, tally).interval.map((end) => end.toFixed(4));
    expect(intervalOf({ winnable: 50, unwinnable: 50, unknown: 0 })).toEqual(['0.4038', '0.5962']);
    expect(intervalOf({ winnable: 0, unwinnable: 50, unknown: 50 })).toEqual(['0.0000', '0.5962']);
  });
});
