/** docs/limits.md lists these for integrators. */
export const SURVEY_LIMITS = { dealsPerSurvey: 100_000, surveysPerSite: 5 } as const;
