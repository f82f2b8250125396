/** docs/limits.md lists these for integrators. */
export const GAME_LIMITS = {
  batchMoves: 1000,
  movesPerGame: 10_000,
  movesPageSize: { usual: 200, most: 1000 },
  /** A restart's `lastMoves` can be a whole game, so a page of games ends early once it holds this many. */
  lastMovesPerPage: 10_000,
  /** Reading this many `lastMoves` is about the work of a request, and is counted as one more. */
  lastMovesPerRequest: 100,
} as const;
