import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { useServer } from './support/server.js';

const server = useServer();

test.each([
  ['freecell', 1],
  ['klondike-three', 1],
  ['spider-one-suit', 1],
  ['pyramid', 2],
  ['tripeaks', 1],
])('the terminal example plays a move of %s, undoes it, and wins by hints', async (variant, number) => {
  const env = { CASTELLAN_URL: server.url };
  const run = promisify(execFile)(process.execPath, ['examples/terminal/play.mjs', variant, String(number)], {
    env,
  });
  run.child.stdin.end(`1\nu\nu\n${'h\n'.repeat(400)}`);
  const { stdout } = await run;
  const { board } = await server.nobody.get(`/v1/variants/${variant}/deals/${number}`);
  for (const card of board.columns.flat()) expect(stdout.split('A number')[0]).toContain(card);
  expect(stdout).toContain('The game is at its first position.');
  expect(stdout).toMatch(/Won in \d+ moves\.\n$/);
});
