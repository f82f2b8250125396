// Worded from the board alone, so that a refusal says nothing of a card that the player has not seen.
import type { Board } from '../../cards/board.js';
import type { Card } from '../../cards/cards.js';
import type { Intent, Refusal } from '../../cards/move.js';
import { columnPile, isColumn, pileIndex } from '../../cards/piles.js';
import type { Family } from '../../families/family.js';
import { runLimit } from '../../families/run-limit.js';
import { quote } from '../../text/quote.js';
import type { Translate } from '../translate.js';
import type { en } from './en.js';

export interface RefusedMove {
  rules: Family<unknown>;
  board: Board;
  intent: Intent;
  reason: Refusal;
  /** The game's setting. */
  autoplay: boolean;
}

type Say = Translate<typeof en>;

/** The families whose one rule explains any card that cannot move. */
const ONE_RULE: Partial<Record<string, keyof typeof en>> = { golf: 'notNeighbour', pyramid: 'notThirteen' };

/** Why the move is refused, in a sentence or two. */
export function wordRefusal(say: Say, refused: RefusedMove): string {
  const { rules, board, intent, reason } = refused;
  const { card, to } = intent;
  const oneRule = ONE_RULE[rules.family];
  switch (reason) {
    case 'CARD_BLOCKED':
      return wordBlocked(say, refused);
    case 'DOES_NOT_FIT':
      if (card === 'stock') return say('stockIsClicked');
      return oneRule ? say(oneRule, { card }) : wordMisfit(say, refused);
    case 'RUN_TOO_LONG':
      return say('runTooLong', {
        count: runLimit(rules.traits, board, board.columns[pileIndex(to!)].length === 0),
      });
    case 'KING_REQUIRED':
      return say('empty.king');
    case 'CELL_OCCUPIED':
      return say('cellOccupied');
    case 'FOUNDATION_IS_FINAL':
      return say('foundationIsFinal', { variant: rules.name });
    case 'NO_SUCH_PILE':
      return wordNoSuchPile(say, refused);
    case 'NO_DESTINATION':
      return oneRule ? say(oneRule, { card }) : wordNowhere(say, refused);
    case 'DESTINATION_REQUIRED':
      if (!refused.autoplay) return say('moveNeedsDestination');
      if (!rules.moves(board).some((move) => move.card === card)) return wordNowhere(say, refused);
      return rules.family === 'pyramid' ? say('pickPartner', { card }) : say('takeBackNeedsDestination');
    case 'AMBIGUOUS_CARD':
      return say('twins', { card });
    case 'EMPTY_COLUMN':
      return say('fillColumns');
    case 'NO_REDEAL':
      return say(
        rules.piles.some(({ kind }) => kind === 'waste') && board.redealsLeft === 0
          ? 'noRedeal'
          : 'stockIsEmpty',
      );
  }
}

function wordBlocked(
  say: Say,
  { rules: { family, traits, hidesCards }, board, intent }: RefusedMove,
): string {
  const card = intent.card as Card;
  const isInColumn = board.columns.some((column) => column.includes(card));
  if (hidesCards && !isInColumn && !board.waste.includes(card)) return say('notInPlay', { card });
  const covered = say('covered', { card });
  if (isInColumn && family === 'spider') return `${covered} ${say('oneSuitOnly')}`;
  return isInColumn && family === 'open' && !traits.runs ? `${covered} ${say('oneAtATime')}` : covered;
}

function wordNoSuchPile(say: Say, { rules, intent }: RefusedMove): string {
  const ids = new Set<string>(rules.piles.map(({ id }) => id));
  if (intent.card === 'stock' && !ids.has('stock')) return say('noStock', { variant: rules.name });
  const text = quote([intent.to, intent.from].find((pile) => pile != null && !ids.has(pile)) ?? '');
  const piles = [...ids].filter((id) => !isColumn(id)).join(', ');
  return say('noSuchPile', { text, columns: rules.traits.columns, piles });
}

function wordMisfit(say: Say, { rules: { family, traits }, board, intent }: RefusedMove): string {
  const [card, to] = [intent.card as Card, intent.to!];
  if (to === 'foundation') return family === 'spider' ? say('onlyRunsGoHome') : say('notNextHome', { card });
  if (!isColumn(to) || traits.build === 'none')
    return to.startsWith('cell-') ? say('cellFromColumn') : say('takesNoCard', { card });
  const column = board.columns[pileIndex(to)];
  if (column.length === 0) return say('empty.none');
  if (intent.from ? intent.from === to : column.includes(card)) return say('alreadyThere', { card });
  return say('doesNotFit', {
    card,
    column: say('column', { number: pileIndex(to) + 1, base: column.at(-1) }),
    rule: say(`build.${traits.build}`, { step: say(`step.${traits.direction}`) }),
  });
}

/** Also why a click did not take the place that the player probably had in mind, if there is one. */
function wordNowhere(say: Say, refused: RefusedMove): string {
  const { rules, board } = refused;
  const attempts = board.columns.map((column, index) => {
    const intent = { ...refused.intent, to: columnPile(index) };
    const move = rules.resolve(board, intent);
    return { intent, reason: move.ok ? null : move.error, isEmpty: column.length === 0 };
  });
  const tooLong = attempts.filter(({ reason }) => reason === 'RUN_TOO_LONG');
  const nearest = tooLong.find(({ isEmpty }) => !isEmpty) ?? attempts.find(({ isEmpty }) => isEmpty);
  const nowhere = say('nowhereToGo', { card: refused.intent.card });
  return nearest?.reason
    ? `${nowhere} ${wordRefusal(say, { ...refused, ...nearest, reason: nearest.reason })}`
    : nowhere;
}
