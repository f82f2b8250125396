import type { Card } from '../cards/cards.js';
import { type CardForm, type CardNames, nameCard } from './cards/card-names.js';

/** Chosen by the value called `count`, with the language's plural rules. */
export interface Plural {
  one: string;
  other: string;
}

/**
 * Text with placeholders. `{name}` is a value as it is given. `{name:form}` is the card with that code, in one of
 * the forms of `CardForm`, and with a capital letter if the form has one: `{card:The}`.
 */
export type Message = string | Plural;

/** A section in one language. Its keys are those of the English, so the compiler refuses one that lacks a key. */
export type Catalogue<English> = { [Key in keyof English]: English[Key] extends string ? string : Plural };

export type Values = Record<string, string | number | null | undefined>;

export type Translate<English> = (key: keyof English, values?: Values) => string;

export const PLACEHOLDER = /\{(\w+)(?::(\w+))?\}/g;

/** `cards` also says which language `catalogue` is in. The result is plain text, never markup. */
export function translator<Messages extends Record<keyof Messages, Message>>(
  cards: CardNames,
  catalogue: Messages,
): Translate<Messages> {
  const plurals = new Intl.PluralRules(cards.language);
  return (key, values = {}) => {
    const message: Message = catalogue[key];
    const form = plurals.select(Number(values.count)) === 'one' ? 'one' : 'other';
    return fill(cards, typeof message === 'string' ? message : message[form], values);
  };
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A placeholder with no value stays as it is, so that a slip in a site's own wording can be seen. */
function fill(cards: CardNames, text: string, values: Values): string {
  return text.replace(PLACEHOLDER, (placeholder, name: string, form: string | undefined) => {
    const value = Object.hasOwn(values, name) ? values[name] : null;
    if (value == null) return placeholder;
    if (!form) return String(value);
    const card = nameCard(cards, value as Card, form.toLowerCase() as CardForm);
    return form === form.toLowerCase() ? card : capitalise(card);
  });
}
