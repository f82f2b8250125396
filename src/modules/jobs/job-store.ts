// The statements on `jobs` that TypeORM cannot say. Leases go by the database's clock, which all workers share.
import { prepared, statement } from '../../platform/database/statements.js';
import { NOTIFY_CHANNEL } from '../../platform/notifications.js';
import type { JobEntity } from './job.entity.js';

export type JobRef = Pick<JobEntity, 'id' | 'name'>;
export type Owner = Pick<JobEntity, 'siteId' | 'address' | 'requester'>;

export interface ClaimedJob extends Owner, Pick<JobEntity, 'id' | 'key' | 'group' | 'payload' | 'attempts'> {
  /** Since it was added. Null if it was put off on purpose. */
  waitedSeconds: number | null;
}

export interface PendingCounts {
  ofSite: number;
  ofAddress: number;
  ofRequester: number;
}

/** Searches run in other threads, so a lease that is not renewed within seconds means a dead process. */
export const LEASE_END = "now() + interval '8 s'";

const IS_DUE = 'slot IS NULL AND ("runAt" IS NULL OR "runAt" <= :now)';

/** Makes the requests of one address take turns, so that they cannot all pass a limit at once. */
export const lockAddress = prepared<unknown, { address: string }>(
  'lock-address',
  'SELECT pg_advisory_xact_lock(hashtext(:address))',
);

type NewJob = Owner & Pick<JobEntity, 'name' | 'key' | 'group' | 'runAt'> & { payload: string };

/** Counts in the same statement, since a player waits on it. No row if the key is taken. The counts leave out the new job. */
export const insertJob = prepared<{ id: string } & PendingCounts, NewJob>(
  'insert-job',
  `WITH added AS (
    INSERT INTO jobs (name, key, "group", payload, "siteId", address, requester, "runAt")
    VALUES (:name, :key, :group, :payload, :siteId, :address, :requester, :runAt)
    ON CONFLICT DO NOTHING RETURNING id
  ), pending AS (
    SELECT count(*)::int AS "ofSite", count(*) FILTER (WHERE address = :address)::int AS "ofAddress",
      count(*) FILTER (WHERE requester = :requester)::int AS "ofRequester"
    FROM jobs WHERE "siteId" = :siteId AND requester IS NOT NULL
  )
  SELECT id, "ofSite", "ofAddress", "ofRequester" FROM added, pending`,
);

/**
 * No row if the job is gone, running or not due, or if its group has no free slot.
 * The attempt is counted now, so that a job that kills its process is not retried for ever.
 */
export const claimJob = prepared<ClaimedJob, { id: string; now: Date; atOnce: number }>(
  'claim-job',
  `UPDATE jobs j SET slot = free, attempts = attempts + 1, "leasedUntil" = ${LEASE_END}
  FROM generate_series(1, :atOnce::int) free
  WHERE id = :id AND ${IS_DUE}
    AND NOT EXISTS (SELECT FROM jobs WHERE name = j.name AND "group" = j."group" AND slot = free)
  RETURNING id, key, "group", payload, attempts, "siteId", address, requester,
    CASE WHEN "runAt" IS NULL THEN date_part('epoch', now() - "createdAt") END AS "waitedSeconds"`,
);

/** Also wakes whoever waits on `topic`. No row if the job had ended already. */
export const deleteJob = prepared<unknown, { id: string; topic: string | null }>(
  'delete-job',
  `DELETE FROM jobs WHERE id = :id
  RETURNING CASE WHEN :topic::text IS NOT NULL THEN pg_notify('${NOTIFY_CHANNEL}', :topic) END`,
);

export const nextOfGroup = prepared<{ id: string }, { name: string; group: string; now: Date }>(
  'next-job-of-group',
  `SELECT id FROM jobs WHERE name = :name AND "group" = :group AND ${IS_DUE} ORDER BY id LIMIT 1`,
);

/**
 * The first due jobs of each site, so that one site's backlog hides no other's. A group needs only a few: its
 * worker goes on to the rest by itself.
 */
export const dueJobs = statement<JobRef & { priority: number }, { names: string[]; now: Date }>(`
  SELECT id, name, place - 1 AS priority FROM (
    SELECT id, name, "group", row_number() OVER (PARTITION BY name, "siteId", "group" ORDER BY id)::int AS place
    FROM jobs WHERE name = ANY (:names) AND ${IS_DUE}
  ) due
  WHERE place <= CASE WHEN "group" IS NULL THEN 50 ELSE 4 END ORDER BY place, id LIMIT 500`);

/**
 * Somebody else may want the results of an erased player's jobs. One that is locked is ending anyway, and waiting for
 * it could deadlock.
 */
export const passToSite = statement<never, { siteId: string; playerId: string }>(`
  UPDATE jobs SET requester = "siteId", address = "siteId" WHERE id IN (
    SELECT id FROM jobs WHERE "siteId" = :siteId AND requester = :playerId FOR UPDATE SKIP LOCKED
  )`);

export const countJobs = statement<{ name: string; waiting: number; active: number }, { now: Date }>(`
  SELECT name, count(*) FILTER (WHERE ${IS_DUE})::int AS waiting, count(slot)::int AS active FROM jobs GROUP BY name`);

export function jobTopic(name: string, key: string): string {
  return `job:${name}:${key}`;
}
