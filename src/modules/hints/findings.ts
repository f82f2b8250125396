// Turns what is known about a position, or what a search found, into a hint's answer.
import type { Move } from '../../core/cards/move.js';
import type { Advice } from '../../core/coach/advise.js';
import { explainMove } from '../../core/coach/explain.js';
import { joinLine, type KnownLine, statesAlong, untilAutoComplete } from '../../core/coach/known-line.js';
import { finishingSteps, readAsSteps, stateAfter, stepsOf } from '../../core/coach/steps.js';
import type { Family, State } from '../../core/families/family.js';
import { SOLVERS } from '../../core/families/solvers.js';
import { VARIANTS } from '../../core/families/variants.js';
import type { Explanation } from '../../core/messages/index.js';
import type { HintEntity } from './hint.entity.js';
import type { Question } from './hint.job.js';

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
  start: State;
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

/** The position of the game after this many of the player's moves, and a winning line through it. */
export interface KnownRescue {
  ply: number;
  line: KnownLine;
}

/** The answer, if it takes no search. */
export function recall(question: Question, knowledge: Knowledge): Finding | null {
  const { variant, state } = question;
  const rules = VARIANTS[variant];
  const { start, lines, isDealLost, isPositionLost } = knowledge;
  if (rules.canAutoComplete(state)) return { answer: winning(question, []).answer };
  for (const line of lines) {
    const rest = joinLine(rules, line, state);
    if (rest) return winning(question, rest, line);
  }
  const isLostFromStart =
    isDealLost || (isPositionLost && rules.positionKey(start) === rules.positionKey(state));
  return isLostFromStart ? { answer: losing(null) } : null;
}

/** The latest of a game's earlier `states` that lies on one of `lines`. */
export function knownRescue(
  rules: Family,
  states: readonly State[],
  lines: readonly KnownLine[],
): KnownRescue | undefined {
  const lineThrough = new Map<string, KnownLine>();
  for (const line of lines.toReversed())
    for (const state of statesAlong(rules, line)) lineThrough.set(rules.positionKey(state), line);
  const ply = states.slice(0, -1).findLastIndex((state) => lineThrough.has(rules.positionKey(state)));
  return ply < 0 ? undefined : { ply, line: lineThrough.get(rules.positionKey(states[ply]))! };
}

export function fromAdvice(
  question: Question,
  advice: Advice,
  states: readonly State[],
  known?: KnownRescue,
): Finding {
  const { verdict, moves, bestMove, rescue } = advice;
  if (moves) return winning(question, moves);
  if (verdict === 'unknown') return guessing(question, bestMove);
  if (!rescue) return { answer: losing(known ? states.length - 1 - known.ply : null), line: known?.line };
  const start = states.at(-1 - rescue.undoSteps)!;
  return { answer: losing(rescue.undoSteps), line: { start, moves: rescue.moves } };
}

export function guessing({ variant, state }: Question, move: Move | null): Finding {
  const rules = VARIANTS[variant];
  const reasoning = move && { ...explainMove(rules, rules.view(state), [move]), isGuess: true };
  return { answer: { ...NO_ANSWER, verdict: 'unknown', move, reasoning } };
}

/** `moves` win from the question's position, and are the rest of `whole` if that is given. */
function winning(question: Question, moves: Move[], whole?: KnownLine): Finding {
  const { variant, state, autoComplete } = question;
  const rules = VARIANTS[variant];
  const autoHome = question.autoHome && rules.hasAids;
  const asItIs = autoHome ? readAsSteps(rules, state, moves) : moves.map((move) => [move]);
  const steps = asItIs ?? stepsOf(rules, state, SOLVERS[variant].underAutoHome!(state, moves));
  const played = steps.flat();
  if (!autoComplete) steps.push(...finishingSteps(rules, stateAfter(rules, state, played), autoHome));

  const reasoning = explainMove(rules, rules.view(state), steps.flat());
  const answer: Answer = {
    ...NO_ANSWER,
    verdict: 'winnable',
    move: reasoning.move,
    movesLeft: steps.length,
    reasoning,
  };
  // The whole line is worth more than its rest, since an undo leads back onto it.
  return {
    answer,
    line: whole && asItIs ? whole : untilAutoComplete(rules, { start: state, moves: played }),
  };
}

function losing(undoSteps: number | null): Answer {
  const reasoning: Explanation = undoSteps
    ? { code: 'go_back', card: null, undoSteps }
    : { code: 'lost', card: null };
  return { ...NO_ANSWER, verdict: 'unwinnable', undoSteps, reasoning };
}
