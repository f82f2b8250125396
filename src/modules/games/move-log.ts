// A game's log holds every move of its current line, automatic ones too, and then the moves to redo. Its end is kept in
// the game's own row. A long game's beginning is in an archive row, so that a move costs the same at any length.
// Lengths and positions count the entries of `packed-moves.ts`.
//
// In a contest's game, each of the two parts has the times of the player's own moves beside it.
import type { GameEntity } from './game.entity.js';
import type { PlayedMove } from './games.dto.js';
import { countEntries, countSteps, packMoves, sliceEntries, unpackMoves } from './packed-moves.js';
import { firstTimes, packTimes, unpackTimes } from './packed-times.js';

/** More than nearly any real game has, and small enough that Postgres keeps the row in one piece. */
export const MOST_RECENT_ENTRIES = 250;

type LogColumns = Pick<GameEntity, 'archivedLength' | 'recentMoves' | 'recentTimes'>;

/** A game with all of its log at hand. Past `archivedLength`, the archive may hold moves of an abandoned line. */
export interface LoggedGame extends GameEntity {
  archivedMoves?: Buffer | null;
  archivedTimes?: Buffer | null;
}

export interface LogWrite extends LogColumns {
  /** Moves that leave the game's row. They go into the archive after its first `after` entries and `afterSteps` times. */
  overflow: { after: number; moves: Buffer; afterSteps: number; times: Buffer | null } | null;
}

/** Puts `moves` after the current line, in place of the moves to redo. `times` has one for each of the player's. */
export function writeLog(
  log: LogColumns & Pick<GameEntity, 'lineLength' | 'moveCount'>,
  moves: readonly PlayedMove[],
  times: readonly number[],
): LogWrite {
  const archivedLength = Math.min(log.archivedLength, log.lineLength);
  const kept = sliceEntries(log.recentMoves, 0, log.lineLength - archivedLength);
  const recentMoves = Buffer.concat([kept, packMoves(moves)]);
  const recentTimes =
    log.recentTimes && Buffer.concat([firstTimes(log.recentTimes, countSteps(kept)), packTimes(times)]);
  if (countEntries(recentMoves) <= MOST_RECENT_ENTRIES)
    return { archivedLength, recentMoves, recentTimes, overflow: null };
  return {
    archivedLength: archivedLength + countEntries(recentMoves),
    recentMoves: Buffer.alloc(0),
    recentTimes: recentTimes && Buffer.alloc(0),
    overflow: {
      after: archivedLength,
      moves: recentMoves,
      afterSteps: log.moveCount - countSteps(kept),
      times: recentTimes,
    },
  };
}

export function logLength({ archivedLength, recentMoves }: LogColumns): number {
  return archivedLength + countEntries(recentMoves);
}

export function readLog(game: LoggedGame, start: number, end: number, most?: number): PlayedMove[] {
  return unpackMoves(sliceEntries(packedLog(game), start, end), most);
}

/** One for each of the player's moves, those to redo too. Null if the game is not timed. */
export function readTimes(game: LoggedGame): number[] | null {
  const { archivedLength, archivedMoves, archivedTimes, recentTimes } = game;
  if (!recentTimes) return null;
  if (archivedLength === 0) return unpackTimes(recentTimes);
  const archived = firstTimes(archivedTimes!, countSteps(sliceEntries(archivedMoves!, 0, archivedLength)));
  return unpackTimes(Buffer.concat([archived, recentTimes]));
}

/** As `readLog`, with each move's `elapsedMs`, which only the site may see. */
export function readTimedLog(game: LoggedGame, start: number, end: number, most?: number): PlayedMove[] {
  const times = readTimes(game);
  let step = countSteps(sliceEntries(packedLog(game), 0, start));
  return readLog(game, start, end, most).map((move) => ({
    ...move,
    elapsedMs: times && (move.automatic ? 0 : times[step++]),
  }));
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

function packedLog({ archivedLength, archivedMoves, recentMoves }: LoggedGame): Buffer {
  if (archivedLength === 0) return recentMoves;
  return Buffer.concat([sliceEntries(archivedMoves!, 0, archivedLength), recentMoves]);
}
