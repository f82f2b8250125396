import type { z } from 'zod';
import { choice } from '../../platform/api/shape.js';

export const Scope = choice('Scope', 'A part of the work that a restricted key may do.', {
  schedule: 'Choose the daily boards, and see them and their solutions ahead of time.',
  challenges: 'Create, change and delete challenges, invite to them, and see their boards and solutions.',
  moderation: 'Find, rename, ban, export and delete players, and see, review and void their games.',
  stats: "Read the site's statistics.",
});
export type Scope = z.infer<typeof Scope>;

export const SCOPES: readonly Scope[] = Scope.options;

export interface RestrictedKey {
  id: string;
  siteId: string;
  name: string;
  scopes: Scope[];
  createdAt: Date;
}

export function isRestrictedKey(key: string): boolean {
  return key.startsWith('rk_');
}
