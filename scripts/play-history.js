// Plays a little of everything, and returns what its API then shows.
// test/support/upgraded.ts holds a later version to these facts.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { History, PASSWORD, readMoves, recordViews, VARIANT } from './history.js';

export const MAIN = 'dist/src/cli/main.js';

async function startServer(args, env) {
  const child = spawn(process.execPath, [MAIN, 'serve', ...args], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const url = await new Promise((resolve, reject) => {
    void exited.then(([code]) => reject(new Error(`castellan serve exited with ${code}.`)));
    createInterface(child.stdout).on(
      'line',
      (line) => line.includes(' is ready') && resolve(JSON.parse(line).url),
    );
  });
  return { url, stop: () => (child.kill(), exited) };
}

/** @type {(database: Record<string, string>) => Promise<object>} */
export async function playHistory(database) {
  const env = {
    ...database,
    PORT: '0',
    DEAL_POOL_SIZE: '0',
    RATE_LIMITS: 'off',
    LOG_LEVEL: 'info',
    WEBHOOK_ALLOW_PRIVATE: 'true',
  };
  const createSite = [MAIN, 'sites', 'create', 'Shop', '--time-zone', 'Asia/Tokyo', '--json'];
  const site = JSON.parse(execFileSync(process.execPath, createSite, { env, encoding: 'utf8' }));
  const history = new History(site);

  /** @type {(args: string[], play: () => Promise<void>) => Promise<void>} */
  async function whileServing(args, play) {
    const server = await startServer(args, env);
    history.url = server.url;
    await play().finally(server.stop);
  }
  await whileServing([], async () => {
    await signIn(history);
    await playDailies(history);
    await playGames(history);
    await sendKeyedRequests(history);
    await holdChallenge(history);
    await playClassics(history);
    await runDesk(history);
  });
  await whileServing(['--no-worker'], async () => {
    await leaveJobsPending(history);
    await leaveDeliveryPending(history);
    await recordViews(history);
  });
  return { ...history.facts, dumpedAt: new Date().toISOString() };
}

async function signIn({ facts: { sessions }, post }) {
  for (const name of ['guest', 'merged']) sessions[name] = await post(null, '/v1/players');
  for (const username of ['member', 'rival', 'latecomer']) {
    sessions[username] = await post(null, '/v1/auth/register', { username, password: PASSWORD });
  }
  sessions.user = await post('site', '/v1/players', { externalId: 'user-1', displayName: "O'Neil \\ ♠" });
}

/** An assisted win, an unassisted one, a game in progress, an archive game, and a win on another site. */
async function playDailies(history) {
  const { facts, get, post } = history;
  const { games } = facts;
  const start = (as, input) => post(as, `/v1/daily/${VARIANT}/games`, input);
  facts.daily = await get('member', `/v1/daily/${VARIANT}`);

  games.won = await history.followHints('member', await start('member'), Infinity);
  const log = await readMoves(history, 'member', games.won);
  facts.dailyLine = log.flatMap(({ body }) => body.items).filter(({ automatic }) => !automatic);
  const batch = { moves: facts.dailyLine };
  const { id } = await start('rival');
  // A win in under 0.2 s a move would rank as assisted.
  await setTimeout(250 * batch.moves.length);
  games.unassisted = await post('rival', `/v1/games/${id}/moves/batch`, batch);

  games.unfinishedDaily = await start('latecomer');
  await post('latecomer', `/v1/games/${games.unfinishedDaily.id}/hints?wait=25`);
  await post('latecomer', `/v1/games/${games.unfinishedDaily.id}/moves/batch`, {
    moves: batch.moves.slice(0, 3),
  });

  games.archived = await history.followHints(
    'rival',
    await start('rival', { date: facts.daily.firstDate }),
    Infinity,
  );
  games.siteDaily = await history.followHints('user', await start('user'), Infinity);
}

async function playGames(history) {
  const { facts, post } = history;
  const { games } = facts;
  const winnable = await post('user', '/v1/games', { variant: 'siegecraft', winnable: true });
  games.following = await history.followHints('user', winnable, 5);

  games.undone = await history.playNumbered('guest', 1, 5);
  await post('guest', `/v1/games/${games.undone.id}/undo`, { steps: 2 });
  facts.hints.answered = await post('guest', `/v1/games/${games.undone.id}/hints?wait=25`);

  games.restarted = await history.playNumbered('guest', 3, 6);
  await post('guest', `/v1/games/${games.restarted.id}/restart`);
  games.imported = await post('guest', '/v1/games', { variant: VARIANT, board: games.restarted.board });
  games.imported = await history.followHints('guest', games.imported, Infinity);

  games.merged = await history.playNumbered('merged', 1, 4);
  await post('merged', '/v1/auth/login', facts.login);
}

async function sendKeyedRequests(history) {
  const send = async (as, method, path, input = {}) => {
    const key = `key-${history.facts.repeats.length}`;
    history.facts.repeats.push({ as, key, method, path, input });
    return history.call(as, method, path, input, key);
  };
  const game = await send('user', 'POST', '/v1/games', { variant: VARIANT, number: 1 });
  const path = `/v1/games/${game.id}`;
  const { card, to } = (await send('user', 'POST', `${path}/hints?wait=25`)).move;
  await send('user', 'POST', `${path}/moves`, { card, to, expectedVersion: game.version });
  await send('user', 'POST', `${path}/undo`);
  await send('user', 'POST', `${path}/moves/batch`, { moves: [{ card, to }] });
  await send('user', 'PATCH', path, { settings: { autoplay: false } });
  await send('site', 'POST', '/v1/deals', { variant: 'citadel' });
  history.facts.games.keyed = game;
}

async function leaveJobsPending({ facts, post }) {
  facts.games.unhinted = await post('guest', '/v1/games', { variant: VARIANT, number: 2 });
  facts.hints.pending = await post('guest', `/v1/games/${facts.games.unhinted.id}/hints`);
  facts.pendingAnalysis = (await post('guest', '/v1/deals', { variant: VARIANT, number: 13 })).id;
  await post('guest', `/v1/deals/${facts.pendingAnalysis}/analysis`);
}

/** A challenge with one round won and one begun, a review of the win, and a survey. */
async function holdChallenge(history) {
  const { facts, get, post } = history;
  const endsAt = new Date(Date.now() + 48 * 3600_000).toISOString();
  const rounds = [{ variant: VARIANT }, { variant: 'freecell' }];
  const cup = `/v1/challenges/${(await post('site', '/v1/challenges', { name: 'Cup', endsAt, rounds })).id}`;
  const game = await post('user', `${cup}/rounds/1/games`);
  await post(
    'user',
    `/v1/games/${game.id}/moves/batch`,
    await get('site', `/v1/deals/${game.dealId}/solution`),
  );
  facts.games.round = game;
  facts.games.unfinishedRound = await post('user', `${cup}/rounds/2/games`);

  const review = await post('guest', `/v1/games/${facts.games.imported.id}/reviews?wait=25`);
  const survey = await post('site', '/v1/surveys', { variant: 'freecell', numberFrom: 1, numberTo: 3 });
  while ((await get('site', `/v1/surveys/${survey.id}`)).status !== 'done') await setTimeout(100);
  history.laterViews.push(
    ['user', cup],
    ['site', `${cup}/leaderboard`],
    ['guest', `/v1/reviews/${review.id}`],
    ['site', `/v1/surveys/${survey.id}`],
  );
}

/** A game of each family, with cards turned up and a move to redo, and a puzzle. */
async function playClassics(history) {
  const { facts, post } = history;
  for (const variant of ['klondike-three', 'spider-one-suit', 'pyramid', 'tripeaks', 'golf']) {
    const game = await post('user', '/v1/games', { variant, winnable: true });
    facts.games[variant] = await history.followHints('user', game, 12);
    await post('user', `/v1/games/${game.id}/undo`);
  }
  const puzzle = await post('user', '/v1/games', { variant: 'freecell', puzzle: 5 });
  facts.games.puzzle = await history.followHints('user', puzzle, 2);
}

/** An editor's changes, and what the desk then shows. */
async function runDesk(history) {
  const { facts, call, post } = history;
  const scopes = ['schedule', 'challenges', 'moderation', 'stats'];
  facts.deskKey = (await post('site', '/v1/keys', { name: 'Editor', scopes })).key;
  const nextWeek = new Date(Date.now() + 7 * 86_400_000).toISOString().slice(0, 10);
  await call('desk', 'PUT', `/v1/daily/freecell/schedule/${nextWeek}`, { puzzle: 6 });
  await call('desk', 'PUT', '/v1/site/blocked-words', { words: ['rotter'] });
  const round = `/v1/games/${facts.games.round.id}`;
  await post('desk', `${round}/reinstate`, { reason: 'She is just quick' });
  const reads = [
    round,
    `${round}/moves?limit=100`,
    '/v1/games?signal=any',
    `/v1/calendar?from=${nextWeek}`,
    `/v1/daily/${VARIANT}/summary?date=${facts.games.siteDaily.daily.date}`,
    '/v1/site/blocked-words',
    '/v1/site/stats/days',
    '/v1/audit',
  ];
  history.laterViews.push(...reads.map((path) => ['desk', path]));
}

/** Nothing listens at this address: a test gives the webhook its own before any worker starts. */
async function leaveDeliveryPending({ facts, post }) {
  facts.webhook = await post('site', '/v1/webhooks', {
    url: 'http://127.0.0.1:1/',
    events: ['challenge.ended'],
  });
  facts.pendingDelivery = await post('site', `/v1/webhooks/${facts.webhook.id}/ping`);
}
