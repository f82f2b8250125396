import { CastellanClient, CastellanError, type LeaderboardEntry, type Standing } from '../sdk/index.js';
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

/** Which leaderboard to show, and to whom. */
export type Source = Pick<Config, 'site' | 'token' | 'variant' | 'daily' | 'challenge'> & { period: Period };

function readPage(
  source: Source,
  page: { limit: number; cursor?: string },
  signal: AbortSignal,
): Promise<Rows> {
  const { site, token, variant, daily, challenge, period } = source;
  if (site.apiKey?.startsWith('sk_')) {
    throw new CastellanError('FORBIDDEN', 'The api-key is a secret key. Rotate it, and use the pk_ key.');
  }
  // A token names its site, so without the key an open page carries on when the key is rotated.
  const client = new CastellanClient({ ...site, ...BRIEF_TRY, ...(token && { token, apiKey: undefined }) });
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
