// Plays a little of everything on a built checkout of any release, and returns what its API then shows.
// test/support/upgraded.ts holds a later version to these facts.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';

const VARIANT = 'fastness';
const PASSWORD = 'a password for a test';

async function startServer(main, args, env) {
  const child = spawn(process.execPath, [main, 'serve', ...args], {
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

/** @type {(root: string, database: Record<string, string>) => Promise<object>} */
export async function playHistory(root, database) {
  const main = join(root, 'dist/src/cli/main.js');
  const env = {
    ...database,
    PORT: '0',
    DEAL_POOL_SIZE: '0',
    RATE_LIMITS: 'off',
    LOG_LEVEL: 'info',
    WEBHOOK_ALLOW_PRIVATE: 'true',
  };
  const isFirstRelease = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).version === '0.1.0';
  const createSite = [main, 'sites', 'create', 'Shop', '--time-zone', 'Asia/Tokyo', '--json'];
  const site = JSON.parse(execFileSync(process.execPath, createSite, { env, encoding: 'utf8' }));
  const history = new History(site);

  /** @type {(args: string[], play: () => Promise<void>) => Promise<void>} */
  async function whileServing(args, play) {
    const server = await startServer(main, args, env);
    history.url = server.url;
    await play().finally(server.stop);
  }
  await whileServing([], async () => {
    await signIn(history);
    await playDailies(history);
    await playGames(history);
    await sendKeyedRequests(history);
    if (!isFirstRelease) await holdChallenge(history);
  });
  await whileServing(['--no-worker'], async () => {
    await leaveJobsPending(history);
    if (!isFirstRelease) await leaveDeliveryPending(history);
    await recordViews(history);
  });
  return { ...history.facts, dumpedAt: new Date().toISOString() };
}

/** Calls the API as a named player or as `site`, and gathers the facts. */
class History {
  url = '';
  /** Reads to record once nothing changes any more. */
  laterViews = [];

  constructor(site) {
    const login = { username: 'member', password: PASSWORD };
    this.facts = { site, login, sessions: {}, games: {}, hints: {}, views: [], repeats: [] };
  }

  async call(as, method, path, input, key) {
    const { site, sessions } = this.facts;
    const headers = {
      'content-type': 'application/json',
      ...(as === 'site' && { 'x-api-key': site.secretKey }),
      ...(sessions[as] && { authorization: `Bearer ${sessions[as].token}` }),
      ...(key && { 'idempotency-key': key }),
    };
    const response = await fetch(this.url + path, { method, headers, body: JSON.stringify(input) });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.json();
  }

  get = (as, path) => this.call(as, 'GET', path);
  post = (as, path, input = {}) => this.call(as, 'POST', path, input);

  async followHints(as, game, moves) {
    for (let played = 0; played < moves && game.status !== 'won'; played++) {
      const { move } = await this.post(as, `/v1/games/${game.id}/hints?wait=25`);
      game = await this.post(as, `/v1/games/${game.id}/moves`, move);
    }
    return game;
  }

  async playNumbered(as, number, moves) {
    return this.followHints(as, await this.post(as, '/v1/games', { variant: VARIANT, number }), moves);
  }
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

/** Nothing listens at this address: a test gives the webhook its own before any worker starts. */
async function leaveDeliveryPending({ facts, post }) {
  facts.webhook = await post('site', '/v1/webhooks', {
    url: 'http://127.0.0.1:1/',
    events: ['challenge.ended'],
  });
  facts.pendingDelivery = await post('site', `/v1/webhooks/${facts.webhook.id}/ping`);
}

/** Each page of a game's moves, with its path. A cursor from before an upgrade must work after it. */
async function readMoves({ get }, as, { id }) {
  const pages = [];
  for (let query = ''; query !== null;) {
    const path = `/v1/games/${id}/moves?limit=100${query}`;
    const body = await get(as, path);
    pages.push({ as, path, body });
    query = body.nextCursor && `&cursor=${encodeURIComponent(body.nextCursor)}`;
  }
  return pages;
}

async function recordViews(history) {
  const { facts, get } = history;
  const { games, sessions, views } = facts;
  const view = async (as, path) => {
    views.push({ as, path, body: await get(as, path) });
    return views.at(-1).body;
  };
  const beforeRestart = games.restarted;
  for (const [name, { id, playerId }] of Object.entries(games)) {
    const as =
      name === 'merged'
        ? 'member'
        : Object.keys(sessions).find((each) => sessions[each].player.id === playerId);
    games[name] = await view(as, `/v1/games/${id}`);
    views.push(...(await readMoves(history, as, games[name])));
  }
  games.beforeRestart = beforeRestart;
  for (const [as, path] of history.laterViews) await view(as, path);

  const leaderboard = (date) => `/v1/daily/${VARIANT}/leaderboard?date=${date}`;
  facts.leaderboard = (await view('rival', leaderboard(facts.daily.date))).items;
  await view('site', leaderboard(games.siteDaily.daily.date));
  for (const as of ['member', 'rival', 'user']) {
    await view(as, '/v1/players/me');
    await view(as, '/v1/games');
  }
  // A later version has more variants, so stats are kept as the rows that must be among them.
  facts.stats = {};
  for (const as of ['member', 'rival', 'user'])
    facts.stats[as] = (await get(as, '/v1/players/me/stats')).items;
  for (const repeat of facts.repeats) {
    repeat.answer = await history.call(repeat.as, repeat.method, repeat.path, repeat.input, repeat.key);
  }
}
