// The engine's rules, for the API's shapes, in which a card or a pile is any string.
import { reverse } from '../../../src/core/cards/move.js';
import { autoHomeMoves } from '../../../src/core/families/open/auto-home.js';
import type { OpenState as EngineBoard } from '../../../src/core/families/open/board.js';
import * as engine from '../../../src/core/families/open/moves.js';
import type { PlayRules } from '../../../src/core/families/open/rules.js';
import { OPEN_VARIANTS } from '../../../src/core/families/open/index.js';
import { wordRefusal } from '../../../src/core/messages/refusals/word-refusal.js';
import type { Board, Card, LegalMove, Move, Pile, Variant } from '../../sdk/index.js';
import type { Words } from '../../common/language.js';

/** With no `to`, a click. */
export interface Intent {
  card: Card;
  to?: Pile;
}

const resolve = (variant: Variant, board: Board, intent: Intent): ReturnType<typeof engine.resolve> =>
  engine.resolve(variant as PlayRules, board as EngineBoard, intent as engine.OpenIntent);

export const applyMove = (board: Board, move: Move): Board => ({
  ...board,
  ...engine.apply(board as EngineBoard, move as engine.OpenMove),
});

export const takeBack = (board: Board, move: Move): Board =>
  applyMove(board, reverse(move as engine.OpenMove));

export const legalMovesOn = (variant: Variant, board: Board): LegalMove[] =>
  engine.legalMoves(variant as PlayRules, board as EngineBoard);

export function moveFor(variant: Variant, board: Board, intent: Intent): Move | null {
  const move = resolve(variant, board, intent);
  return move.ok ? move.value : null;
}

/** What auto home plays after `move` is made on `board`. */
export const movesSentHome = (variant: Variant, board: Board, move: Move): Move[] =>
  autoHomeMoves(variant as PlayRules, applyMove(board, move) as EngineBoard, move as engine.OpenMove);

export const boardAfter = (variant: Variant, board: Board, move: Move, autoHome: boolean): Board =>
  [move, ...(autoHome ? movesSentHome(variant, board, move) : [])].reduce(applyMove, board);

/** Whether the card can be picked up, even if it then has nowhere to go. */
export function canLift(variant: Variant, board: Board, card: Card): boolean {
  const move = resolve(variant, board, { card, to: 'column-1' });
  return move.ok || (move.error !== 'CARD_BLOCKED' && move.error !== 'FOUNDATION_IS_FINAL');
}

/** Why the rules refuse a move. It is empty if they do not. */
export function refusalOf(words: Words, variant: Variant, board: Board, intent: Intent): string {
  const move = resolve(variant, board, intent);
  if (move.ok) return '';
  const refused = {
    rules: OPEN_VARIANTS[variant.id as keyof typeof OPEN_VARIANTS],
    board: board as never,
    intent: intent as engine.OpenIntent,
    reason: move.error,
  };
  return wordRefusal((key, values) => words.say(`refusal.${key}`, values), { ...refused, autoplay: true });
}
