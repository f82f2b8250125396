import { capitalise } from '../../common/format.js';
import type { Deal, Difficulty, ScheduleInput, VariantId } from '../../sdk/index.js';
import { isOpenGame } from './variants.js';

export const ANY_BOARD = 'Any board';
const DIFFICULTIES: Difficulty[] = ['easy', 'medium', 'hard'];
const PUZZLE_LENGTHS = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/** The kinds of board that a game can be dealt, each under its name in a select. */
export function boardKinds(variant: VariantId): Record<string, ScheduleInput> {
  return Object.fromEntries([
    [ANY_BOARD, {}],
    ...DIFFICULTIES.map((difficulty) => [capitalise(difficulty), { difficulty }]),
    ...(isOpenGame(variant) ? PUZZLE_LENGTHS : []).map((puzzle) => [`Puzzle: win in ${puzzle}`, { puzzle }]),
  ]);
}

/** "Hard · par 61", or "Puzzle · win in 8". */
export function describeBoard({ puzzle, analysis }: Deal): string {
  if (puzzle) return `Puzzle · win in ${puzzle}`;
  const par = analysis?.solutionLength ? `par ${analysis.solutionLength}` : 'finding par…';
  return capitalise([analysis?.difficulty ?? [], par].flat().join(' · '));
}
