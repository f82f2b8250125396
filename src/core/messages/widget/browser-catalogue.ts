import type { en as refusals } from '../refusals/en.js';
import type { Catalogue, Message } from '../translate.js';
import type { en as widget } from './en.js';

export type BrowserKey = keyof typeof widget | `refusal.${keyof typeof refusals}`;

/** The sections that a browser needs, as one list of the keys by which a site overrides them. */
export function browserCatalogue(
  widgetSection: Catalogue<typeof widget>,
  refusalSection: Catalogue<typeof refusals>,
): Record<BrowserKey, Message> {
  const prefixed = Object.entries(refusalSection).map(([key, message]) => [`refusal.${key}`, message]);
  return { ...widgetSection, ...Object.fromEntries(prefixed) } as Record<BrowserKey, Message>;
}
