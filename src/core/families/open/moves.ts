import { type Card, cardOf, rankOf, suitOf, SUITS } from '../../cards/cards.js';
import type { Intent, LegalMove, Move, Refusal } from '../../cards/move.js';
import { cellPile, columnPile, isColumn, type Pile, pileIndex } from '../../cards/piles.js';
import { runLimit } from '../run-limit.js';
import { fail, ok, type Result } from '../../result.js';
import { type OpenState, hasPile, isWon } from './board.js';
import { buildsOn, fitsEmptyColumn, type PlayRules } from './rules.js';

/** With no stock, every move is of a card. */
export interface OpenMove extends Move {
  card: Card;
}

export type OpenIntent = Intent & { card: Card };

/** A card that can be picked up, with the run on it. */
type Hand = Omit<OpenMove, 'to'>;

/** Every legal move, each empty column and cell counting as a destination of its own. */
export function legalMoves(rules: PlayRules, board: OpenState): (OpenMove & LegalMove)[] {
  if (isWon(board)) return [];
  const piles = pilesInClickOrder(board);
  const moves: (OpenMove & LegalMove)[] = [];
  for (const hand of hands(rules, board)) {
    let click = hand.from !== 'foundation';
    for (const to of piles) {
      if (refusalToPlace(rules, board, hand, to)) continue;
      moves.push({ card: hand.card, from: hand.from, to, count: hand.count, click });
      click = false;
    }
  }
  return moves;
}

/** Turns an intent into the move that it means, or says why there is none. */
export function resolve(
  rules: PlayRules,
  board: OpenState,
  { card, to }: OpenIntent,
): Result<OpenMove, Refusal> {
  if (to != null && !hasPile(board, to)) return fail('NO_SUCH_PILE');

  const isHome = board.foundations[suitOf(card)] >= rankOf(card);
  if (isHome && (!rules.takeBack || isWon(board))) return fail('FOUNDATION_IS_FINAL');
  if (isHome && !to) return fail('DESTINATION_REQUIRED');

  const hand = pickUp(rules, board, card);
  if (!hand) return fail('CARD_BLOCKED');

  const destination =
    to ?? pilesInClickOrder(board).find((pile) => !refusalToPlace(rules, board, hand, pile));
  if (!destination) return fail('NO_DESTINATION');
  const refusal = refusalToPlace(rules, board, hand, destination);
  return refusal ? fail(refusal) : ok({ card, from: hand.from, to: destination, count: hand.count });
}

/** Carries the cards across without checking the rules. */
export function apply(board: OpenState, move: OpenMove): OpenState {
  const { clubs, diamonds, hearts, spades } = board.foundations;
  const columns = board.columns.slice();
  for (const pile of [move.from, move.to]) {
    if (isColumn(pile)) columns[pileIndex(pile)] = columns[pileIndex(pile)].slice();
  }
  const next = { columns, cells: board.cells.slice(), foundations: { clubs, diamonds, hearts, spades } };
  applyInPlace(next, move);
  return next;
}

/** For a whole line, on a `copyOf` its board. */
export function applyInPlace(
  { columns, cells, foundations }: OpenState,
  { card, from, to, count }: OpenMove,
): void {
  const source = isColumn(from) ? columns[pileIndex(from)] : null;
  if (to === 'foundation') foundations[suitOf(card)]++;
  else if (isColumn(to)) {
    const target = columns[pileIndex(to)];
    target.push(card);
    for (let riders = count - 1; source && riders > 0; riders--) target.push(source[source.length - riders]);
  } else cells[pileIndex(to)] = card;

  if (source) for (let left = count; left > 0; left--) source.pop();
  else if (from === 'foundation') foundations[suitOf(card)]--;
  else cells[pileIndex(from)] = null;
}

function pilesInClickOrder(board: OpenState): Pile[] {
  const occupied: Pile[] = [];
  const empty: Pile[] = [];
  board.columns.forEach((column, index) => (column.length ? occupied : empty).push(columnPile(index)));
  return ['foundation', ...occupied, ...empty, ...board.cells.map((_, index) => cellPile(index))];
}

/** The same as finding the card among `hands`, without listing the others. */
function pickUp(rules: PlayRules, board: OpenState, card: Card): Hand | undefined {
  // Most moves are of an exposed card, so the columns are searched in depth only for the others.
  const exposedIn = board.columns.findIndex(
    (column) => column.length > 0 && column[column.length - 1] === card,
  );
  if (exposedIn >= 0) return { card, from: columnPile(exposedIn), count: 1 };
  if (board.cells.includes(card)) return { card, from: cellPile(board.cells.indexOf(card)), count: 1 };
  for (let index = 0; index < board.columns.length; index++) {
    const column = board.columns[index];
    const depth = column.lastIndexOf(card);
    if (depth < 0) continue;
    const count = column.length - depth;
    return count <= runLength(rules, column) ? { card, from: columnPile(index), count } : undefined;
  }
  const isOnTop = rules.takeBack && board.foundations[suitOf(card)] === rankOf(card);
  return isOnTop ? { card, from: 'foundation', count: 1 } : undefined;
}

/** How many cards at the end of a column can be picked up together. */
function runLength(rules: PlayRules, column: Card[]): number {
  let depth = Math.max(0, column.length - 1);
  while (rules.runs && depth > 0 && buildsOn(rules, column[depth], column[depth - 1])) depth--;
  return column.length - depth;
}

function hands(rules: PlayRules, board: OpenState): Hand[] {
  const found: Hand[] = [];
  board.columns.forEach((column, index) => {
    const longest = runLength(rules, column);
    for (let count = 1; count <= longest; count++) {
      found.push({ card: column[column.length - count], from: columnPile(index), count });
    }
  });
  board.cells.forEach((card, index) => {
    if (card) found.push({ card, from: cellPile(index), count: 1 });
  });
  for (const suit of rules.takeBack ? SUITS : []) {
    const rank = board.foundations[suit];
    if (rank > 0) found.push({ card: cardOf(rank, suit), from: 'foundation', count: 1 });
  }
  return found;
}

function refusalToPlace(
  rules: PlayRules,
  board: OpenState,
  { card, from, count }: Hand,
  to: Pile,
): Refusal | null {
  if (to === from) return 'DOES_NOT_FIT';
  if (isColumn(to)) {
    const exposed = board.columns[pileIndex(to)].at(-1);
    if (exposed && !buildsOn(rules, card, exposed)) return 'DOES_NOT_FIT';
    if (!exposed && !fitsEmptyColumn(rules, card))
      return rules.emptyColumn === 'king' ? 'KING_REQUIRED' : 'DOES_NOT_FIT';
    return count > 1 && count > runLimit(rules, board, !exposed) ? 'RUN_TOO_LONG' : null;
  }
  // Foundations and cells take one card, so a run's deepest card is under the others.
  if (count > 1) return 'CARD_BLOCKED';
  if (to === 'foundation')
    return board.foundations[suitOf(card)] === rankOf(card) - 1 ? null : 'DOES_NOT_FIT';
  if (board.cells[pileIndex(to)] !== null) return 'CELL_OCCUPIED';
  return isColumn(from) ? null : 'DOES_NOT_FIT';
}
