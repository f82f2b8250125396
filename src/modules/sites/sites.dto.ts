import { IANAZone } from 'luxon';
import { z } from 'zod';
import { visibleText } from '../../platform/api/shape.js';

export const DEFAULT_SITE_ID = 'default';
export const ANY_ORIGIN = '*';

export interface Site {
  id: string;
  name: string;
  origins: string[];
  timeZone: string;
  registration: boolean;
  selfService: boolean;
  guestDaily: boolean;
  publishableKey: string | null;
  createdAt: Date;
}

/** Stored as browsers send it, whatever case, default port or path it was typed with. */
const Origin = z.string().transform((text, context) => {
  if (text === ANY_ORIGIN) return text;
  const url = URL.parse(text);
  if (url?.host && !url.host.includes('*')) return `${url.protocol}//${url.host}`;
  context.addIssue(`${JSON.stringify(text)} is not an origin such as https://example.com, or * for any`);
  return z.NEVER;
});

/** Newer Nodes take a bare offset too, even one beyond the UTC−12 to UTC+14 that dailies are reserved for. */
function isNamedZone(zone: string): boolean {
  return /^[a-z]/i.test(zone) && IANAZone.isValidZone(zone);
}

export const SiteSettings = z
  .object({
    name: visibleText(100),
    origins: z.array(Origin),
    timeZone: z.string().refine(isNamedZone, 'Expected a time zone such as Europe/Paris'),
    registration: z.boolean(),
    selfService: z.boolean(),
    guestDaily: z.boolean(),
  })
  .partial();
export type SiteSettings = z.input<typeof SiteSettings>;

export function allowsOrigin(site: Site, origin: string): boolean {
  return site.origins.includes(ANY_ORIGIN) || site.origins.includes(origin);
}
