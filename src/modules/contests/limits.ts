/** docs/limits.md lists these for integrators. */
export const LEADERBOARD_LIMITS = { friends: 200 } as const;

/** How long a request waits for its boards' deep search. After that it shows them without their par. */
export const PAR_WAIT_SECONDS = { player: 5, site: 20 } as const;
