// Plays a little of everything on this version and dumps it, for test/operations/upgrade.spec.ts.
// Run it after a build, once for each release, and again if a migration that is not yet released is edited.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings } from '../dist/src/platform/settings.js';
import { startServer } from '../dist/src/server/server.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const target = `test/fixtures/upgrade/${version}`;
const env = {
  DATA_DIR: mkdtempSync(join(tmpdir(), 'castellan-')),
  PORT: '0',
  DEAL_POOL_SIZE: '0',
  LOG_LEVEL: 'error',
};
const start = (worker) => startServer({ settings: readSettings(env), api: true, worker });
const castellan = (...args) => execFileSync(process.execPath, ['dist/src/cli/main.js', ...args], { env });

const site = JSON.parse(
  castellan('sites', 'create', 'Shop', '--time-zone', 'Asia/Tokyo', '--json').toString(),
);
let server = await start(true);

async function call(headers, method, path, body) {
  const request = {
    method,
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(`${server.url}/v1${path}`, request);
  if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
  return response.json();
}

async function signIn(path, body, headers = {}) {
  const session = await call(headers, 'POST', path, body);
  const own = { authorization: `Bearer ${session.token}` };
  return {
    session,
    get: (to) => call(own, 'GET', to),
    post: (to, input = {}) => call(own, 'POST', to, input),
  };
}

async function followHints(player, game, moves) {
  for (let played = 0; played < moves && game.status !== 'won'; played++) {
    const { move } = await player.post(`/games/${game.id}/hints?wait=25`);
    game = await player.post(`/games/${game.id}/moves`, move);
  }
  return game;
}

const login = { username: 'member', password: 'a password for a test' };
const guest = await signIn('/players', {});
const member = await signIn('/auth/register', login);
const user = await signIn(
  '/players',
  { externalId: 'user-1', displayName: "O'Neil \\ ♠" },
  { 'x-api-key': site.secretKey },
);

const daily = await member.get('/daily/fastness');
const won = await followHints(member, await member.post('/daily/fastness/games'), Infinity);
const following = await followHints(
  user,
  await user.post('/games', { variant: 'siegecraft', winnable: true }),
  5,
);
const undone = await followHints(guest, await guest.post('/games', { variant: 'fastness', number: 1 }), 5);
await guest.post(`/games/${undone.id}/undo`, { steps: 2 });
const answered = await guest.post(`/games/${undone.id}/hints?wait=25`);

await server.stop();
server = await start(false);
const unhinted = await guest.post('/games', { variant: 'fastness', number: 2 });
const pending = await guest.post(`/games/${unhinted.id}/hints`);

const facts = {
  dumpedAt: new Date(),
  site,
  login,
  sessions: { guest: guest.session, member: member.session, user: user.session },
  games: {
    won: await member.get(`/games/${won.id}`),
    following: await user.get(`/games/${following.id}`),
    undone: await guest.get(`/games/${undone.id}`),
  },
  hints: { answered, pending },
  daily,
  leaderboard: (await member.get('/daily/fastness/leaderboard')).items,
};
mkdirSync('test/fixtures/upgrade', { recursive: true });
writeFileSync(`${target}.json`, `${JSON.stringify(facts)}\n`);
await server.stop();
castellan('dump', `${target}.sql`);
rmSync(env.DATA_DIR, { recursive: true });
console.log(`Wrote ${target}.sql and ${target}.json.`);
