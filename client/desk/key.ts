// The restricted key: how it arrives, where it is kept, and what is refused before it is sent.
import { load, save } from '../common/storage.js';

const STORED_AS = 'desk-key';

export const storedKey = (): string | undefined => load<string>(STORED_AS, 'tab') ?? load<string>(STORED_AS);

export const isRemembered = (): boolean => load(STORED_AS) === storedKey();

/** Whether the key outlives this tab. */
export function remember(isWanted: boolean): void {
  save(STORED_AS, storedKey(), 'tab');
  save(STORED_AS, isWanted ? storedKey() : undefined);
}

export function forgetKey(): void {
  if (isRemembered()) save(STORED_AS, undefined);
  save(STORED_AS, undefined, 'tab');
}

/** Keeps the key that a link or a pasted text holds, or gives the reason why not. */
export function acceptKey(text: string): string | undefined {
  const key = /\b[rsp]k_[\w-]+/.exec(text)?.[0];
  if (key?.startsWith('rk_')) {
    save(STORED_AS, key, 'tab');
    return undefined;
  }
  if (key?.startsWith('sk_')) {
    return (
      "That is the site's secret key. It can do anything, even sign in as any player, so it must never be in a browser. " +
      'The desk has not sent or kept it. Ask your programmer for a desk link.'
    );
  }
  return 'That is not a desk link. Copy the whole link that your programmer sent you.';
}

/** Takes a key out of the address, where it would be bookmarked or shown on a shared screen. */
export function takeLinkedKey(): string | undefined {
  const { hash, pathname } = location;
  if (!/key=|\b[rsp]k_/.test(hash)) return undefined;
  history.replaceState(null, '', pathname);
  return hash;
}
