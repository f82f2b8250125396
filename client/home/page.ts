import { CastellanClient } from '../sdk/index.js';
import { BRIEF_TRY } from '../common/failure.js';
import type { SiteAddress } from '../common/guest.js';
import { say } from './words.js';

const COPIED_MS = 1500;

/** The server that served this page, wherever a proxy has mounted it, as the widget writes it. */
export const SITE: SiteAddress = { baseUrl: new URL('.', location.href).href.replace(/\/+$/, '') };

export const anonymous = new CastellanClient({ ...SITE, ...BRIEF_TRY });

/** An element that index.html is known to have. */
export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no #${id}.`);
  return element as Found;
}

/** Makes a button copy the text of `source`. */
export function copies(button: HTMLElement, source: HTMLElement): void {
  const copy = async (): Promise<void> => {
    const isField = source instanceof HTMLInputElement;
    try {
      await navigator.clipboard.writeText(isField ? source.value : source.textContent);
      button.textContent = say('copy.done');
    } catch {
      // Pages served over plain HTTP have no clipboard, so the text is selected for the player to copy.
      if (isField) source.select();
      else getSelection()?.selectAllChildren(source);
      button.textContent = say('copy.selected');
    }
    setTimeout(() => (button.textContent = say('copy')), COPIED_MS);
  };
  button.addEventListener('click', () => void copy());
}
