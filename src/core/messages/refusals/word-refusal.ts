import type { Refusal } from '../../cards/move.js';
import { cellPile, columnPile, isColumn, type Pile, pileIndex } from '../../cards/piles.js';
import type { Board } from '../../families/open/board.js';
import { type Intent, resolve, runLimit } from '../../families/open/moves.js';
import type { PlayRules } from '../../families/open/rules.js';
import { quote } from '../../text/quote.js';
import type { Translate } from '../translate.js';
import type { en } from './en.js';

export interface RefusedMove {
  variant: PlayRules & { name: string };
  board: Board;
  intent: Intent;
  reason: Refusal;
  /** The game's setting. */
  autoplay: boolean;
}

type Say = Translate<typeof en>;

/** Why the move is refused, in a sentence or two. */
export function wordRefusal(say: Say, refused: RefusedMove): string {
  const { variant, board, intent, reason, autoplay } = refused;
  const to = intent.to as Pile;
  switch (reason) {
    case 'CARD_BLOCKED':
      return say('covered', { card: intent.card });
    case 'DOES_NOT_FIT':
      return wordMisfit(say, refused);
    case 'RUN_TOO_LONG':
      return say('runTooLong', {
        count: runLimit(variant, board, board.columns[pileIndex(to)].length === 0),
      });
    case 'KING_REQUIRED':
      return say('empty.king');
    case 'CELL_OCCUPIED':
      return say('cellOccupied');
    case 'FOUNDATION_IS_FINAL':
      return say('foundationIsFinal', { variant: variant.name });
    case 'NO_SUCH_PILE': {
      const cells = board.cells.map((_, index) => `${cellPile(index)}, `).join('');
      return say('noSuchPile', { text: quote(to), columns: board.columns.length, cells });
    }
    case 'AMBIGUOUS_CARD':
    case 'EMPTY_COLUMN':
    case 'NO_REDEAL':
    case 'NO_DESTINATION':
      return [say('nowhereToGo', { card: intent.card }), ...wordNearMiss(say, refused)].join(' ');
    case 'DESTINATION_REQUIRED':
      return say(autoplay ? 'takeBackNeedsDestination' : 'moveNeedsDestination');
  }
}

function wordMisfit(say: Say, { variant, board, intent }: RefusedMove): string {
  const { card } = intent;
  const to = intent.to as Pile;
  if (to === 'foundation') return say('notNextHome', { card });
  if (!isColumn(to)) return say('cellFromColumn');
  const column = board.columns[pileIndex(to)];
  if (column.length === 0) return say('empty.none');
  if (column.includes(card)) return say('alreadyThere', { card });
  const rule = say(`build.${variant.build}`, { step: say(`step.${variant.direction}`) });
  return say('doesNotFit', { card, column: say('column', { number: pileIndex(to) + 1 }), rule });
}

/** Why a click did not take the place that the player probably had in mind, if there is one. */
function wordNearMiss(say: Say, refused: RefusedMove): string[] {
  const { variant, board } = refused;
  const attempts = board.columns.map((column, index) => {
    const intent = { card: refused.intent.card, to: columnPile(index) };
    const move = resolve(variant, board, intent);
    return { intent, reason: move.ok ? null : move.error, isEmpty: column.length === 0 };
  });
  const tooLong = attempts.filter(({ reason }) => reason === 'RUN_TOO_LONG');
  const nearest = tooLong.find(({ isEmpty }) => !isEmpty) ?? attempts.find(({ isEmpty }) => isEmpty);
  return nearest?.reason
    ? [wordRefusal(say, { ...refused, intent: nearest.intent, reason: nearest.reason })]
    : [];
}
