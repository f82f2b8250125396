import { type CastellanClient, isCastellanError, type Player, type Session } from '../sdk/index.js';
import { forgetGuest, savedGuestToken } from '../common/guest.js';
import { load, save } from '../common/storage.js';
import { type Credentials, hasEnded, HASHING, openSession, register } from './account-entry.js';
import { addLogout, sendLogouts, unsentLogouts } from './account-logouts.js';
import { anonymous, SITE } from './page.js';

const KEY = `member ${SITE.baseUrl}`;
const LOGOUT_RETRY_MS = 5000;

/**
 * Who is playing: a member whose session is kept in this browser, or else the widget's guest.
 * Every tab shares the stored session, so a tab changes it only if it is still the one that the tab acted with.
 */
export class Account {
  /** What the player must be told of having been logged out. */
  news: 'account.ended' | 'account.logoutUnsent' | null = null;
  private session = load<Session>(KEY);
  /** The token that the player has given up in this tab, whose end is no news. */
  private givenUp: string | undefined;
  private logoutRetry: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly changed: () => void) {
    addEventListener('storage', () => this.follow());
    void this.finishLogouts();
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

  async enter(how: 'login' | 'register', credentials: Credentials): Promise<void> {
    const session = await (how === 'login' ? openSession(how, credentials) : register(credentials));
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

  /** This browser is logged out even if the server cannot be told yet. */
  async logOut(): Promise<void> {
    const token = (this.givenUp = this.memberToken);
    if (token) addLogout(token);
    await this.finishLogouts();
    this.replace(token, undefined);
  }

  async delete(): Promise<void> {
    const token = (this.givenUp = this.memberToken);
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

  private async finishLogouts(): Promise<void> {
    await sendLogouts();
    clearTimeout(this.logoutRetry);
    const isUnsent = unsentLogouts().length > 0;
    if (isUnsent) this.logoutRetry = setTimeout(() => void this.finishLogouts(), LOGOUT_RETRY_MS);
    if (isUnsent === (this.news === 'account.logoutUnsent')) return;
    this.news = isUnsent ? 'account.logoutUnsent' : null;
    this.changed();
  }

  private replace(token: string | undefined, session: Session | undefined): void {
    if (load<Session>(KEY)?.token === token) save(KEY, session);
    this.follow();
  }

  private follow(): void {
    const stored = load<Session>(KEY);
    if (JSON.stringify(stored) === JSON.stringify(this.session)) return;
    if (stored) this.news = null;
    else if (this.memberToken !== this.givenUp) this.news = 'account.ended';
    this.session = stored;
    this.changed();
  }
}
