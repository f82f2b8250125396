// A known line holds every move. In a game with auto home on, the player makes only some of them.
import {
  apply,
  autoCompleteMoves,
  autoHomeMoves,
  type Board,
  isWon,
  type Move,
  type Rules,
} from '../../core/families/open/index.js';
import { lineUnderAutoHome } from '../../core/families/open/solver/index.js';

/** The player's move, and then the automatic moves that follow it. */
export type Step = Move[];

/** From where auto complete would take over, to the last card. */
export function finishingSteps(rules: Rules, board: Board, autoHome: boolean): Step[] {
  if (!autoHome) return autoCompleteMoves(board).map((move) => [move]);
  if (isWon(board)) return [];
  const step = stepOf(rules, board, autoCompleteMoves(board)[0]);
  return [step, ...finishingSteps(rules, step.reduce(apply, board), autoHome)];
}

/** Null unless each of the player's moves is followed in `line` by just the cards that auto home takes, in any order. */
export function readAsSteps(rules: Rules, board: Board, line: readonly Move[]): Step[] | null {
  const steps: Step[] = [];
  for (let ply = 0; ply < line.length; ply += steps.at(-1)!.length) {
    const step = stepOf(rules, board, line[ply]);
    const isTaken = ({ card, to }: Move): boolean =>
      to === 'foundation' && step.slice(1).some((automatic) => automatic.card === card);
    if (!line.slice(ply + 1, ply + step.length).every(isTaken)) return null;
    steps.push(step);
    board = step.reduce(apply, board);
  }
  return steps;
}

/** Makes any winning line into one that a game with auto home can follow. */
export function convertToSteps(rules: Rules, board: Board, line: readonly Move[]): Step[] {
  return lineUnderAutoHome(rules, board, line).map((move) => {
    const step = stepOf(rules, board, move);
    board = step.reduce(apply, board);
    return step;
  });
}

function stepOf(rules: Rules, board: Board, move: Move): Step {
  return [move, ...autoHomeMoves(rules, apply(board, move), move)];
}
