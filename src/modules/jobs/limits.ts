import type { EntityManager } from 'typeorm';
import { prepared } from '../../platform/database/statements.js';
import { ApiError } from '../../platform/errors/api-error.js';
import type { Owner } from './job-store.js';

/** How many solver jobs may be pending at once. docs/limits.md lists these for integrators. */
export const PENDING_JOB_LIMITS = {
  perCaller: 10,
  /** Past this, a player at that address may still have one job, until `perAddressAtMost`. */
  perAddress: 100,
  perAddressAtMost: 200,
  perSite: 500,
} as const;

/** Makes the requests of one address queue up, so that they cannot all pass a limit at once. */
export const lockAddress = prepared<unknown, Owner>(
  'lock-address',
  'SELECT pg_advisory_xact_lock(hashtext(:address))',
);

const countOthers = prepared<Record<'ofSite' | 'ofAddress' | 'ofRequester', number>, Owner & { id: string }>(
  'count-pending-jobs',
  `SELECT count(*)::int AS "ofSite", count(*) FILTER (WHERE address = :address)::int AS "ofAddress",
    count(*) FILTER (WHERE requester = :requester)::int AS "ofRequester"
  FROM jobs WHERE "siteId" = :siteId AND requester IS NOT NULL AND id <> :id`,
);

/** For a job that `tx` has just added. `factor` raises the limits of a caller who stands for many players. */
export async function refuseIfTooMany(
  tx: EntityManager,
  job: Owner & { id: string },
  factor: number,
): Promise<void> {
  const [{ ofSite, ofAddress, ofRequester }] = await countOthers(tx, job);
  const { perCaller, perAddress, perAddressAtMost, perSite } = PENDING_JOB_LIMITS;
  const addressLimit = ofRequester === 0 ? perAddressAtMost : perAddress;
  if (ofRequester >= perCaller * factor) throw tooManyPending(`You have ${ofRequester}`);
  if (ofAddress >= addressLimit * factor) throw tooManyPending(`Players at your address have ${ofAddress}`);
  if (ofSite >= perSite) throw tooManyPending(`This site has ${ofSite}`);
}

function tooManyPending(who: string): ApiError {
  return new ApiError('RATE_LIMITED', `${who} solver jobs pending. Let some finish first.`, {
    retryAfter: 2,
  });
}
