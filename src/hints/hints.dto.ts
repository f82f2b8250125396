import { z } from 'zod';
import { JobStatus, Verdict } from '../analysis/analysis.dto.js';
import { Move } from '../deals/board.dto.js';
import { GameId } from '../games/games.dto.js';
import { Id, shape } from '../platform/api/shape.js';

export const HintId = Id.describe("The hint's id.");

export const Hint = shape('Hint', "The solver's advice on one position of a game.", {
  id: HintId,
  gameId: GameId,
  gameVersion: z.int().describe('The version of the game that the hint is about.'),
  status: JobStatus.describe('How far the job has got.'),
  verdict: Verdict.nullable().describe('Null until the job is done.'),
  move: Move.nullable().describe('If `winnable`, the start of a winning line. If `unknown`, a best guess.'),
  movesLeft: z
    .int()
    .nullable()
    .describe("If `winnable`, the player's moves in that line, this one included."),
  undoSteps: z
    .int()
    .nullable()
    .describe('If `unwinnable`, how many undos reach the latest position proved winnable. Null if none is.'),
  explanation: z.string().nullable().describe('One sentence for the player.'),
});
export type Hint = z.infer<typeof Hint>;

export type Answer = Pick<Hint, 'verdict' | 'move' | 'movesLeft' | 'undoSteps' | 'explanation'>;

export const NO_ANSWER: Answer = {
  verdict: null,
  move: null,
  movesLeft: null,
  undoSteps: null,
  explanation: null,
};
