// Turns what is known about a position, or what a search found, into a hint's answer.
import {
  apply,
  type Board,
  canAutoComplete,
  type Move,
  positionKey,
  VARIANTS,
} from '../../core/families/open/index.js';
import type { Advice } from '../jobs/solver/tasks.js';
import type { Explanation } from '../../core/messages/index.js';
import { explainMove } from '../../core/families/open/solver/index.js';
import type { HintEntity } from './hint.entity.js';
import type { HintPayload, Question } from './hint.job.js';
import { boardsAlong, joinLine, type KnownLine, untilAutoComplete } from './known-line.js';
import { convertToSteps, finishingSteps, readAsSteps } from './steps.js';

export type Answer = Pick<HintEntity, 'verdict' | 'move' | 'movesLeft' | 'undoSteps' | 'reasoning'>;

export const NO_ANSWER: Answer = {
  verdict: null,
  move: null,
  movesLeft: null,
  undoSteps: null,
  reasoning: null,
};

/** What is stored about a position. */
export interface Knowledge {
  start: Board;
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

/** A game from its deal to the question. A ply is any move, automatic ones too. */
export interface History {
  played: Move[];
  /** The board after each number of plies. */
  boards: Board[];
  /** The plies after which the player moved: where an undo can lead. */
  turns: number[];
}

/** An earlier position of the game that wins, and a line through it. */
export interface Rescue {
  ply: number;
  line: KnownLine;
}

export function historyOf(start: Board, log: HintPayload['played']): History {
  const played = log.map(({ card, from, to, count }) => ({ card, from, to, count }));
  const turns = log.flatMap(({ automatic }, ply) => (automatic ? [] : [ply]));
  return { played, boards: boardsAlong({ board: start, moves: played }), turns };
}

/** The answer, if it takes no search. */
export function recall(question: Question, knowledge: Knowledge): Finding | null {
  const { variant, board } = question;
  const { start, lines, isDealLost, isPositionLost } = knowledge;
  if (canAutoComplete(board)) return { answer: winning(question, []).answer };
  for (const line of lines) {
    const rest = joinLine(VARIANTS[variant], line, board);
    if (rest) return winning(question, rest, line);
  }
  const isLostFromStart = isDealLost || (isPositionLost && positionKey(start) === positionKey(board));
  return isLostFromStart ? { answer: losing(null) } : null;
}

/** The latest position that an undo can reach and that lies on one of `lines`. */
export function knownRescue({ boards, turns }: History, lines: readonly KnownLine[]): Rescue | undefined {
  const lineThrough = new Map<string, KnownLine>();
  for (const line of lines.toReversed())
    for (const board of boardsAlong(line)) lineThrough.set(positionKey(board), line);
  const ply = turns.findLast((turn) => lineThrough.has(positionKey(boards[turn])));
  return ply === undefined ? undefined : { ply, line: lineThrough.get(positionKey(boards[ply]))! };
}

export function fromAdvice(question: Question, advice: Advice, history: History, known?: Rescue): Finding {
  const { verdict, moves, bestMove, rescue } = advice;
  if (moves) return winning(question, moves);
  if (verdict === 'unknown') return guessing(question, bestMove);
  const best = rescue ? rescueAtTurn(history, history.played.length - rescue.undoSteps, rescue.moves) : known;
  const undoSteps = best ? history.turns.filter((turn) => turn >= best.ply).length : null;
  return { answer: losing(undoSteps), line: best?.line };
}

export function guessing({ variant, board }: Question, move: Move | null): Finding {
  const reasoning = move && { ...explainMove(VARIANTS[variant], board, [move]), isGuess: true };
  return { answer: { ...NO_ANSWER, verdict: 'unknown', move, reasoning } };
}

/** An undo cannot stop among automatic moves, so a win from there begins at the player's move before them. */
function rescueAtTurn({ played, boards, turns }: History, wonAtPly: number, moves: Move[]): Rescue {
  const ply = turns.findLast((turn) => turn <= wonAtPly)!;
  return { ply, line: { board: boards[ply], moves: [...played.slice(ply, wonAtPly), ...moves] } };
}

/** `moves` win from the question's board, and are the rest of `whole` if that is given. */
function winning(question: Question, moves: Move[], whole?: KnownLine): Finding {
  const { variant, board, autoComplete, autoHome } = question;
  const rules = VARIANTS[variant];
  const asItIs = autoHome ? readAsSteps(rules, board, moves) : moves.map((move) => [move]);
  const steps = asItIs ?? convertToSteps(rules, board, moves);
  const played = steps.flat();
  if (!autoComplete) steps.push(...finishingSteps(rules, played.reduce(apply, board), autoHome));

  const reasoning = explainMove(rules, board, steps.flat());
  const answer: Answer = {
    ...NO_ANSWER,
    verdict: 'winnable',
    move: steps[0][0],
    movesLeft: steps.length,
    reasoning,
  };
  // The whole line is worth more than its rest, since an undo leads back onto it.
  return { answer, line: whole && asItIs ? whole : untilAutoComplete({ board, moves: played }) };
}

function losing(undoSteps: number | null): Answer {
  const reasoning: Explanation = undoSteps
    ? { code: 'go_back', card: null, undoSteps }
    : { code: 'lost', card: null };
  return { ...NO_ANSWER, verdict: 'unwinnable', undoSteps, reasoning };
}
