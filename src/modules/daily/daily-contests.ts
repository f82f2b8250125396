// How a daily board is a contest. The names made here are stored, so they never change.
import type { ContestRules } from '../contests/contests.service.js';
import type { VariantId } from '../../core/families/variants.js';
import { endOfDateEverywhere, startOfWeek } from '../sites/calendar.js';
import type { Period } from './daily.dto.js';

/** Names one daily board. */
export interface Edition {
  siteId: string;
  variant: VariantId;
  date: string;
}

export function contestId({ siteId, variant, date }: Edition): string {
  return `${variant}/${date}/${siteId}`;
}

export function rankingName({ variant, date }: Omit<Edition, 'siteId'>, period: Period | 'day'): string {
  const span = { day: date, week: `week/${startOfWeek(date)}`, month: date.slice(0, 7), all: 'all' };
  return `${variant}/${span[period]}`;
}

export function dailyRules(edition: Edition): ContestRules {
  const { siteId, date } = edition;
  return {
    id: contestId(edition),
    siteId,
    challengeId: null,
    round: null,
    date,
    // Late enough for any time zone that the site may move to.
    closesAt: endOfDateEverywhere(date),
    rankings: (['day', 'week', 'month', 'all'] as const).map((period) => rankingName(edition, period)),
    hints: true,
  };
}
