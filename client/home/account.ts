import { type CastellanClient, isCastellanError, type Player, type Session } from '../sdk/index.js';
import { forgetGuest, savedGuestToken } from '../common/guest.js';
import { load, save } from '../common/storage.js';
import { anonymous, SITE } from './page.js';

export interface Credentials {
  username: string;
  password: string;
}

const KEY = `member ${SITE.baseUrl}`;
/** Checking a password is slow by design, and slower on a busy server. */
const HASHING = { timeoutMs: 30_000 };

/**
 * Who is playing: a member whose session is kept in this browser, or else the widget's guest.
 * Every tab shares the stored session, so a tab changes it only if it is still the one that the tab acted with.
 */
export class Account {
  private session = load<Session>(KEY);

  constructor(private readonly changed: () => void) {
    addEventListener('storage', () => this.follow());
  }

  get member(): Player | undefined {
    return this.session?.player;
  }

  get memberToken(): string | undefined {
    return this.session?.token;
  }

  /** Null until there is a member or a guest to act as. */
  get client(): CastellanClient | null {
    const token = this.memberToken ?? savedGuestToken(SITE);
    return token ? anonymous.withToken(token) : null;
  }

  /** The guest's token goes with the request, so that their games follow them. */
  async enter(how: 'login' | 'register', credentials: Credentials): Promise<void> {
    let session: Session;
    try {
      session = await anonymous.withToken(savedGuestToken(SITE))[how](credentials, HASHING);
    } catch (error) {
      if (!isCastellanError(error, 'UNAUTHENTICATED') || !(await this.dropExpiredGuest())) throw error;
      session = await anonymous[how](credentials, HASHING);
    }
    forgetGuest(SITE);
    save(KEY, session);
    this.follow();
  }

  /** Learns of a change made in another browser: a new name, or the end of this session. */
  async refresh(): Promise<void> {
    this.follow();
    const before = this.session;
    const player = await this.asMember((client) => client.getPlayer()).catch(() => undefined);
    // A rename made here meanwhile is newer than this answer.
    if (before && player && this.session === before) this.replace(before.token, { ...before, player });
  }

  async rename(displayName: string): Promise<void> {
    const before = this.session;
    const player = await this.asMember((client) => client.updatePlayer('me', { displayName }));
    if (before && player) this.replace(before.token, { ...before, player });
  }

  async changePassword(current: string, password: string): Promise<void> {
    await this.asMember((client) => client.changePassword({ current, password }, HASHING));
  }

  async logOut(): Promise<void> {
    const token = this.memberToken;
    // This browser forgets the token even if the server cannot be told.
    await this.asMember((client) => client.logout()).catch(() => undefined);
    this.replace(token, undefined);
  }

  async delete(): Promise<void> {
    const token = this.memberToken;
    await this.asMember((client) => client.deletePlayer('me'));
    this.replace(token, undefined);
  }

  /** Does nothing for a guest. A session that the server no longer knows is forgotten. */
  private async asMember<Answer>(
    call: (client: CastellanClient) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const token = this.memberToken;
    if (!token) return undefined;
    try {
      return await call(anonymous.withToken(token));
    } catch (error) {
      if (isCastellanError(error, 'UNAUTHENTICATED') && (await hasEnded(token)))
        this.replace(token, undefined);
      throw error;
    }
  }

  private async dropExpiredGuest(): Promise<boolean> {
    const token = savedGuestToken(SITE);
    if (!token || !(await hasEnded(token))) return false;
    if (savedGuestToken(SITE) === token) forgetGuest(SITE);
    return true;
  }

  private replace(token: string | undefined, session: Session | undefined): void {
    if (load<Session>(KEY)?.token === token) save(KEY, session);
    this.follow();
  }

  private follow(): void {
    const stored = load<Session>(KEY);
    if (JSON.stringify(stored) === JSON.stringify(this.session)) return;
    this.session = stored;
    this.changed();
  }
}

/** Tells a dead token from a wrong password, which are refused alike. */
async function hasEnded(token: string): Promise<boolean> {
  const refusal: unknown = await anonymous
    .withToken(token)
    .getPlayer()
    .catch((error: unknown) => error);
  return isCastellanError(refusal, 'UNAUTHENTICATED');
}
