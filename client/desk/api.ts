import { CastellanClient, isCastellanError, type Page } from '../sdk/index.js';
import { storedKey } from './key.js';

const FIELD_NAMES: Record<string, string> = {
  name: 'Name',
  displayName: 'Name',
  description: 'Description',
  startsAt: 'The start',
  endsAt: 'The end',
  date: 'The date',
  reason: 'Reason',
  search: 'The search',
};

/** A page keeps to one key: another key reloads it. */
export let api: CastellanClient;

export function connect(): void {
  api = new CastellanClient({ baseUrl: new URL('.', location.href).href, apiKey: storedKey(), retries: 1 });
}

export async function allPages<Item>(
  read: (page: { limit: number; cursor?: string }) => Promise<Page<Item>>,
  limit = 100,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await read({ limit, cursor });
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return items;
}

/** A failure in words for somebody who has never seen the API. */
export function explain(error: Error): string {
  if (isCastellanError(error, 'NETWORK_ERROR', 'UNEXPECTED_RESPONSE'))
    return 'Castellan is not answering. Check your connection, and try again.';
  if (isCastellanError(error, 'RATE_LIMITED'))
    return 'That was too much at once. Wait a minute, and try again.';
  if (isCastellanError(error, 'NOT_FOUND')) return 'It is no longer there. Somebody may have deleted it.';
  const faults = isCastellanError(error) ? error.problem?.errors : undefined;
  const sentences = faults?.map(({ field, message }) =>
    field in FIELD_NAMES ? `${FIELD_NAMES[field]}: ${message}.` : `${message}.`,
  );
  return sentences ? [...new Set(sentences)].join(' ') : error.message;
}
