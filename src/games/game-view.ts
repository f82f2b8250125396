import { legalMoves, VARIANTS } from '../engine/index.js';
import type { GameEntity } from './game.entity.js';
import type { Game } from './games.dto.js';

export function toGame(game: GameEntity, externalId: string | null): Game {
  const moves = legalMoves(VARIANTS[game.variant], game.board);
  const isOpen = game.status !== 'won';
  return {
    id: game.id,
    variant: game.variant,
    dealId: game.dealId,
    dealNumber: game.dealNumber,
    difficulty: game.difficulty,
    playerId: game.playerId,
    externalId,
    status: game.status,
    version: game.version,
    board: game.board,
    daily: game.dailyDate ? { date: game.dailyDate, ranked: game.ranked, assisted: game.assisted } : null,
    legalMoves: game.autoplay ? moves : moves.map((move) => ({ ...move, click: false })),
    lastMoves: game.lastMoves,
    moveCount: game.moveCount,
    undoCount: game.undoCount,
    hintCount: game.hintCount,
    canUndo: isOpen && game.moveCount > 0,
    canRedo: isOpen && game.logLength > game.moveCount,
    settings: { autoplay: game.autoplay, autoComplete: game.autoComplete },
    startedAt: game.startedAt.toISOString(),
    finishedAt: game.finishedAt?.toISOString() ?? null,
  };
}
