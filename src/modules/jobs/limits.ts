/** How many solver jobs may be pending at once. docs/limits.md lists these for integrators. */
export const PENDING_JOB_LIMITS = {
  perCaller: 10,
  /** Past this, a player at that address may still have one job, until `perAddressAtMost`. */
  perAddress: 100,
  perAddressAtMost: 200,
  perSite: 500,
} as const;
