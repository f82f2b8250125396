// The server's way in, with every language. A browser bundle imports only the files that it needs.
import type { Move } from '../cards/move.js';
import type { Family, State } from '../families/family.js';
import { standardNotation } from '../families/notation.js';
import type { VariantId } from '../families/variants.js';
import { CARD_NAMES } from './cards/index.js';
import { HINT_MESSAGES } from './hints/index.js';
import { type Explanation, wordExplanation } from './hints/word-explanation.js';
import { type Language, LANGUAGES } from './language.js';
import { PRINT_MESSAGES } from './print/index.js';
import { wordAnswer } from './print/word-answer.js';
import { REFUSAL_MESSAGES } from './refusals/index.js';
import { type RefusedMove, wordRefusal } from './refusals/word-refusal.js';
import { type Message, type Translate, translator } from './translate.js';
import { VARIANT_MESSAGES } from './variants/index.js';
import { wordHowToPlay, wordTips } from './variants/word-rules.js';

export { type Explanation, REASON_CODES } from './hints/word-explanation.js';
export * from './language.js';
export type { RefusedMove } from './refusals/word-refusal.js';

export const NOTATIONS = ['words', 'standard'] as const;
export type Notation = (typeof NOTATIONS)[number];

function translators<Messages extends Record<keyof Messages, Message>>(
  section: Record<Language, Messages>,
): Record<Language, Translate<Messages>> {
  const entries = LANGUAGES.map((language) => [
    language,
    translator(CARD_NAMES[language], section[language]),
  ]);
  return Object.fromEntries(entries) as Record<Language, Translate<Messages>>;
}

const hints = translators(HINT_MESSAGES);
const print = translators(PRINT_MESSAGES);
const variants = translators(VARIANT_MESSAGES);
// English is also what a programmer reads, so it names a column as a request does.
const refusals = translators({
  ...REFUSAL_MESSAGES,
  en: { ...REFUSAL_MESSAGES.en, column: 'column-{number}' },
});

export function explanationText(language: Language, explanation: Explanation): string {
  return wordExplanation(hints[language], explanation);
}

export function refusalText(language: Language, refused: RefusedMove): string {
  return wordRefusal(refusals[language], refused);
}

export function rulesText(language: Language, id: VariantId): { howToPlay: string; tips: string[] } {
  return { howToPlay: wordHowToPlay(variants[language], id), tips: wordTips(variants[language], id) };
}

export function captionText(
  language: Language,
  { name }: Family,
  { number, puzzle }: { number: number | null; puzzle: number | null },
): string {
  if (puzzle !== null) return print[language]('puzzle', { name, count: puzzle });
  return number === null ? name : print[language]('caption', { name, number });
}

/** A winning line from `start`, for people. */
export function answerText(
  language: Language,
  notation: Notation,
  { rules, start, line }: { rules: Family; start: State; line: readonly Move[] },
): string {
  const rows =
    notation === 'standard'
      ? standardNotation(rules, start, line)
      : wordAnswer(print[language], rules, start, line);
  return rows.map((row) => `${row}\n`).join('');
}
