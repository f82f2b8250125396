/** What one request may ask for. docs/limits.md lists these for integrators. */
export const LIMITS = {
  bodyBytes: 256 * 1024,
  largeBodyBytes: 4096,
  largeRequests: 30,
  arrivalSeconds: 30,
  pageSize: { usual: 20, most: 100 },
  waitSeconds: 25,
  graphql: {
    tokens: 5000,
    depth: 20,
    aliases: 50,
    aliasLength: 128,
    repeatedPairs: 100_000,
    cost: 150_000,
    values: 250_000,
    operationsPerSocket: 100,
    subscriptionsPerPlayer: 100,
  },
} as const;
