import { CARD_NAMES } from '../../src/core/messages/cards/index.js';
import type { en } from '../../src/core/messages/home/en.js';
import { HOME_MESSAGES } from '../../src/core/messages/home/index.js';
import { type Language, LANGUAGES } from '../../src/core/messages/language.js';
import { type Translate, translator } from '../../src/core/messages/translate.js';
import { load, save } from '../common/storage.js';

export type HomeKey = keyof typeof en;

const KEY = 'language';

function supported(tag: string | null | undefined): Language | undefined {
  return LANGUAGES.find((each) => each === tag?.toLowerCase().split('-')[0]);
}

const linked = supported(new URLSearchParams(location.search).get('lang'));
// Links within the page leave `lang` out, so the tab remembers it.
if (linked) save(KEY, linked, 'tab');

/** That of the link that led here, or else the player's choice, or else the browser's. */
export const language: Language =
  [load<string>(KEY, 'tab'), load<string>(KEY), ...navigator.languages].map(supported).find(Boolean) ?? 'en';

export const say: Translate<typeof en> = translator(CARD_NAMES[language], HOME_MESSAGES[language]);

/** Words index.html, and lets `menu` change the language. */
export function setUpLanguage(menu: HTMLSelectElement): void {
  document.documentElement.lang = menu.value = language;
  for (const element of document.querySelectorAll<HTMLElement>('[data-say], [data-label]')) {
    const { say: text, label } = element.dataset;
    if (text) element.textContent = say(text as HomeKey);
    if (label) element.setAttribute('aria-label', say(label as HomeKey));
  }
  menu.addEventListener('change', () => {
    save(KEY, menu.value);
    // The address carries it too, for a browser that refuses storage.
    const url = new URL(location.href);
    url.searchParams.set('lang', menu.value);
    history.replaceState(null, '', url);
    location.reload();
  });
}
