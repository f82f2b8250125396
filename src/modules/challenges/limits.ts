/** docs/limits.md lists these for integrators. */
export const CHALLENGE_LIMITS = {
  rounds: 20,
  nameLength: 100,
  descriptionLength: 2000,
  entrantsPerRequest: 1000,
} as const;
