import type { Foundations } from '../../cards/board.js';
import { DECK, parseCard } from '../../cards/cards.js';
import { fail, ok, type Result } from '../../result.js';
import { takeCensus, toCards, type TypedCards } from '../../text/census.js';
import { type OpenState, isWon } from './board.js';
import type { Rules } from './rules.js';

export interface BoardDraft {
  columns: readonly TypedCards[];
  cells: TypedCards<string | null>;
  foundations: Foundations;
}

/** Accepts a draft only if it holds each of the 52 cards once, in the variant's piles. */
export function checkDraft(rules: Rules, draft: BoardDraft): Result<OpenState, string> {
  if (draft.columns.length === 0) return fail('The board is empty: it has no columns.');
  const census = takeCensus(DECK, [...draft.columns, draft.cells], draft.foundations);
  if (!census.ok) return census;
  if (draft.columns.length !== rules.columnHeights.length) {
    return fail(`A board has ${rules.columnHeights.length} columns, not ${draft.columns.length}.`);
  }
  if (draft.cells.cards.slice(rules.cells).some((text) => text !== null)) {
    return fail(`Too many free cells (${draft.cells.place}): this variant has ${rules.cells}.`);
  }

  const board: OpenState = {
    columns: draft.columns.map(({ cards }) => toCards(cards)),
    cells: Array.from({ length: rules.cells }, (_, index) => parseCard(draft.cells.cards[index] ?? '')),
    foundations: draft.foundations,
  };
  return isWon(board) ? fail('The board is empty: every card is on the foundations already.') : ok(board);
}
