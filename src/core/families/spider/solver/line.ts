import type { Move } from '../../../cards/move.js';
import { columnPile, pileIndex } from '../../../cards/piles.js';
import type { ClassicState } from '../../classic/state.js';
import { playStep } from '../../play.js';
import { DEAL } from '../moves.js';
import type { Spider } from '../spider.js';
import { countOf, DEAL_STEP, fromOf, type Step, stepOf, toOf } from './step.js';

export function moveOf(columns: ClassicState['columns'], step: Step): Move {
  if (step === DEAL_STEP) return DEAL;
  const count = countOf(step);
  const card = columns[fromOf(step)].at(-count)!;
  return { card, from: columnPile(fromOf(step)), to: columnPile(toOf(step)), count };
}

export function movesOf(rules: Spider, start: ClassicState, steps: readonly Step[]): Move[] {
  let state = start;
  return steps.map((step) => {
    const move = moveOf(state.columns, step);
    state = playStep(rules, state, move).state;
    return move;
  });
}

export function stepsOf(line: readonly Move[]): Step[] {
  return line.map(({ card, from, to, count }) =>
    card === 'stock' ? DEAL_STEP : stepOf(pileIndex(from), pileIndex(to), count),
  );
}
