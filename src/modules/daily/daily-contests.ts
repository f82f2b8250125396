// How a daily board is a contest. The names made here are stored, so they never change.
import type { ContestRules } from '../contests/contests.service.js';
import type { VariantId } from '../../core/families/variants.js';
import { endOfDateEverywhere, startOfWeek } from '../sites/calendar.js';
import type { Period } from './daily.dto.js';

export interface Edition {
  variant: VariantId;
  date: string;
}

/** With no site, the id of the board that all sites share. */
export function contestId({ variant, date }: Edition, siteId: string | null): string {
  return siteId === null ? `${variant}/${date}` : `${variant}/${date}/${siteId}`;
}

export function rankingName({ variant, date }: Edition, period: Period | 'day'): string {
  const span = { day: date, week: `week/${startOfWeek(date)}`, month: date.slice(0, 7), all: 'all' };
  return `${variant}/${span[period]}`;
}

export function dailyRules(edition: Edition, siteId: string | null): ContestRules {
  const { date } = edition;
  return {
    id: contestId(edition, siteId),
    siteId,
    challengeId: null,
    round: null,
    date,
    closesAt: endOfDateEverywhere(date),
    rankings: (['day', 'week', 'month', 'all'] as const).map((period) => rankingName(edition, period)),
    hints: true,
  };
}
