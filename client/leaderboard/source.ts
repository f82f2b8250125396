import { CastellanClient, CastellanError, type LeaderboardEntry, type Standing } from '../sdk/index.js';
import { addDays, addMonths, daysSinceMonday, monthOf } from '../common/dates.js';
import { BRIEF_TRY } from '../common/failure.js';
import type { Config } from '../widget/state/config.js';
import type { Period } from './config.js';

const LONGEST_PAGE = 100;

export type Row = LeaderboardEntry | Standing;

export interface Rows {
  items: Row[];
  /** The player's own row, wherever it is. */
  me: Row | null;
  nextCursor: string | null;
}

/** The first and last dates that a leaderboard covers. */
export type Dates = readonly [string, string];

/** Which leaderboard to show, and to whom. */
export type Source = Pick<Config, 'site' | 'token' | 'variant' | 'daily' | 'challenge'> & { period: Period };

function clientFor({ site, token }: Source): CastellanClient {
  if (site.apiKey?.startsWith('sk_')) {
    throw new CastellanError('FORBIDDEN', 'The api-key is a secret key. Rotate it, and use the pk_ key.');
  }
  // A token names its site, so without the key an open page carries on when the key is rotated.
  return new CastellanClient({ ...site, ...BRIEF_TRY, ...(token && { token, apiKey: undefined }) });
}

function readPage(
  source: Source,
  page: { limit: number; cursor?: string },
  signal: AbortSignal,
): Promise<Rows> {
  const { variant, daily, challenge, period } = source;
  const client = clientFor(source);
  if (challenge) return client.getChallengeLeaderboard(challenge, page, { signal });
  if (period === 'day') return client.getLeaderboard(variant, { ...page, date: daily?.date }, { signal });
  return client.getDailyStandings(variant, { ...page, date: daily?.date, period }, { signal });
}

/** The first `count` rows, or all if there are fewer. They are read from the top, since ranks may have moved. */
export async function readRows(source: Source, count: number, signal: AbortSignal): Promise<Rows> {
  const items: Row[] = [];
  for (let cursor: string | undefined; ;) {
    const page = await readPage(
      source,
      { limit: Math.min(count - items.length, LONGEST_PAGE), cursor },
      signal,
    );
    items.push(...page.items);
    if (!page.nextCursor || items.length >= count) return { ...page, items };
    cursor = page.nextCursor;
  }
}

/** Null where there is no need to say: for today's board, for all time, and for a challenge. */
export async function readDates(source: Source, signal: AbortSignal): Promise<Dates | null> {
  const { variant, daily, challenge, period } = source;
  if (challenge || period === 'all') return null;
  if (period === 'day') return daily?.date ? [daily.date, daily.date] : null;
  const date = daily?.date ?? (await clientFor(source).getDaily(variant, {}, { signal })).today;
  const first = period === 'week' ? addDays(date, -daysSinceMonday(date)) : `${monthOf(date)}-01`;
  return [first, addDays(period === 'week' ? addDays(first, 7) : addMonths(first, 1), -1)];
}
