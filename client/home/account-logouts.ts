// The tokens that this browser has given up, for as long as the server has not been told.
import { isCastellanError } from '../sdk/index.js';
import { load, save } from '../common/storage.js';
import { anonymous, SITE } from './page.js';

const KEY = `logouts ${SITE.baseUrl}`;
const ATTEMPT_MS = 3000;

export const unsentLogouts = (): string[] => load<string[]>(KEY) ?? [];

export const addLogout = (token: string): void => save(KEY, [...unsentLogouts(), token]);

async function send(token: string): Promise<void> {
  try {
    await anonymous.withToken(token).logout({ timeoutMs: ATTEMPT_MS });
  } catch (error) {
    if (!isCastellanError(error, 'UNAUTHENTICATED')) return;
  }
  save(
    KEY,
    unsentLogouts().filter((other) => other !== token),
  );
}

/** Tries each once. */
export async function sendLogouts(): Promise<void> {
  await Promise.all(unsentLogouts().map(send));
}
