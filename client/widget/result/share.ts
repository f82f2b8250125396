import type { Game } from '../../sdk/index.js';
import { DATE_PARAMETER } from '../contest/linked-date.js';

/** What the page's address may say of this one visit. All but the first are those of /embed. */
const PERSONAL_PARAMETERS = ['lang', 'wait-for-token', 'share-url', 'messages'];

/** The address that the site has named, or else the page's, made to open this game's board on any day. */
export function shareAddress(template: string | undefined, { variant, daily, challenge }: Game): string {
  const values: Record<string, string | undefined> = { variant, date: daily?.date, challenge: challenge?.id };
  const named = template?.replace(/\{(variant|date|challenge)\}/g, (_, name: string) => values[name] ?? '');
  if (named && URL.canParse(named, location.href)) return new URL(named, location.href).href;
  const url = new URL(location.href);
  for (const name of PERSONAL_PARAMETERS) url.searchParams.delete(name);
  if (daily) url.searchParams.set(DATE_PARAMETER, daily.date);
  return url.href;
}

/** By the device's own share sheet or else the clipboard. Where a page may use neither, the text is shown to copy. */
export async function share(text: string, status: HTMLElement, copied: string): Promise<void> {
  try {
    if (navigator.canShare?.({ text })) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    status.textContent = copied;
  } catch (error) {
    if ((error as Error).name === 'AbortError') return;
    status.textContent = text;
    getSelection()?.selectAllChildren(status);
  }
}
