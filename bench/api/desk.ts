// Whether each screen of the desk costs the same on a large site as on a small one.
import { addDays, utcDate } from '../../src/modules/sites/calendar.js';
import { type Calls, compareSizes, openCup, STORED_GAMES } from './growth.js';
import type { Row } from './measure.js';
import { type Call, Rig, type Service } from './rig.js';
import { storeDeskRows } from './stored-desk.js';
import { settle, storeGames } from './stored-games.js';

const DAILY = '/v1/daily/streets-and-alleys';
const SAMPLES = 100;
const BOARD = `SELECT "dealId" FROM contests WHERE variant = 'streets-and-alleys' LIMIT 1`;

export async function desk(): Promise<Row[]> {
  const [large, small] = [await Rig.start(), await Rig.start()];
  try {
    return await compareSizes(
      await Promise.all([filled(large, STORED_GAMES), filled(small, STORED_GAMES / 10)]),
      SAMPLES,
    );
  } finally {
    await Promise.all([large.stop(), small.stop()]);
  }
}

async function filled(rig: Rig, games: number): Promise<{ api: Service; calls: Calls }> {
  const challengeId = await openCup(rig);
  // No screen lists deals, so the games share one.
  await storeGames(rig, games, challengeId, `(${BOARD})`);
  await storeDeskRows(rig, games);
  await settle(rig);
  const api = await rig.castellan(['serve', '--no-worker']);
  return { api, calls: await screens(rig, api, challengeId) };
}

async function screens(rig: Rig, api: Service, challengeId: string): Promise<Calls> {
  const body = { name: 'Editor', scopes: ['schedule', 'challenges', 'moderation', 'stats'] };
  const { key } = await api.call<{ key: string }>({
    method: 'POST',
    path: '/v1/keys',
    headers: rig.siteKey,
    body,
  });
  const get = (path: string) => (): Call => ({ path, headers: { 'x-api-key': key } });
  const today = utcDate(Date.now());
  const lastDays = (days: number): string => `from=${addDays(today, 1 - days)}&to=${today}&limit=1000`;
  const player = (
    await rig.sql.query(`SELECT id, "displayName" FROM players WHERE "externalId" = 'stored-100'`)
  ).rows[0];
  const game = (await rig.sql.query('SELECT id FROM games WHERE "playerId" = $1', [player.id])).rows[0];
  return {
    'Calendar: a week': get(`/v1/calendar?from=${today}&to=${addDays(today, 6)}`),
    'Numbers: 30 days by variant': get(`/v1/site/stats?${lastDays(30)}`),
    'Numbers: 30 days': get(`/v1/site/stats/days?${lastDays(30)}`),
    'Numbers: a year by variant': get(`/v1/site/stats?${lastDays(365)}`),
    'Numbers: a year': get(`/v1/site/stats/days?${lastDays(365)}`),
    "Numbers: a daily's summary": get(`${DAILY}/summary`),
    "Numbers: a daily's leaderboard": get(`${DAILY}/leaderboard`),
    'Tournaments: the list': get('/v1/challenges'),
    'Tournaments: the standings': get(`/v1/challenges/${challengeId}/leaderboard`),
    'Players: the list': get('/v1/players'),
    'Players: the banned': get('/v1/players?banned=true'),
    'Players: a search for a whole name': get(`/v1/players?search=${encodeURIComponent(player.displayName)}`),
    'Players: a search that one in a hundred matches': get('/v1/players?search=malo'),
    'Players: a search that most match': get('/v1/players?search=a'),
    'Players: a search that none matches': get('/v1/players?search=qqq'),
    'Fair play: wins with any signal': get('/v1/games?signal=any'),
    'Fair play: wins with a signal that none has': get('/v1/games?signal=even_pace'),
    "Fair play: a win's moves": get(`/v1/games/${game.id}/moves`),
    'History: the latest': get('/v1/audit'),
    "History: one player's": get(`/v1/audit?playerId=${player.id}`),
  };
}
