import type { Board, Rules } from '../engine/index.js';
import { decide } from './decide.js';
import { Meter } from './meter.js';
import type { Budget, Difficulty } from './types.js';

export function grade(
  rules: Rules,
  board: Board,
  options: Pick<Budget, 'shouldStop' | 'megabytes'> = {},
): Difficulty {
  const meter = Meter.start({ ...options, positions: 100_000 });
  decide(rules, board, meter);
  return meter.positions < 1000 ? 'easy' : meter.positions < 5000 ? 'medium' : 'hard';
}
