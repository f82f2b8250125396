import type { LegalMove } from '../../core/cards/move.js';
import { VARIANTS } from '../../core/families/variants.js';
import { type Caller, isSiteItself } from '../access/caller.js';
import type { Player } from '../players/players.dto.js';
import type { GameEntity } from './game.entity.js';
import type { GameRow } from './game-queries.js';
import type { Game } from './games.dto.js';
import { GAME_LIMITS } from './limits.js';
import { logLength } from './move-log.js';
import { countEntries, unpackMoves } from './packed-moves.js';

export type GameOwner = Pick<Player, 'externalId' | 'banned'>;

/** `knownMoves` saves working out the legal moves again. */
export function toGame(game: GameEntity, { externalId, banned }: GameOwner, knownMoves?: LegalMove[]): Game {
  const rules = VARIANTS[game.variant];
  const board = rules.view(game.state);
  const moves = knownMoves ?? rules.moves(board);
  const { dailyDate, challengeId, assisted } = game;
  const ranked = game.ranked && !game.voided && !banned;
  const isOpen = game.status !== 'won';
  const wonIn = isOpen ? Infinity : game.rankedMoves!;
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
    board,
    score: rules.score(game.state, game.moveCount + game.undoCount),
    daily: dailyDate ? { date: dailyDate, ranked, assisted } : null,
    challenge: challengeId ? { id: challengeId, round: game.round!, ranked, assisted } : null,
    legalMoves: game.autoplay ? moves : moves.map((move) => ({ ...move, click: false })),
    lastMoves: unpackMoves(game.lastMoves),
    moveCount: game.moveCount,
    rankedMoves: game.rankedMoves,
    par: game.par,
    beatPar: game.par !== null && wonIn < game.par,
    puzzle: game.puzzle === null ? null : { target: game.puzzle, met: wonIn <= game.puzzle },
    undoCount: game.undoCount,
    hintCount: game.hintCount,
    canUndo: isOpen && game.moveCount > 0,
    canRedo: isOpen && logLength(game) > game.lineLength,
    voided: game.voided,
    settings: { autoplay: game.autoplay, autoComplete: game.autoComplete, autoHome: game.autoHome },
    startedAt: game.startedAt.toISOString(),
    updatedAt: game.updatedAt.toISOString(),
    finishedAt: game.finishedAt?.toISOString() ?? null,
  };
}

/** Signals and the times of moves are for the site alone. */
export function seesEvidence(caller: Caller): boolean {
  return isSiteItself(caller, 'moderation');
}

export function showGame(caller: Caller, row: GameRow): Game {
  const game = toGame(row, row);
  return seesEvidence(caller) ? { ...game, displayName: row.displayName, signals: row.signals } : game;
}

/** What showing these games counts for against the request rate, beyond the request itself. */
export function extraRequests(games: readonly GameEntity[]): number {
  const moves = games.reduce((sum, { lastMoves }) => sum + countEntries(lastMoves), 0);
  return Math.floor(moves / GAME_LIMITS.lastMovesPerRequest);
}
