import { z } from 'zod';
import { CalendarDate, Time, validate } from './shape.js';

test.each([
  [z.string(), undefined, 'Required'],
  [z.string(), 7, 'Expected text'],
  [z.int(), 1.5, 'Expected a whole number'],
  [z.string().min(8), 'short', 'Expected at least 8 characters'],
  [z.array(z.int()).min(1), [], 'Expected at least 1 item'],
  [z.int().max(100), 101, 'Expected at most 100'],
  [z.enum(['easy', 'hard']), 'medium', 'Expected one of easy, hard'],
  [Time, 'noon', 'Expected a time such as 2026-01-31T09:30:00Z'],
  [CalendarDate, '2030-02-30', 'Expected a date as YYYY-MM-DD'],
])('a bad field is explained in plain words (%#)', (field, value, message) => {
  expect(() => validate(z.object({ field }), { field: value }, 'body')).toThrow(
    new Error(`field: ${message}`),
  );
});
