import { type EntityManager, In } from 'typeorm';
import { IdempotencyKeyEntity } from '../players/idempotency-key.entity.js';
import { PlayerEntity } from '../players/player.entity.js';
import { RateCounterEntity } from '../players/rate-counter.entity.js';
import { counterKeysOf } from '../players/rate-limiter.js';

// A job that somebody still wants (an analysis, or the hint of an adopted game) passes to the site.
// One that a worker has locked is ending anyway, and waiting for it could deadlock.
const DISOWN_JOBS = `
  WITH jobs AS (
    SELECT id, CASE kind WHEN 'hint' THEN EXISTS (SELECT FROM hints WHERE hints.id = j.id::uuid) ELSE true END AS wanted
    FROM solver_jobs j WHERE requester = $1 FOR UPDATE OF j SKIP LOCKED
  ), dropped AS (DELETE FROM solver_jobs WHERE id IN (SELECT id FROM jobs WHERE NOT wanted))
  UPDATE solver_jobs SET requester = "siteId" WHERE id IN (SELECT id FROM jobs WHERE wanted)`;

/** Foreign keys take the player's tokens, games, moves and hints with them. The other tables have none. */
export async function erasePlayer(tx: EntityManager, siteId: string, id: string): Promise<void> {
  await tx.delete(PlayerEntity, { id });
  await tx.query(DISOWN_JOBS, [id]);
  await tx.delete(IdempotencyKeyEntity, { owner: id });
  await tx.delete(IdempotencyKeyEntity, { owner: siteId, resourceId: id });
  await tx.delete(RateCounterEntity, { key: In(counterKeysOf(id)) });
}
