// The boards that a win passed through, and those of the solver's line.
import type { Board, Game, PlayedMove } from '../../sdk/index.js';
import { Rules } from '../../widget/state/rules.js';
import { allPages, api } from '../api.js';
import { rulesOf } from '../boards/variants.js';

/** The deal, or the board after a chosen move and those that followed by themselves. */
export interface Position {
  board: Board;
  /** The time since the position before, if it was recorded. */
  elapsedMs?: number | null;
}

function positionsOf(rules: Rules, start: Board, moves: PlayedMove[]): Position[] {
  const positions: Position[] = [{ board: start }];
  for (const move of moves) {
    const last = positions.at(-1)!;
    const board = rules.boardAfter(last.board, move);
    if (move.automatic) last.board = board;
    else positions.push({ board, elapsedMs: move.elapsedMs });
  }
  return positions;
}

export async function playersLine({ id, variant, dealId }: Game): Promise<Position[]> {
  const [deal, moves] = await Promise.all([api.getDeal(dealId), allPages((page) => api.listMoves(id, page))]);
  return positionsOf(new Rules(rulesOf(variant)), deal.board, moves);
}

export async function solversLine(
  { id, variant, dealId, settings }: Game,
  signal: AbortSignal,
): Promise<Position[]> {
  const [deal, review] = await Promise.all([api.getDeal(dealId), api.review(id, { signal })]);
  if (!review.bestLine) throw new Error('The solver gave no answer this time.');
  const rules = new Rules(rulesOf(variant));
  const { moves, completion } = rules.playBestLine(deal.board, review, settings.autoHome);
  return positionsOf(rules, deal.board, [...moves, ...completion]);
}
