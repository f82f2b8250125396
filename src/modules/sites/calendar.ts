// Dates are "YYYY-MM-DD" text throughout, which sorts and compares as dates do.
import { DateTime } from 'luxon';
import { DAY, HOUR } from '../../platform/clock.js';

export interface CalendarDay {
  date: string;
  start: Date;
  /** The next midnight: 23 or 25 hours on when the clocks change. */
  end: Date;
}

const WESTMOST_OFFSET = -12 * HOUR;
const EASTMOST_OFFSET = 14 * HOUR;

/** Time zone arithmetic is slow, and nearly every call asks about the same day as the last. */
const latestDays = new Map<string, CalendarDay>();

export function dayIn(timeZone: string, now: Date): CalendarDay {
  const latest = latestDays.get(timeZone);
  if (latest && latest.start <= now && now < latest.end) return latest;

  const local = DateTime.fromJSDate(now, { zone: timeZone });
  const day = {
    date: local.toFormat('yyyy-MM-dd'),
    start: firstMoment(local),
    end: firstMoment(local.plus({ days: 1 })),
  };
  latestDays.set(timeZone, day);
  return day;
}

/** Where the clocks go back from 01:00 to 00:00, as in Havana, midnight comes twice and the day starts at the first. */
function firstMoment(day: DateTime): Date {
  const midnights = day.startOf('day').getPossibleOffsets();
  return new Date(Math.min(...midnights.map((midnight) => midnight.toMillis())));
}

export function addDays(date: string, days: number): string {
  return utcDate(Date.parse(date) + days * DAY);
}

/** The Monday on or before a date. */
export function startOfWeek(date: string): string {
  return addDays(date, 1 - DateTime.fromISO(date, { zone: 'utc' }).weekday);
}

/** `month` is "YYYY-MM". */
export function datesOfMonth(month: string): string[] {
  const length = DateTime.fromISO(month).daysInMonth!;
  return Array.from({ length }, (_, day) => addDays(`${month}-01`, day));
}

/** From when a date is today nowhere on Earth. */
export function endOfDateEverywhere(date: string): Date {
  return new Date(Date.parse(date) + DAY - WESTMOST_OFFSET);
}

export function utcDate(time: Date | number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The earliest and the latest date that is today somewhere on Earth. */
export function datesInProgress(now: Date): { earliest: string; latest: string } {
  return {
    earliest: utcDate(now.getTime() + WESTMOST_OFFSET),
    latest: utcDate(now.getTime() + EASTMOST_OFFSET),
  };
}
