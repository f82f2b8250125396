import { createHash, randomBytes, randomInt } from 'node:crypto';
import type { DealAnalysis } from '../jobs/solver/tasks.js';
import { MAX_DEAL_NUMBER, shuffle } from '../../core/cards/shuffle.js';
import type { State, TypedBoard } from '../../core/families/family.js';
import { numberedDeal } from '../../core/families/play.js';
import { type VariantId, VARIANTS } from '../../core/families/variants.js';
import { ApiError } from '../../platform/errors/api-error.js';
import type { BoardInput } from './board.dto.js';
import type { DealEntity } from './deal.entity.js';
import type { DealInput, DealRow } from './deals.dto.js';

export type NewDeal = Pick<DealEntity, 'id' | 'variant' | 'number' | 'state'> & { siteId?: string };
type AnalysisColumns = Pick<
  DealEntity,
  'analysisStatus' | 'verdict' | 'difficulty' | 'solution' | 'solutionLength'
>;

/** Every column but the solution, which is large and may be withheld. */
export const DEAL_COLUMNS = `id, variant, number, state, "siteId", pooled, puzzle,
  "analysisStatus", verdict, difficulty, "solutionLength", "isDeepened", "isShortest"`;

export function isDealId(text: string): boolean {
  return /^deal_[\da-f]{32}$/.test(text);
}

export function newDeal(variant: VariantId, state: State, number: number | null = null): NewDeal {
  const hash = createHash('sha256')
    .update(`${variant} ${VARIANTS[variant].layoutKey(state)}`)
    .digest('hex');
  return { id: `deal_${hash.slice(0, 32)}`, variant, number, state };
}

export function dealByNumber(
  variant: VariantId,
  number: number = randomInt(1, MAX_DEAL_NUMBER + 1),
): NewDeal {
  return newDeal(variant, numberedDeal(VARIANTS[variant], number), number);
}

/**
 * It has no deal number, since there are few enough of those to search through in advance. Where cards are hidden its
 * id is random, since a hash would give away the last few.
 */
export function secretShuffle(variant: VariantId): NewDeal {
  const rules = VARIANTS[variant];
  const deal = newDeal(variant, rules.deal(shuffle(rules.deck, randomInt)));
  return rules.hidesCards ? { ...deal, id: `deal_${randomBytes(16).toString('hex')}` } : deal;
}

/** The deal that a request describes, for any request but a winnable one. */
export function describedDeal({ variant, number, board, text, layout }: DealInput, siteId: string): NewDeal {
  const rules = VARIANTS[variant];
  const typed = board && toTypedBoard(board);
  const imported = text === undefined ? typed && rules.readBoard(typed) : rules.readText(text, layout);
  if (!imported)
    return rules.hidesCards && number === undefined
      ? { ...secretShuffle(variant), siteId }
      : dealByNumber(variant, number);
  if (!imported.ok) throw new ApiError('INVALID_BOARD', imported.error);
  return newDeal(variant, imported.value);
}

/** Null for a deal that has only a quick line, which is too easy to beat to be a target. */
export function deepPar({ isDeepened, solutionLength }: DealRow): number | null {
  return isDeepened ? solutionLength : null;
}

export function analysisColumns({ verdict, difficulty, moves }: DealAnalysis): AnalysisColumns {
  return {
    analysisStatus: 'done',
    verdict,
    difficulty,
    solution: moves,
    solutionLength: moves?.length ?? null,
  };
}

/** A board that only counts its hidden cards is refused, since in Pyramid they would be taken as discarded. */
function toTypedBoard({ faceDown, faceDownCards, stock, stockCards, ...shown }: BoardInput): TypedBoard {
  if (stock && stock !== stockCards?.length)
    throw new ApiError('INVALID_BOARD', `The stock has ${stock} cards. List them all in stockCards.`);
  if (faceDown?.some((count, index) => count !== (faceDownCards?.[index]?.length ?? 0)))
    throw new ApiError('INVALID_BOARD', 'List in faceDownCards each card that faceDown counts.');
  return { ...shown, faceDown: faceDownCards, stock: stockCards };
}
