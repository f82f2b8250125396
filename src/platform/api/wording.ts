import type { z } from 'zod';

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

const UNITS: Record<string, string> = { string: 'character', array: 'item' };

/** Clients show these to players, so they replace zod's own. A message given with a schema still wins. */
export function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined
        ? 'Required'
        : `Expected ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case 'too_small':
      return `Expected at least ${amount(issue.minimum, issue.origin)}`;
    case 'too_big':
      return `Expected at most ${amount(issue.maximum, issue.origin)}`;
    case 'invalid_value':
      return `Expected one of ${issue.values.join(', ')}`;
    case 'invalid_format':
      return issue.format === 'datetime' ? 'Expected a time such as 2026-01-31T09:30:00Z' : undefined;
    default:
      return undefined;
  }
}

function amount(bound: number | bigint, origin: string): string {
  const unit = UNITS[origin];
  return unit ? `${bound} ${unit}${bound === 1 ? '' : 's'}` : String(bound);
}
