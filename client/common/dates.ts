// Calendar dates as the API writes them, such as "2026-03-01". They have no time zone.

const toDate = (moment: Date): string => moment.toISOString().slice(0, 10);

export const monthOf = (date: string): string => date.slice(0, 7);

export const daysSinceMonday = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

export function addDays(date: string, days: number): string {
  const moment = new Date(date);
  moment.setUTCDate(moment.getUTCDate() + days);
  return toDate(moment);
}

/** The same day of another month, or its last if it is too short. */
export function addMonths(date: string, months: number): string {
  const moment = new Date(date);
  const day = moment.getUTCDate();
  moment.setUTCMonth(moment.getUTCMonth() + months + 1, 0);
  moment.setUTCDate(Math.min(day, moment.getUTCDate()));
  return toDate(moment);
}
