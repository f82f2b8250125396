/** docs/limits.md lists these for integrators. */
export const SURVEY_LIMITS = { deals: 100_000, unfinishedPerSite: 5 } as const;
