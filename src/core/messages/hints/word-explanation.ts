import { isColumn } from '../../cards/piles.js';
import type { MoveExplanation } from '../../coach/explain.js';
import { PURPOSES } from '../../coach/purpose.js';
import { capitalise, type Translate } from '../translate.js';
import type { en } from './en.js';

export const REASON_CODES = [...PURPOSES, 'go_back', 'lost'] as const;

/**
 * What a hint says, as plain data that can be stored and worded later in any language.
 * Its `code` and `card` are the hint's `reason`.
 */
export type Explanation =
  | (MoveExplanation & { isGuess?: boolean })
  | { code: 'go_back'; card: null; undoSteps: number }
  | { code: 'lost'; card: null };

type Say = Translate<typeof en>;

export function wordExplanation(say: Say, explanation: Explanation): string {
  if (explanation.code === 'lost') return say('lost');
  if (explanation.code === 'go_back') return say('go_back', { count: explanation.undoSteps });
  const { code, card, uncovered, isGuess } = explanation;
  const action = wordAction(say, explanation);
  const advice =
    code === 'none' ? `${action}.` : say('sentence', { action, purpose: say(code, { card, uncovered }) });
  return isGuess ? say('guess', { advice }) : capitalise(advice);
}

function wordAction(say: Say, { move: { card, from, to, count }, onto, partner }: MoveExplanation): string {
  if (card === 'stock')
    return say(to === 'waste' ? 'action.draw' : to === 'stock' ? 'action.redeal' : 'action.deal');
  if (partner) return say('action.pair', { card, partner });
  if (to === 'discard' || to === 'waste') return say(`action.${to}`, { card });
  if (to === 'foundation') return say('action.home', { card });
  if (!isColumn(to)) return say('action.cell', { card });
  const place = onto ? say('place.card', { card: onto }) : say('place.empty');
  if (from === 'foundation') return say('action.back', { card, place });
  return say(count > 1 ? 'action.run' : 'action.card', { card, place });
}
