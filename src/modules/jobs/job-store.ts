// The statements on `jobs` that TypeORM cannot say. Each finds its rows by an index, however many are waiting.
import { prepared, statement } from '../../platform/database/statements.js';
import { NOTIFY_CHANNEL } from '../../platform/notifications.js';
import type { JobEntity } from './job.entity.js';

export type JobRef = Pick<JobEntity, 'id' | 'name'>;
export type Owner = Pick<JobEntity, 'siteId' | 'address' | 'requester'>;
type Group = Pick<JobEntity, 'name' | 'group'>;
export type Slot = Pick<JobEntity, 'name' | 'group' | 'slot'>;
export type StoredJob = Omit<JobEntity, 'checkAt' | 'createdAt'>;

/** Most jobs have ended by then, and are never checked. */
const FIRST_CHECK = "now() + interval '2 s'";
const LONGEST_UNCHECKED = "interval '1 min'";
const BATCH_JOBS = 100;
const MOST_COUNTED = 10_000;

/** No row for a job whose key is taken. */
export const insertJobs = prepared<JobRef, Owner & Group & { keys: (string | null)[]; payloads: string[] }>(
  'insert-jobs',
  `INSERT INTO jobs (name, key, "group", payload, "siteId", address, requester, "checkAt")
  SELECT :name, key, :group, payload, :siteId, :address, :requester, ${FIRST_CHECK}
  FROM unnest(:keys::text[], :payloads::json[]) AS job (key, payload)
  ON CONFLICT DO NOTHING RETURNING id, name`,
);

/** No row if the job has ended. Its `slot` is null if its group has none free. */
export const takeSlot = prepared<StoredJob, JobRef & { atOnce: number }>(
  'take-slot',
  `UPDATE jobs job SET "checkAt" = coalesce("checkAt", now()), slot = coalesce(slot, (
    SELECT min(free) FROM generate_series(1, :atOnce::int) free
    WHERE free NOT IN (SELECT slot FROM jobs WHERE name = job.name AND "group" = job."group" AND slot IS NOT NULL)
  ))
  WHERE id = :id AND name = :name RETURNING id, name, key, "group", payload, "siteId", address, requester, slot`,
);

/** The lock keeps one running job from ending until it can see this one. No row if none is running any more. */
export const parkJob = prepared<object, Group & JobRef>(
  'park-job',
  `UPDATE jobs SET "checkAt" = NULL WHERE id = :id AND slot IS NULL AND EXISTS (
    SELECT FROM jobs WHERE name = :name AND "group" = :group AND slot IS NOT NULL ORDER BY slot LIMIT 1 FOR SHARE
  ) RETURNING id`,
);

export const giveSlotToNext = prepared<JobRef, Slot>(
  'give-slot',
  `UPDATE jobs SET slot = :slot, "checkAt" = ${FIRST_CHECK} WHERE id = (
    SELECT id FROM jobs WHERE name = :name AND "group" = :group AND "checkAt" IS NULL
    ORDER BY "createdAt" LIMIT 1 FOR UPDATE
  ) RETURNING id, name`,
);

/** The job is not checked during its back-off, which a check would cut short. */
export const freeSlot = statement<object, StoredJob & { delay: number }>(`
  UPDATE jobs SET slot = NULL, "checkAt" = ${FIRST_CHECK} + :delay * interval '1 ms'
  WHERE id = :id AND slot = :slot RETURNING id`);

/** Also wakes whoever waits on `topic`. No row if the job had ended already. */
export const deleteJob = prepared<Slot, { id: string; topic: string | null }>(
  'delete-job',
  `DELETE FROM jobs WHERE id = :id
  RETURNING name, "group", slot, CASE WHEN :topic::text IS NOT NULL THEN pg_notify('${NOTIFY_CHANNEL}', :topic) END`,
);

/** The running jobs go first, so that they start no others. */
export const deleteSomeOfGroup = statement<JobRef, Group>(`
  DELETE FROM jobs WHERE id = ANY (ARRAY(
    SELECT id FROM jobs WHERE name = :name AND "group" = :group ORDER BY slot LIMIT ${BATCH_JOBS} FOR UPDATE SKIP LOCKED
  )) RETURNING id, name`);

/** The older a job is, the longer until its next check. */
export const takeJobsToCheck = statement<JobRef, object>(`
  UPDATE jobs SET "checkAt" = ${FIRST_CHECK} + least(now() - "createdAt", ${LONGEST_UNCHECKED}) WHERE id = ANY (ARRAY(
    SELECT id FROM jobs WHERE "checkAt" <= now() ORDER BY "checkAt" LIMIT ${BATCH_JOBS} FOR UPDATE SKIP LOCKED
  )) RETURNING id, name`);

/** Somebody else may want the results of an erased player's jobs. Waiting for one that is locked could deadlock. */
export const passToSite = statement<never, { siteId: string; playerId: string }>(`
  UPDATE jobs SET requester = "siteId", address = "siteId" WHERE id IN (
    SELECT id FROM jobs WHERE "siteId" = :siteId AND requester = :playerId FOR UPDATE SKIP LOCKED
  )`);

export const countJobs = statement<{ name: string; waiting: number; active: number }, object>(`
  SELECT name, (count(*) - count(slot))::int AS waiting, count(slot)::int AS active FROM (
    (SELECT name, slot FROM jobs WHERE "checkAt" <= ${FIRST_CHECK} + ${LONGEST_UNCHECKED} LIMIT ${MOST_COUNTED})
    UNION ALL (SELECT name, slot FROM jobs WHERE "checkAt" IS NULL LIMIT ${MOST_COUNTED})
  ) due GROUP BY name`);

export function jobTopic(name: string, key: string): string {
  return `job:${name}:${key}`;
}
