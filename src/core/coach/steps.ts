// A line holds the moves of a player who has auto home off. A step is a player's move and the automatic moves after it.
import type { Move } from '../cards/move.js';
import type { Family } from '../families/family.js';
import { playStep } from '../families/play.js';

/** Every position of a game that an undo can reach, from its deal on, and then its last. */
export function statesBetween<Own>(
  rules: Family<Own>,
  start: Own,
  steps: readonly (readonly Move[])[],
): Own[] {
  const states = [start];
  for (const step of steps)
    states.push(step.reduce<Own>((state, move) => rules.apply(state, move).state, states.at(-1)!));
  return states;
}

export function stateAfter<Own>(rules: Family<Own>, start: Own, line: readonly Move[]): Own {
  return line.reduce((state, move) => playStep(rules, state, move).state, start);
}

/** A step as part of a line: auto home's moves stay, and forced moves go. */
export function asLine<Own>(rules: Family<Own>, step: readonly Move[]): Move[] {
  return (rules.hasAids ? step : step.slice(0, 1)).map(({ card, from, to, count }) => ({
    card,
    from,
    to,
    count,
  }));
}

/** The steps, each as part of a line, of a player who has auto home on and makes these moves. */
export function stepsOf<Own>(rules: Family<Own>, start: Own, moves: readonly Move[]): Move[][] {
  let state = start;
  return moves.map((move) => {
    const step = playStep(rules, state, move, true);
    state = step.state;
    return asLine(rules, step.moves);
  });
}

/** Null unless each of the player's moves is followed in `line` by just the cards that auto home takes, in any order. */
export function readAsSteps<Own>(rules: Family<Own>, start: Own, line: readonly Move[]): Move[][] | null {
  const steps: Move[][] = [];
  for (let ply = 0, state = start; ply < line.length; ply += steps.at(-1)!.length) {
    const played = playStep(rules, state, line[ply], true);
    const step = asLine(rules, played.moves);
    const isTaken = ({ card, to }: Move): boolean =>
      to === 'foundation' && step.slice(1).some((automatic) => automatic.card === card);
    if (!line.slice(ply + 1, ply + step.length).every(isTaken)) return null;
    steps.push(step);
    state = played.state;
  }
  return steps;
}

/** From where auto complete would take over, to the last card. */
export function finishingSteps<Own>(rules: Family<Own>, state: Own, autoHome: boolean): Move[][] {
  const moves = rules.autoCompleteMoves(state);
  if (!autoHome || moves.length === 0) return moves.map((move) => [move]);
  const step = playStep(rules, state, moves[0], true);
  return [asLine(rules, step.moves), ...finishingSteps(rules, step.state, true)];
}
