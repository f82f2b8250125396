// Logging in and registering.
import { isCastellanError, type Session } from '../sdk/index.js';
import { isOutage } from '../common/failure.js';
import { forgetGuest, savedGuestToken } from '../common/guest.js';
import { load, save } from '../common/storage.js';
import { anonymous, SITE } from './page.js';

export interface Credentials {
  username: string;
  password: string;
}

/** Checking a password is slow by design, and slower on a busy server. */
export const HASHING = { timeoutMs: 30_000 };

/** The username of a registration that was sent and never answered. */
const UNANSWERED_KEY = `registering ${SITE.baseUrl}`;

/** Tells a dead token from a wrong password, which are refused alike. */
export async function hasEnded(token: string): Promise<boolean> {
  const refusal: unknown = await anonymous
    .withToken(token)
    .getPlayer()
    .catch((error: unknown) => error);
  return isCastellanError(refusal, 'UNAUTHENTICATED');
}

/** The guest's token goes with the request, so that their games follow them. */
export async function openSession(how: 'login' | 'register', credentials: Credentials): Promise<Session> {
  const guestToken = savedGuestToken(SITE);
  try {
    return await anonymous.withToken(guestToken)[how](credentials, HASHING);
  } catch (error) {
    if (!isCastellanError(error, 'UNAUTHENTICATED') || !guestToken || !(await hasEnded(guestToken)))
      throw error;
    if (savedGuestToken(SITE) === guestToken) forgetGuest(SITE);
    return anonymous[how](credentials, HASHING);
  }
}

/** A name that is taken after an attempt went unanswered may be the player's own, and the password will tell. */
export async function register(credentials: Credentials): Promise<Session> {
  const isRepeat = load<string>(UNANSWERED_KEY) === credentials.username;
  save(UNANSWERED_KEY, credentials.username);
  const session = await openSession('register', credentials).catch((error: unknown) => {
    if (!isRepeat && !isOutage(error)) save(UNANSWERED_KEY, undefined);
    if (!isRepeat || !isCastellanError(error, 'USERNAME_TAKEN')) throw error;
    return openSession('login', credentials).catch((refusal: unknown) => {
      throw isCastellanError(refusal, 'UNAUTHENTICATED') ? error : refusal;
    });
  });
  save(UNANSWERED_KEY, undefined);
  return session;
}
