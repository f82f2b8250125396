import { createContext, use } from 'react';
import type { Key, Site } from '../sdk/index.js';
import { api } from './api.js';
import { setSiteClock } from './time.js';

export type Scope = Key['scopes'][number];

export interface Session {
  key: Key;
  site: Site;
}

export const SessionContext = createContext<Session>(null!);

export const useSession = (): Session => use(SessionContext);

export async function loadSession(): Promise<Session> {
  const [key, site] = await Promise.all([api.getCurrentKey(), api.getSite()]);
  setSiteClock(site.timeZone, () => api.serverNow());
  return { key, site };
}
