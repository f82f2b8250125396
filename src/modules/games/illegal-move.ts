import type { Intent, Refusal } from '../../core/cards/move.js';
import { VARIANTS } from '../../core/families/variants.js';
import { refusalText } from '../../core/messages/index.js';
import type { Language } from '../../core/messages/language.js';
import { ApiError, type ErrorFacts } from '../../platform/errors/api-error.js';
import type { GameEntity } from './game.entity.js';

export function illegalMove(
  game: GameEntity,
  intent: Intent,
  reason: Refusal,
  facts: ErrorFacts,
  language: Language,
): ApiError {
  const rules = VARIANTS[game.variant];
  const refused = { rules, board: rules.view(game.state), autoplay: game.autoplay, intent, reason };
  return new ApiError('ILLEGAL_MOVE', refusalText(language, refused), { reason, ...facts });
}
