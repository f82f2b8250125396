import { createHash, randomInt } from 'node:crypto';
import type { Appraisal } from '../jobs/solver/tasks.js';
import { MAX_DEAL_NUMBER } from '../../core/cards/shuffle.js';
import {
  type Board,
  boardKey,
  checkDraft,
  numberedDeal,
  parseBoard,
  type Rules,
  startingFoundations,
  VARIANTS,
} from '../../core/families/open/index.js';
import type { VariantId } from '../../core/families/variants.js';
import type { Result } from '../../core/result.js';
import { ApiError } from '../../platform/errors/api-error.js';
import type { BoardInput } from './board.dto.js';
import type { DealEntity } from './deal.entity.js';
import type { DealInput } from './deals.dto.js';

export type NewDeal = Pick<DealEntity, 'id' | 'variant' | 'number' | 'board'>;
type AnalysisColumns = Pick<
  DealEntity,
  'analysisStatus' | 'verdict' | 'difficulty' | 'solution' | 'solutionLength'
>;

/** Every column but the solution, which is large and may be withheld. */
export const DEAL_COLUMNS =
  'id, variant, number, board, "siteId", pooled, "analysisStatus", verdict, difficulty, "solutionLength"';

export function isDealId(text: string): boolean {
  return /^deal_[\da-f]{32}$/.test(text);
}

export function newDeal(variant: VariantId, board: Board, number: number | null = null): NewDeal {
  const hash = createHash('sha256')
    .update(`${variant} ${boardKey(board)}`)
    .digest('hex');
  return { id: `deal_${hash.slice(0, 32)}`, variant, number, board };
}

export function dealByNumber(
  variant: VariantId,
  number: number = randomInt(1, MAX_DEAL_NUMBER + 1),
): NewDeal {
  return newDeal(variant, numberedDeal(VARIANTS[variant], number), number);
}

/** The deal that a request describes, for any request but a winnable one. */
export function describedDeal({ variant, number, board, text, layout }: DealInput): NewDeal {
  const rules = VARIANTS[variant];
  const imported = text === undefined ? board && readBoard(rules, board) : parseBoard(rules, text, layout);
  if (!imported) return dealByNumber(variant, number);
  if (!imported.ok) throw new ApiError('INVALID_BOARD', imported.error);
  return newDeal(variant, imported.value);
}

export function analysisColumns({ verdict, difficulty, moves }: Appraisal): AnalysisColumns {
  return {
    analysisStatus: 'done',
    verdict,
    difficulty,
    solution: moves,
    solutionLength: moves?.length ?? null,
  };
}

function readBoard(rules: Rules, { columns, cells = [], foundations }: BoardInput): Result<Board, string> {
  return checkDraft(rules, {
    columns: columns.map((cards, index) => ({ place: `column ${index + 1}`, cards })),
    cells: { place: 'cells', cards: cells },
    foundations: { ...startingFoundations(rules), ...foundations },
  });
}
