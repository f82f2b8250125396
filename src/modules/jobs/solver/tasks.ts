// What a solver thread can be asked to do. Everything here runs off the event loop.
import type { Move } from '../../../core/cards/move.js';
import { type Advice, advise } from '../../../core/coach/advise.js';
import { review, type Review, type ReviewedGame } from '../../../core/coach/review.js';
import { statesBetween } from '../../../core/coach/steps.js';
import type { State } from '../../../core/families/family.js';
import type { Puzzle, ShortLine } from '../../../core/families/solver.js';
import { SOLVERS } from '../../../core/families/solvers.js';
import { type VariantId, VARIANTS } from '../../../core/families/variants.js';
import type { Budget } from '../../../core/search/budget.js';
import type { Difficulty, Verdict } from '../../../core/search/verdict.js';

export interface DealAnalysis {
  verdict: Verdict;
  moves: Move[] | null;
  difficulty: Difficulty | null;
}

interface AnalyseInput {
  variant: VariantId;
  state: State;
  /** Gives up after this many positions, for a caller who can simply try another deal. */
  positions?: number;
  /** A replayed win, which leaves only the grading to do. */
  win?: Move[];
}

interface DeepenInput {
  variant: VariantId;
  state: State;
  line: Move[];
  effort: number;
}

interface PuzzleInput {
  variant: VariantId;
  deal: State;
  length: number;
}

interface AdviseInput {
  variant: VariantId;
  start: State;
  steps: Move[][];
  winnableAtPly?: number;
  isLost?: boolean;
  positions?: number;
}

export const TASKS = {
  analyse({ variant, state, positions, win }: AnalyseInput, budget: Budget): DealAnalysis {
    const { verdict, moves } = win
      ? { verdict: 'winnable' as const, moves: win }
      : SOLVERS[variant].solve(state, { ...budget, positions });
    const { shouldStop, megabytes } = budget;
    const difficulty = moves && SOLVERS[variant].grade(state, { shouldStop, megabytes });
    return { verdict, moves, difficulty };
  },

  deepen({ variant, state, line, effort }: DeepenInput, budget: Budget): ShortLine {
    return SOLVERS[variant].deepen(state, line, { ...budget, effort });
  },

  findPuzzle({ variant, deal, length }: PuzzleInput, budget: Budget): { puzzle: Puzzle | null } {
    return { puzzle: SOLVERS[variant].findPuzzle!(deal, length, budget) };
  },

  advise({ variant, start, steps, ...options }: AdviseInput, budget: Budget): Advice {
    const rules = VARIANTS[variant];
    return advise(rules, SOLVERS[variant], statesBetween(rules, start, steps), { ...budget, ...options });
  },

  review({ variant, ...game }: ReviewedGame & { variant: VariantId }, budget: Budget): Review {
    return review(VARIANTS[variant], SOLVERS[variant], game, budget);
  },
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export interface TaskMessage {
  name: TaskName;
  input: TaskInput<TaskName>;
}

export const SIGNALS = { run: 0, stop: 1, pause: 2 } as const;

export interface ThreadData {
  milliseconds: number;
  megabytes: number;
  /** One of `SIGNALS`, in memory that is shared with the pool. */
  signal: Int32Array;
}
