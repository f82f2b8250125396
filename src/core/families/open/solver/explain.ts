import { ACE, type Card, rankOf, suitOf } from '../../../cards/cards.js';
import { isColumn, type Pile, pileIndex } from '../../../cards/piles.js';
import { apply, type Board, canAutoComplete, type Move, type Rules } from '../index.js';

/** Further on than this, a player no longer sees the connection. */
const LOOKAHEAD = 8;

/** These are stored with hints and sent to clients, so none may be renamed. */
export const PURPOSES = [
  'finish',
  'clear_cell',
  'empty_column',
  'free_ace',
  'free_for_foundation',
  'dig_out',
  'start_emptying',
  'make_room',
  'make_place',
  'towards_home',
  'towards_empty_column',
  'uncover',
  'none',
] as const;

interface Purpose {
  code: (typeof PURPOSES)[number];
  /** The card that the move is for, if it is for one. */
  card: Card | null;
}

/** All that it takes to word the advice without the board. */
export interface MoveExplanation extends Purpose {
  move: Move;
  /** The card that the move lands on, if it lands on one in a column. */
  onto: Card | null;
  /** The card that it leaves uncovered. */
  uncovered: Card | null;
}

/** What the first move of a line is for. It claims only what the board or the line shows. */
export function explainMove(rules: Rules, board: Board, line: readonly Move[]): MoveExplanation {
  const { card, from, to, count } = line[0];
  const move = { card, from, to, count };
  const after = apply(board, move);
  const ahead = line.slice(1, 1 + LOOKAHEAD);
  const finishes = canAutoComplete(after) && !canAutoComplete(board);
  const found = finishes ? purpose('finish') : purposeOf(rules, move, after, ahead);
  return {
    ...(found ?? purpose('none')),
    move,
    onto: exposedIn(board, to),
    uncovered: exposedIn(after, from),
  };
}

function purpose(code: Purpose['code'], card: Card | null = null): Purpose {
  return { code, card };
}

function exposedIn(board: Board, pile: Pile): Card | null {
  return (isColumn(pile) && board.columns[pileIndex(pile)].at(-1)) || null;
}

function purposeOf(rules: Rules, move: Move, after: Board, ahead: readonly Move[]): Purpose | null {
  if (move.from === 'foundation') return holding(move, ahead) ?? nextGain(rules, after, ahead);
  if (!isColumn(move.from)) return purpose('clear_cell');
  const left = after.columns[pileIndex(move.from)];
  const uncovered = left.at(-1);
  if (!uncovered) {
    return isEmptyColumnUseful(rules) ? purpose('empty_column') : holding(move, ahead);
  }
  if (rankOf(uncovered) === ACE) return purpose('free_ace', uncovered);
  if (fitsHome(after, uncovered)) return purpose('free_for_foundation', uncovered);
  return (
    digging(rules, move, left, ahead) ??
    makingRoom(move, ahead) ??
    holding(move, ahead) ??
    (ahead[0]?.from === move.from || move.to === 'foundation' ? null : nextGain(rules, after, ahead)) ??
    purpose('uncover', uncovered)
  );
}

/** The line goes on taking cards off this column, until one goes home or none is left. */
function digging(
  rules: Rules,
  { from }: Move,
  left: readonly Card[],
  ahead: readonly Move[],
): Purpose | null {
  for (const next of ahead) {
    if (next.to === from) return null;
    if (next.from !== from) continue;
    if (next.to === 'foundation') return purpose('dig_out', next.card);
    if (next.card === left[0] && isEmptyColumnUseful(rules)) return purpose('start_emptying');
  }
  return null;
}

function makingRoom({ from }: Move, ahead: readonly Move[]): Purpose | null {
  const card = nextToLandOn(from, ahead);
  return card && purpose('make_room', card);
}

function holding({ to }: Move, ahead: readonly Move[]): Purpose | null {
  const card = isColumn(to) ? nextToLandOn(to, ahead) : null;
  return card && purpose('make_place', card);
}

/** The card that the line puts on `pile`, if it does so before it takes one off. */
function nextToLandOn(pile: Pile, ahead: readonly Move[]): Card | null {
  const next = ahead.find(({ from, to }) => from === pile || to === pile);
  return next?.to === pile ? next.card : null;
}

/** The next thing in the line that a player would call progress. */
function nextGain(rules: Rules, after: Board, ahead: readonly Move[]): Purpose | null {
  let board = after;
  for (const move of ahead) {
    if (move.to === 'foundation') return purpose('towards_home', move.card);
    board = apply(board, move);
    const isEmptied = isColumn(move.from) && board.columns[pileIndex(move.from)].length === 0;
    if (isEmptied && isEmptyColumnUseful(rules)) return purpose('towards_empty_column');
  }
  return null;
}

function isEmptyColumnUseful({ emptyColumn }: Rules): boolean {
  return emptyColumn !== 'none';
}

function fitsHome(board: Board, card: Card): boolean {
  return board.foundations[suitOf(card)] === rankOf(card) - 1;
}
