// Dates and times, all in the site's zone.
import { DateTime, Settings } from 'luxon';

export function setSiteClock(timeZone: string, now: () => number): void {
  Settings.defaultZone = timeZone;
  Settings.defaultLocale = 'en-GB';
  Settings.now = now;
}

export const today = (): string => DateTime.now().toISODate();

export const addDays = (date: string, days: number): string =>
  DateTime.fromISO(date).plus({ days }).toISODate()!;

export const datesFrom = (first: string, length: number): string[] =>
  Array.from({ length }, (_, index) => addDays(first, index));

export const shortDate = (date: string): string => DateTime.fromISO(date).toFormat('d LLL');

export const dayName = (date: string): string => DateTime.fromISO(date).toFormat('ccc d LLL');

export const longDate = (date: string, locale = 'en-GB'): string =>
  DateTime.fromISO(date).toLocaleString(DateTime.DATE_HUGE, { locale });

export const moment = (time: string): string => DateTime.fromISO(time).toFormat('d LLL yyyy, HH:mm');

/** For a `datetime-local` field, which knows no zone. */
export const toField = (time: string): string => DateTime.fromISO(time).toFormat("yyyy-LL-dd'T'HH:mm");

export const fromField = (value: string): string => DateTime.fromISO(value).toUTC().toISO()!;
