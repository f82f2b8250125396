import type { EntityManager } from 'typeorm';
import type { Events } from '../platform/events.js';
import { PlayerEntity } from '../players/player.entity.js';
import { type ErasedPlayer, PLAYER_ERASED } from '../players/players.events.js';

// A job that somebody still wants (an analysis, or the hint of an adopted game) passes to the site.
// One that a worker has locked is ending anyway, and waiting for it could deadlock.
const DISOWN_JOBS = `
  WITH jobs AS (
    SELECT id, CASE kind WHEN 'hint' THEN EXISTS (SELECT FROM hints WHERE hints.id = j.id::uuid) ELSE true END AS wanted
    FROM solver_jobs j WHERE requester = $1 FOR UPDATE OF j SKIP LOCKED
  ), dropped AS (DELETE FROM solver_jobs WHERE id IN (SELECT id FROM jobs WHERE NOT wanted))
  UPDATE solver_jobs SET requester = "siteId" WHERE id IN (SELECT id FROM jobs WHERE wanted)`;

/** Foreign keys take the player's tokens, games, moves and hints with them. The other tables have none. */
export async function erasePlayer(tx: EntityManager, events: Events, player: ErasedPlayer): Promise<void> {
  await events.emit(tx, PLAYER_ERASED, player);
  await tx.delete(PlayerEntity, { id: player.id });
  await tx.query(DISOWN_JOBS, [player.id]);
}
