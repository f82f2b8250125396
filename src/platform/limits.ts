/** What one request may ask for. docs/limits.md lists these for integrators. */
export const LIMITS = {
  bodyBytes: 256 * 1024,
  arrivalSeconds: 30,
  batchMoves: 1000,
  movesPerGame: 10_000,
  pageSize: { usual: 20, most: 100 },
  movesPageSize: { usual: 200, most: 1000 },
  waitSeconds: 25,
  pendingJobs: { perCaller: 10, perSite: 500 },
  graphql: { tokens: 5000, depth: 12, aliases: 50, cost: 150_000, operationsPerSocket: 100 },
} as const;

/** Requests a minute for one player, or one address when no player is named. */
export const RATES = {
  requests: 6000,
  solver: 120,
  guests: 60,
  logins: 30,
  loginsPerAccount: 10,
} as const;

/** A secret key speaks for all of a site's users, so it gets this many times each rate. */
export const SECRET_KEY_RATE_FACTOR = 100;
