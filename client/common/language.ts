import type { Suit } from '../../src/core/cards/cards.js';
import type { CardNames } from '../../src/core/messages/cards/card-names.js';
import { CARD_NAMES } from '../../src/core/messages/cards/index.js';
import { type Language, LANGUAGES } from '../../src/core/messages/language.js';
import { en as refusals } from '../../src/core/messages/refusals/en.js';
import { type Message, translator, type Values } from '../../src/core/messages/translate.js';
import { browserCatalogue, type BrowserKey } from '../../src/core/messages/widget/browser-catalogue.js';
import { en as widget } from '../../src/core/messages/widget/en.js';
import { loadLazy } from './lazy.js';

export type { Language };
export type MessageKey = BrowserKey;
/** Texts by their keys. A text that counts something has a form for `one` and a form for `other`. */
export type Messages = Readonly<Record<string, Message>>;

const ENGLISH = browserCatalogue(widget, refusals);

/** The texts that have arrived. English is in the script. */
const loaded: Partial<Record<Language, Messages>> = { en: {} };

/** All that an element says, in one language and with the site's own wording. */
export class Words {
  readonly say: (key: MessageKey, values?: Values) => string;
  readonly cards: CardNames;

  constructor(
    readonly language: Language = 'en',
    private readonly messages: Messages = {},
  ) {
    const names = CARD_NAMES[language];
    const renamed = <Names extends object>(kind: string, usual: Names): Names => {
      const entries = Object.entries(usual).map(([key, name]) => [key, messages[`${kind}.${key}`] ?? name]);
      return Object.fromEntries(entries) as Names;
    };
    this.cards = { ...names, suits: renamed('suit', names.suits), ranks: renamed('rank', names.ranks) };
    this.say = translator(this.cards, { ...ENGLISH, ...messages });
  }

  /** The site's text for something that the server words, if it gave one. */
  override(key: string, values?: Values): string | undefined {
    return key in this.messages ? this.say(key as MessageKey, values) : undefined;
  }

  suit(suit: Suit): string {
    return this.cards.suits[suit];
  }
}

/** The language of the element or its nearest ancestor with one, through shadow roots too. English if we lack it. */
export function languageOf(element: Element): Language {
  const tag = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  const root = element.getRootNode();
  if (!tag && root instanceof ShadowRoot) return languageOf(root.host);
  const primary = tag?.trim().toLowerCase().split(/[-_]/)[0];
  return LANGUAGES.find((language) => language === primary) ?? 'en';
}

/** Undefined until the language has been loaded. */
export function wordsIn(language: Language, overrides: Messages): Words | undefined {
  return loaded[language] && new Words(language, { ...loaded[language], ...overrides });
}

export async function loadLanguage(language: Language, server: string): Promise<void> {
  if (language !== 'en') loaded[language] = (await loadLazy(language, server)).MESSAGES;
}
