import { dayIn } from './calendar.js';

test.each([
  // Midnight comes twice on 1 November.
  ['America/Havana', '2026-10-31T18:00Z', '2026-10-31', '2026-10-31T04:00Z', '2026-11-01T04:00Z'],
  ['America/Havana', '2026-11-01T18:00Z', '2026-11-01', '2026-11-01T04:00Z', '2026-11-02T05:00Z'],
  ['Atlantic/Azores', '2026-10-24T18:00Z', '2026-10-24', '2026-10-24T00:00Z', '2026-10-25T00:00Z'],
  // It never comes on 8 March.
  ['America/Havana', '2026-03-07T18:00Z', '2026-03-07', '2026-03-07T05:00Z', '2026-03-08T05:00Z'],
  // The hour before it comes twice.
  ['America/Santiago', '2026-04-04T18:00Z', '2026-04-04', '2026-04-04T03:00Z', '2026-04-05T04:00Z'],
])('in %s, %s is in the day %s, from %s to %s', (zone, now, date, start, end) => {
  expect(dayIn(zone, new Date(now))).toEqual({ date, start: new Date(start), end: new Date(end) });
});
