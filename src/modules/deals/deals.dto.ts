import { z } from 'zod';
import { BOARD_THEMES } from '../../core/art/index.js';
import { MAX_DEAL_NUMBER } from '../../core/cards/shuffle.js';
import { MAX_BOARD_TEXT_LENGTH } from '../../core/text/read.js';
import { VARIANTS } from '../../core/families/variants.js';
import { Difficulty, hasEnded, JobStatus, Verdict } from '../jobs/jobs.dto.js';
import { choice, Id, input, shape } from '../../platform/api/shape.js';
import { Board, BoardInput, Move, TextLayout } from './board.dto.js';
import { VariantId } from '../variants/variants.dto.js';
import type { DealEntity } from './deal.entity.js';

export const DealId = Id.describe("The deal's id.");
export const DealNumber = z.int().min(1).max(MAX_DEAL_NUMBER).describe('A Microsoft FreeCell deal number.');

const PUZZLE_ERROR = 'Expected a number of moves from 4 to 15';
export const PuzzleLength = z
  .int(PUZZLE_ERROR)
  .min(4, PUZZLE_ERROR)
  .max(15, PUZZLE_ERROR)
  .describe('In an open game: a late position whose shortest win is proved to take this many moves.');

export const Analysis = shape('Analysis', "The solver's finding about a deal.", {
  status: JobStatus.describe('How far the job has got.'),
  verdict: Verdict.nullable().describe('Null until it is known.'),
  difficulty: Difficulty.nullable().describe('Set for a winnable deal.'),
  solutionLength: z
    .int()
    .nullable()
    .describe(
      'Par: the moves in the solution, up to where auto complete takes over. It only ever falls. Null while the job is under way.',
    ),
});
export type Analysis = z.infer<typeof Analysis>;

export const Deal = shape(
  'Deal',
  'A starting board. The same variant and layout have the same id, unless it is a secret shuffle with hidden cards.',
  {
    id: DealId,
    variant: VariantId,
    number: z.int().nullable().describe('Its deal number. Null for an imported or secretly shuffled board.'),
    board: Board.describe('What a player sees of it.'),
    puzzle: z.int().nullable().describe('Set for a puzzle: the moves to win it in.'),
    analysis: Analysis.nullable().describe('Null until somebody asks for one, and while it is withheld.'),
  },
);
export type Deal = z.infer<typeof Deal>;

export const Solution = shape('Solution', 'A winning line, replayed through the engine.', {
  moves: z.array(Move).describe('The moves, up to where auto complete takes over.'),
  shortest: z.boolean().describe('Whether it is proved that no win is shorter.'),
});
export type Solution = z.infer<typeof Solution>;

export const dealSourceFields = {
  number: DealNumber.optional().describe('Deal this number.'),
  winnable: z.boolean().optional().describe('Deal a random board that is proved winnable.'),
  difficulty: Difficulty.optional().describe('With `winnable`: how hard it should be.'),
  puzzle: PuzzleLength.optional(),
  board: BoardInput.optional().describe('Import this board.'),
  text: z
    .string()
    .optional()
    .describe(
      `Import this board text, in Freecell Solver's format: at most ${MAX_BOARD_TEXT_LENGTH} characters.`,
    ),
  layout: TextLayout.optional().describe(
    'With `text`: what its lines of cards are. By default columns, unless they can only be rows.',
  ),
};

export const DealInput = input(
  'DealInput',
  'A variant alone deals at random: a secret shuffle if it hides cards. Add at most one of `number`, `winnable`, `puzzle`, `board` and `text`.',
  { variant: VariantId, ...dealSourceFields },
);
export type DealInput = z.infer<typeof DealInput>;

const DealOrder = choice('DealOrder', 'The order of a list of deals.', {
  number: 'By variant, then number.',
  solution_length:
    'The shortest solution first, then by variant and number. Deals with no solution are left out.',
});

const SolutionLength = z.int().min(0).max(10_000).optional();

export const DealFilter = input('DealFilter', 'Which deals to list.', {
  variant: VariantId.optional().describe('Only deals of this variant.'),
  verdict: Verdict.optional().describe('Only deals with this verdict.'),
  difficulty: Difficulty.optional().describe('Only winnable deals of this difficulty.'),
  numberFrom: DealNumber.optional().describe('The lowest number.'),
  numberTo: DealNumber.optional().describe('The highest number.'),
  solutionLengthFrom: SolutionLength.describe(
    'Only deals whose stored solution has at least this many moves.',
  ),
  solutionLengthTo: SolutionLength.describe('Only deals whose stored solution has at most this many moves.'),
  orderBy: DealOrder.optional().describe('`number` by default.'),
});
export type DealFilter = z.infer<typeof DealFilter>;

/** Not strict: pages add parameters of their own to an image's address. */
export const PictureQuery = z.object({
  theme: z.enum(BOARD_THEMES).optional().describe('`felt` by default. `print` is black and red on white.'),
  key: z
    .string()
    .optional()
    .describe("The site's publishable key, for an `<img>`, which cannot send a header."),
});
export type PictureQuery = z.infer<typeof PictureQuery>;

export const AnswerQuery = z.object({
  notation: choice('Notation', 'How a solution is written for people.', {
    words: 'Numbered sentences, which name the piles as the print theme labels them.',
    standard: "The notation of FreeCell's players, such as `3a 8h`. Only for the open games.",
  })
    .default('words')
    .describe('`words` by default.'),
});
export type AnswerQuery = z.infer<typeof AnswerQuery>;

export type DealRow = Omit<DealEntity, 'solution' | 'firstSolution'>;

/** A quick line's length is not shown while the deep search is on its way. */
export function toAnalysis({
  analysisStatus: status,
  verdict,
  difficulty,
  solutionLength,
}: DealRow): Analysis | null {
  return (
    status && { status, verdict, difficulty, solutionLength: hasEnded({ status }) ? solutionLength : null }
  );
}

export function toDeal(row: DealRow): Deal {
  return {
    id: row.id,
    variant: row.variant,
    number: row.number,
    board: VARIANTS[row.variant].view(row.state),
    puzzle: row.puzzle,
    analysis: toAnalysis(row),
  };
}
