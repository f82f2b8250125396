import type { Foundations } from '../../cards/board.js';
import { type Card, DECK, parseCard, rankOf, suitOf } from '../../cards/cards.js';
import { fail, ok, type Result } from '../../result.js';
import { type Board, isWon } from './board.js';
import type { Rules } from './rules.js';

/** Cards as they were typed, and the place to name in a message about them ("line 3"). */
export interface TypedCards<Text = string> {
  place: string;
  cards: readonly Text[];
}

export interface BoardDraft {
  columns: readonly TypedCards[];
  cells: TypedCards<string | null>;
  foundations: Foundations;
}

const QUOTE_LENGTH = 24;

/** Quotes a user's text for a message, short and with control characters escaped. */
export function quote(text: string): string {
  return JSON.stringify(text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text);
}

/** Null if the draft holds each of the 52 cards once. */
export function findCardError(draft: BoardDraft): string | null {
  const { foundations } = draft;
  const places = new Map<Card, string>();
  for (const card of DECK) if (rankOf(card) <= foundations[suitOf(card)]) places.set(card, 'its foundation');

  let doubled: string | undefined;
  for (const { place, cards } of [...draft.columns, draft.cells]) {
    for (const text of cards) {
      if (text === null) continue;
      const card = parseCard(text);
      if (!card) return `${quote(text)} (${place}) is not a card. Write rank and suit, as in TD or 10♦.`;
      if (places.has(card)) doubled ??= `${card} appears twice: ${places.get(card)} and ${place}.`;
      places.set(card, place);
    }
  }

  const missing = DECK.filter((card) => !places.has(card));
  const absence = missing.length ? `Missing from the board: ${missing.join(' ')}.` : undefined;
  const isBare = draft.columns.every(({ cards }) => cards.length === 0);
  if (absence && isBare) return 'The board is empty: no column holds a card.';
  return [doubled, absence].filter(Boolean).join(' ') || null;
}

/** Accepts a draft only if it holds each of the 52 cards once, in the variant's piles. */
export function checkDraft(rules: Rules, draft: BoardDraft): Result<Board, string> {
  const cardError = findCardError(draft);
  if (cardError) return fail(cardError);
  if (draft.columns.length !== rules.columnHeights.length) {
    return fail(`A board has ${rules.columnHeights.length} columns, not ${draft.columns.length}.`);
  }
  if (draft.cells.cards.slice(rules.cells).some((text) => text !== null)) {
    return fail(`Too many free cells (${draft.cells.place}): this variant has ${rules.cells}.`);
  }

  const board: Board = {
    columns: draft.columns.map(({ cards }) => cards.flatMap((text) => parseCard(text) ?? [])),
    cells: Array.from({ length: rules.cells }, (_, index) => parseCard(draft.cells.cards[index] ?? '')),
    foundations: draft.foundations,
  };
  return isWon(board) ? fail('The board is empty: every card is on the foundations already.') : ok(board);
}
