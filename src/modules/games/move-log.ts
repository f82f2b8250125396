// A game's log holds every move of its current line, automatic ones too, and then the moves to redo. Its end is kept in
// the game's own row. A long game's beginning is in an archive row, so that a move costs the same at any length.
// Lengths and positions count the entries of `packed-moves.ts`.
import type { GameEntity } from './game.entity.js';
import type { PlayedMove } from './games.dto.js';
import { countEntries, packMoves, sliceEntries, unpackMoves } from './packed-moves.js';

/** More than nearly any real game has, and small enough that Postgres keeps the row in one piece. */
export const MOST_RECENT_ENTRIES = 250;

type LogColumns = Pick<GameEntity, 'archivedLength' | 'recentMoves'>;

/** A game with all of its log at hand. Past `archivedLength`, the archive may hold moves of an abandoned line. */
export interface LoggedGame extends GameEntity {
  archivedMoves?: Buffer | null;
}

export interface LogWrite extends LogColumns {
  /** Moves that leave the game's row. They go into the archive after its first `after` entries. */
  overflow: { after: number; moves: Buffer } | null;
}

/** Puts `moves` after the first `position` entries of the log, in place of whatever followed those. */
export function writeLog(log: LogColumns, position: number, moves: readonly PlayedMove[]): LogWrite {
  const archivedLength = Math.min(log.archivedLength, position);
  const kept = sliceEntries(log.recentMoves, 0, position - archivedLength);
  const recentMoves = Buffer.concat([kept, packMoves(moves)]);
  if (countEntries(recentMoves) <= MOST_RECENT_ENTRIES)
    return { archivedLength, recentMoves, overflow: null };
  return {
    archivedLength: archivedLength + countEntries(recentMoves),
    recentMoves: Buffer.alloc(0),
    overflow: { after: archivedLength, moves: recentMoves },
  };
}

export function logLength({ archivedLength, recentMoves }: LogColumns): number {
  return archivedLength + countEntries(recentMoves);
}

export function readLog(game: LoggedGame, start: number, end: number, most?: number): PlayedMove[] {
  const { archivedLength, archivedMoves, recentMoves } = game;
  const archived = archivedLength > 0 ? [sliceEntries(archivedMoves!, 0, archivedLength)] : [];
  return unpackMoves(sliceEntries(Buffer.concat([...archived, recentMoves]), start, end), most);
}

/** Each of the player's moves, with the automatic moves that followed it. Undo and redo go by these. */
export function toSteps(moves: readonly PlayedMove[]): PlayedMove[][] {
  const steps: PlayedMove[][] = [];
  for (const move of moves) {
    if (move.automatic) steps.at(-1)?.push(move);
    else steps.push([move]);
  }
  return steps;
}
