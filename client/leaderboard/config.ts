import type { VariantId } from '../sdk/index.js';
import type { Messages } from '../common/language.js';

/** Every attribute of `<castellan-leaderboard>`. */
export const LEADERBOARD_ATTRIBUTES = [
  'variant',
  'daily',
  'period',
  'challenge',
  'limit',
  'api-key',
  'token',
  'server',
  'lang',
  'messages',
  'theme',
] as const;

export type LeaderboardAttribute = (typeof LEADERBOARD_ATTRIBUTES)[number];

export type Period = 'day' | 'week' | 'month' | 'all';

/** A property for each attribute, besides the standard `lang`. Setting one sets the attribute; null removes it. */
export interface CastellanLeaderboardProperties {
  variant: VariantId | null;
  /** A date. Otherwise it is today. */
  daily: boolean | string | null;
  period: Period | null;
  challenge: string | null;
  limit: number | string | null;
  apiKey: string | null;
  token: string | null;
  server: string | null;
  /** It is read back as JSON. */
  messages: Messages | string | null;
  theme: 'light' | 'dark' | null;
}
