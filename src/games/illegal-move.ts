import {
  cardName,
  COLUMN_COUNT,
  type Intent,
  isColumn,
  type Pile,
  pileIndex,
  quote,
  type Refusal,
  runLimit,
  VARIANTS,
} from '../engine/index.js';
import { ApiError, type ErrorFacts } from '../platform/errors/api-error.js';
import type { GameEntity } from './game.entity.js';

export function illegalMove(game: GameEntity, intent: Intent, reason: Refusal, facts: ErrorFacts): ApiError {
  return new ApiError('ILLEGAL_MOVE', explain(game, intent, reason), { reason, ...facts });
}

function explain({ variant, board, autoplay }: GameEntity, intent: Intent, reason: Refusal): string {
  const rules = VARIANTS[variant];
  const card = `The ${cardName(intent.card)}`;
  const to = intent.to as Pile;
  switch (reason) {
    case 'CARD_BLOCKED':
      return `${card} is covered by another card.`;
    case 'DOES_NOT_FIT':
      if (to === 'foundation') return `${card} is not the next card on its foundation.`;
      if (isColumn(to)) return `${card} does not fit ${to}: a card goes on one that is a rank higher.`;
      return 'A free cell takes a card only from a column.';
    case 'RUN_TOO_LONG': {
      const limit = runLimit(rules, board, board.columns[pileIndex(to)].length === 0);
      return `That run is too long: there is room to move ${limit === 1 ? '1 card' : `${limit} cards`} there.`;
    }
    case 'KING_REQUIRED':
      return 'An empty column takes only a King.';
    case 'CELL_OCCUPIED':
      return 'That free cell holds a card already.';
    case 'FOUNDATION_IS_FINAL':
      return `In ${rules.name}, a card on a foundation stays there.`;
    case 'NO_SUCH_PILE': {
      const cells = board.cells.map((_, index) => `cell-${index + 1}, `).join('');
      return `${quote(to)} is not a pile. There are column-1 to column-${COLUMN_COUNT}, ${cells}and foundation.`;
    }
    case 'NO_DESTINATION':
      return `${card} has nowhere to go.`;
    case 'DESTINATION_REQUIRED':
      return `${autoplay ? 'A card on a foundation' : 'With Autoplay off, a move'} needs a destination.`;
  }
}
