// Why a hint's move is worth making. It is worked out from the `Board` alone, so it cannot name an unseen card.
import type { Board } from '../cards/board.js';
import type { Card } from '../cards/cards.js';
import type { Move, PlayedMove } from '../cards/move.js';
import { isColumn } from '../cards/piles.js';
import type { Family } from '../families/family.js';
import { playStep } from '../families/play.js';
import { purposeOfBuilding } from './building.js';
import { exposedIn, type Foreseen, type Purpose, purpose } from './purpose.js';

/** Further on than this, a player no longer sees the connection. */
const LOOKAHEAD = 8;

/** All that it takes to word the advice without the board. */
export interface MoveExplanation extends Purpose {
  move: Move;
  /** The card that the move lands on, if it lands on one in a column. */
  onto: Card | null;
  /** The card that it leaves uncovered. */
  uncovered: Card | null;
  /** The card that it is paired with. */
  partner?: Card;
}

/** What the first move of a line is for. It claims only what the board or the line shows. */
export function explainMove<Own>(rules: Family<Own>, board: Board, line: readonly Move[]): MoveExplanation {
  const [now, ...ahead] = foresee(rules, board, line);
  const { move, after, forced } = now;
  const discarded = forced.find(({ to }) => to === 'discard');
  return {
    ...(purposeOf(rules, board, now, ahead, line) ?? purpose('none')),
    move,
    onto: exposedIn(board, move.to),
    uncovered: now.reveals ? null : exposedIn(after, move.from),
    ...(discarded && { partner: discarded.card as Card }),
  };
}

/** The line as far as a player can follow it: up to the first move that shows a new card. */
function foresee<Own>(rules: Family<Own>, board: Board, line: readonly Move[]): Foreseen[] {
  const foreseen: Foreseen[] = [];
  let state = rules.assume(board);
  for (const { card, from, to, count } of line.slice(0, 1 + LOOKAHEAD)) {
    const move = { card, from, to, count };
    const step = playStep(rules, state, move);
    const reveals = step.moves.some(({ revealed }) => revealed.length > 0);
    const finishes = rules.canAutoComplete(step.state) && !rules.canAutoComplete(state);
    const turnsUp = step.moves.some(turnsUpInColumn);
    state = step.state;
    foreseen.push({
      move,
      forced: step.moves.slice(1),
      after: rules.view(state),
      reveals,
      turnsUp,
      finishes,
    });
    if (reveals) break;
  }
  return foreseen;
}

function turnsUpInColumn({ card, revealed }: PlayedMove): boolean {
  return card !== 'stock' && revealed.some(({ pile }) => isColumn(pile));
}

function purposeOf<Own>(
  rules: Family<Own>,
  board: Board,
  now: Foreseen,
  ahead: readonly Foreseen[],
  line: readonly Move[],
): Purpose | null {
  if (now.finishes && !rules.hasAids) return purpose('clear_table');
  if (now.move.card === 'stock') return reaching(board, line);
  if (now.forced.some(({ to }) => to === 'foundation')) return purpose('complete_run');
  if (now.turnsUp) return purpose('turn_up');
  if (now.finishes) return purpose('finish');
  return rules.traits.build === 'none'
    ? clearing(rules, board, now, ahead)
    : purposeOfBuilding(rules, now, ahead);
}

/** Going through the stock again, for a card that lies face up in the waste. */
function reaching({ waste }: Board, line: readonly Move[]): Purpose | null {
  const next = line.find(({ card }) => card !== 'stock');
  const card = waste.find((seen) => seen === next?.card);
  return card && line[0].to === 'stock' ? purpose('reach', card) : null;
}

/** In the games that only take cards away: the card that can follow this one, or one that it uncovers. */
function clearing<Own>(
  rules: Family<Own>,
  board: Board,
  { after }: Foreseen,
  ahead: readonly Foreseen[],
): Purpose | null {
  const isBlocked = (on: Board, card: Card): boolean => {
    const click = rules.resolve(on, { card });
    return !click.ok && click.error === 'CARD_BLOCKED';
  };
  const next = ahead.at(0)?.move;
  if (next && next.card !== 'stock' && rules.family === 'golf') return purpose('go_on', next.card);
  const freed = after.columns.flat().filter((card) => isBlocked(board, card) && !isBlocked(after, card));
  const card = freed.find((one) => ahead.some((later) => later.move.card === one)) ?? freed.at(0);
  return card ? purpose('uncover', card) : null;
}
