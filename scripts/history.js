// The API calls behind an upgrade dump, and the record of what they answered.
export const VARIANT = 'fastness';
export const PASSWORD = 'a password for a test';

/** Calls the API as a named player, as `site` or as `desk`, and gathers the facts. */
export class History {
  url = '';
  /** Reads to record once nothing changes any more. */
  laterViews = [];

  constructor(site) {
    const login = { username: 'member', password: PASSWORD };
    this.facts = { site, login, sessions: {}, games: {}, hints: {}, views: [], repeats: [] };
  }

  call = async (as, method, path, input, key) => {
    const { site, sessions } = this.facts;
    const headers = {
      'content-type': 'application/json',
      ...(as === 'site' && { 'x-api-key': site.secretKey }),
      ...(as === 'desk' && { 'x-api-key': this.facts.deskKey }),
      ...(sessions[as] && { authorization: `Bearer ${sessions[as].token}` }),
      ...(key && { 'idempotency-key': key }),
    };
    const response = await fetch(this.url + path, { method, headers, body: JSON.stringify(input) });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.json();
  };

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

/** Each page of a game's moves, with its path. A cursor from before an upgrade must work after it. */
export async function readMoves({ get }, as, { id }) {
  const pages = [];
  for (let query = ''; query !== null;) {
    const path = `/v1/games/${id}/moves?limit=100${query}`;
    const body = await get(as, path);
    pages.push({ as, path, body });
    query = body.nextCursor && `&cursor=${encodeURIComponent(body.nextCursor)}`;
  }
  return pages;
}

export async function recordViews(history) {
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
