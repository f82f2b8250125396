/** docs/limits.md lists these for integrators. */
export const LEADERBOARD_LIMITS = { friends: 200 } as const;
