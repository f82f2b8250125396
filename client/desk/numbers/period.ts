import type { SiteDay, SiteStats, VariantId } from '../../sdk/index.js';
import { allPages, api } from '../api.js';
import { gameName } from '../boards/variants.js';
import { downloadCsv } from '../download.js';
import { addDays, datesFrom, today } from '../time.js';

const PAGE_SIZE = 1000;

const CSV_COLUMNS = {
  Players: 'players',
  'Returning players': 'returningPlayers',
  Games: 'played',
  Wins: 'won',
  Hints: 'hints',
  'Daily boards played': 'dailyPlayed',
  'Daily boards won': 'dailyWon',
} as const;

/** The statistics of some days that end today. */
export interface Period {
  dates: string[];
  days: SiteDay[];
  byGame: SiteStats[];
  /** The most played first. */
  games: VariantId[];
  players: number;
  returningPlayers: number;
}

export const total = (rows: SiteDay[], count: 'played' | 'won'): number =>
  rows.reduce((sum, row) => sum + row[count], 0);

export async function loadPeriod(length: number): Promise<Period> {
  const range = { from: addDays(today(), 1 - length), to: today() };
  const distinct = { players: 0, returningPlayers: 0 };
  const [days, byGame] = await Promise.all([
    allPages((page) => api.getSiteDays({ ...range, ...page }), PAGE_SIZE),
    allPages(async (page) => {
      const answer = await api.getSiteStats({ ...range, ...page });
      Object.assign(distinct, { players: answer.players, returningPlayers: answer.returningPlayers });
      return answer;
    }, PAGE_SIZE),
  ]);
  const played = (game: VariantId): number =>
    total(
      byGame.filter(({ variant }) => variant === game),
      'played',
    );
  const games = [...new Set(byGame.map(({ variant }) => variant))].sort((a, b) => played(b) - played(a));
  return { dates: datesFrom(range.from, length), days, byGame, games, ...distinct };
}

export async function downloadPeriod(length: number): Promise<void> {
  const { dates, byGame } = await loadPeriod(length);
  const counts = Object.values(CSV_COLUMNS);
  downloadCsv(`Numbers ${dates[0]} to ${dates.at(-1)}`, [
    ['Date', 'Game', ...Object.keys(CSV_COLUMNS)],
    ...byGame.map((row) => [row.date, gameName(row.variant), ...counts.map((count) => row[count])]),
  ]);
}
