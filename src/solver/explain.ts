import {
  ACE,
  apply,
  type Board,
  canAutoComplete,
  type Card,
  cardName,
  isColumn,
  type Move,
  pileIndex,
  rankOf,
  suitOf,
} from '../engine/index.js';

/** Further on than this, a player no longer sees the connection. */
const LOOKAHEAD = 8;

/** One sentence on what the first move of a line is for. It claims only what the board or the line shows. */
export function explainMove(board: Board, line: readonly Move[]): string {
  const [move] = line;
  const after = apply(board, move);
  const ahead = line.slice(1, 1 + LOOKAHEAD);
  const finishes = canAutoComplete(after) && !canAutoComplete(board);
  const purpose = finishes ? 'put the last cards in order' : purposeOf(move, after, ahead);
  return `${describe(board, move)}${purpose ? ` to ${purpose}` : ''}.`;
}

function describe(board: Board, { card, from, to, count }: Move): string {
  const cards = count > 1 ? `the run from ${the(card)}` : the(card);
  if (to === 'foundation') return `Send ${cards} home`;
  if (!isColumn(to)) return `Put ${cards} in a free cell`;
  const host = board.columns[pileIndex(to)].at(-1);
  const place = host ? `onto ${the(host)}` : 'into an empty column';
  return from === 'foundation' ? `Take ${cards} back ${place}` : `Move ${cards} ${place}`;
}

function purposeOf(move: Move, after: Board, ahead: readonly Move[]): string | null {
  if (move.from === 'foundation') return holding(move, after, ahead) ?? nextGain(after, ahead);
  if (!isColumn(move.from)) return 'clear a free cell';
  const left = after.columns[pileIndex(move.from)];
  const uncovered = left.at(-1);
  if (!uncovered) return 'empty a column';
  if (rankOf(uncovered) === ACE) return `free ${the(uncovered)}`;
  if (fitsHome(after, uncovered)) return `free ${the(uncovered)} for its foundation`;
  return (
    digging(move, left, ahead) ??
    makingRoom(move, uncovered, ahead) ??
    holding(move, after, ahead) ??
    (ahead[0]?.from === move.from || move.to === 'foundation' ? null : nextGain(after, ahead)) ??
    `uncover ${the(uncovered)}`
  );
}

/** The line goes on taking cards off this column, until one goes home or none is left. */
function digging({ from }: Move, left: readonly Card[], ahead: readonly Move[]): string | null {
  for (const next of ahead) {
    if (next.to === from) return null;
    if (next.from !== from) continue;
    if (next.to === 'foundation') return `dig out ${the(next.card)}`;
    if (next.card === left[0]) return 'start emptying its column';
  }
  return null;
}

function makingRoom({ from }: Move, uncovered: Card, ahead: readonly Move[]): string | null {
  const next = ahead.find((later) => later.from === from || later.to === from);
  return next?.to === from ? `make room for ${the(next.card)} on ${the(uncovered)}` : null;
}

function holding({ to }: Move, after: Board, ahead: readonly Move[]): string | null {
  if (!isColumn(to) || after.columns[pileIndex(to)].length === 0) return null;
  const next = ahead.find((later) => later.from === to || later.to === to);
  return next?.to === to ? `make a place for ${the(next.card)}` : null;
}

/** The next thing in the line that a player would call progress. */
function nextGain(after: Board, ahead: readonly Move[]): string | null {
  let board = after;
  for (const move of ahead) {
    if (move.to === 'foundation') return `work towards sending ${the(move.card)} home`;
    board = apply(board, move);
    const isEmptied = isColumn(move.from) && board.columns[pileIndex(move.from)].length === 0;
    if (isEmptied) return 'work towards an empty column';
  }
  return null;
}

function fitsHome(board: Board, card: Card): boolean {
  return board.foundations[suitOf(card)] === rankOf(card) - 1;
}

function the(card: Card): string {
  return `the ${cardName(card)}`;
}
