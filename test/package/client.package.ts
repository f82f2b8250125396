// `npm run test:package`: castellan-client, packed and installed in an empty folder.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { packClient } from '../support/client-package.js';

const cwd = mkdtempSync(join(tmpdir(), 'castellan-client-'));
const node = (...args) => execFileSync(process.execPath, args, { cwd, encoding: 'utf8' });

beforeAll(() => {
  writeFileSync(join(cwd, 'package.json'), '{ "private": true, "type": "module" }');
  execFileSync('npm', ['install', '--offline', '--no-audit', '--no-fund', packClient(cwd)], { cwd });
}, 300_000);
afterAll(() => rmSync(cwd, { recursive: true }));

it('brings no other package', () => {
  expect(readdirSync(join(cwd, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    'castellan-client',
  ]);
});

it('can be imported on a server, elements and all', () => {
  const script = `
    import { CastellanClient } from 'castellan-client';
    import { defineElements } from 'castellan-client/elements';
    import 'castellan-client/react';
    defineElements('https://example.com');
    console.log(typeof new CastellanClient({ baseUrl: 'https://example.com' }).playMove);`;
  expect(node('--input-type=module', '--eval', script)).toBe('function\n');
});

it('has types that accept the right use and refuse the wrong', () => {
  const source = `
    import { CastellanClient, type Game } from 'castellan-client';
    import 'castellan-client/elements';
    const game: Game = await new CastellanClient({ baseUrl: '' }).getGame('id');
    const element = document.createElement('castellan-game');
    element.deal = game.dealNumber;
    element.addEventListener('castellan-move', ({ detail }) => detail.move.card.length);
    document.addEventListener('castellan-win', ({ detail }) => detail.game.moveCount);
    // @ts-expect-error A win has no move.
    element.addEventListener('castellan-win', ({ detail }) => detail.move);
    // @ts-expect-error There is no such period.
    document.createElement('castellan-leaderboard').period = 'year';`;
  writeFileSync(join(cwd, 'use.ts'), source);
  const tsc = resolve('node_modules/typescript/bin/tsc');
  expect(node(tsc, '--strict', '--noEmit', '--module', 'nodenext', 'use.ts')).toBe('');
});
