import { type CastellanClient, isCastellanError, type Player, type Session } from '../sdk/index.js';
import { forgetGuest, savedGuestToken } from '../common/guest.js';
import { load, save } from '../common/storage.js';
import { anonymous, SITE } from './page.js';

export interface Credentials {
  username: string;
  password: string;
}

const KEY = `member ${SITE.baseUrl}`;

/** Who is playing: a member whose session is kept in this browser, or else the widget's guest. */
export class Account {
  private session = load<Session>(KEY);

  constructor(private readonly changed: () => void) {}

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
      session = await (this.client ?? anonymous)[how](credentials);
    } catch (error) {
      if (!isCastellanError(error, 'UNAUTHENTICATED') || !(await this.dropExpiredGuest())) throw error;
      session = await anonymous[how](credentials);
    }
    forgetGuest(SITE);
    this.keep(session);
  }

  async rename(displayName: string): Promise<void> {
    const { session, client } = this;
    if (session && client)
      this.keep({ ...session, player: await client.updatePlayer('me', { displayName }) });
  }

  async logOut(): Promise<void> {
    // This browser forgets the token even if the server cannot be told.
    await this.client?.logout().catch(() => undefined);
    this.forget();
  }

  async delete(): Promise<void> {
    await this.client?.deletePlayer('me');
    this.forget();
  }

  forget(): void {
    if (this.session) this.keep(undefined);
  }

  /** Tells a guest's dead token from a wrong password, which are refused alike. */
  private async dropExpiredGuest(): Promise<boolean> {
    const refusal: unknown = await this.client?.getPlayer().catch((error: unknown) => error);
    if (!isCastellanError(refusal, 'UNAUTHENTICATED')) return false;
    forgetGuest(SITE);
    return true;
  }

  private keep(session: Session | undefined): void {
    this.session = session;
    save(KEY, session);
    this.changed();
  }
}
