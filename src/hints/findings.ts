// Turns what is known about a position, or what a search found, into a hint's answer.
import { boardsAlong, joinLine, type KnownLine } from '../analysis/known-line.js';
import type { Advice } from '../analysis/tasks.js';
import {
  apply,
  autoCompleteMoves,
  type Board,
  canAutoComplete,
  type Move,
  positionKey,
  type VariantId,
  VARIANTS,
} from '../engine/index.js';
import { type Explanation, explanationText } from '../messages/index.js';
import { explainMove } from '../solver/index.js';
import { type Answer, NO_ANSWER } from './hints.dto.js';

/** The position that a hint was asked about. */
export interface Question {
  variant: VariantId;
  board: Board;
  moveCount: number;
  autoComplete: boolean;
}

export interface Knowledge {
  /** Lines that may pass through the position, the one that the player is following first. */
  lines: KnownLine[];
  isDealLost: boolean;
  isPositionLost: boolean;
}

export interface Finding {
  answer: Answer;
  /** The line that the game's hints follow from now on. */
  line?: KnownLine;
}

/** An earlier position of the game that wins, and how. */
export interface Rescue {
  ply: number;
  line: KnownLine;
}

/** The answer, if it takes no search. */
export function recall(question: Question, { lines, isDealLost, isPositionLost }: Knowledge): Finding | null {
  const { variant, board, moveCount } = question;
  if (canAutoComplete(board)) return { answer: winning(question, []) };
  for (const line of lines) {
    const rest = joinLine(VARIANTS[variant], line, board);
    if (rest) return { answer: winning(question, rest), line };
  }
  return isDealLost || (isPositionLost && moveCount === 0) ? { answer: losing(null) } : null;
}

/** The latest position of `history` that lies on one of `lines`. */
export function knownRescue(history: readonly Board[], lines: readonly KnownLine[]): Rescue | undefined {
  const lineThrough = new Map<string, KnownLine>();
  for (const line of lines.toReversed())
    for (const board of boardsAlong(line)) lineThrough.set(positionKey(board), line);
  const ply = history.findLastIndex((board) => lineThrough.has(positionKey(board)));
  return ply < 0 ? undefined : { ply, line: lineThrough.get(positionKey(history[ply]))! };
}

/** `history` runs from the deal to the question's position. */
export function fromAdvice(
  question: Question,
  advice: Advice,
  history: readonly Board[],
  known?: Rescue,
): Finding {
  const { variant, board, moveCount } = question;
  const { verdict, moves, bestMove, rescue } = advice;
  if (moves) return { answer: winning(question, moves), line: { board, moves } };
  if (verdict === 'unknown') {
    const guess =
      bestMove && explained({ ...explainMove(VARIANTS[variant], board, [bestMove]), isGuess: true });
    return { answer: { ...NO_ANSWER, verdict, move: bestMove, ...guess } };
  }
  if (rescue) {
    const line = { board: history[moveCount - rescue.undoSteps], moves: rescue.moves };
    return { answer: losing(rescue.undoSteps), line };
  }
  return { answer: losing(known ? moveCount - known.ply : null), line: known?.line };
}

function winning({ variant, board, autoComplete }: Question, moves: Move[]): Answer {
  const line = autoComplete ? moves : [...moves, ...autoCompleteMoves(moves.reduce(apply, board))];
  const explanation = explainMove(VARIANTS[variant], board, line);
  return {
    ...NO_ANSWER,
    verdict: 'winnable',
    move: line[0],
    movesLeft: line.length,
    ...explained(explanation),
  };
}

function losing(undoSteps: number | null): Answer {
  const explanation: Explanation = undoSteps
    ? { code: 'go_back', card: null, undoSteps }
    : { code: 'lost', card: null };
  return { ...NO_ANSWER, verdict: 'unwinnable', undoSteps, ...explained(explanation) };
}

function explained(explanation: Explanation): Pick<Answer, 'explanation'> {
  return { explanation: explanationText('en', explanation) };
}
