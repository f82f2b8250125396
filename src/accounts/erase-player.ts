import type { EntityManager } from 'typeorm';
import { IdempotencyKeyEntity } from '../players/idempotency-key.entity.js';
import { PlayerEntity } from '../players/player.entity.js';

/** Foreign keys take the player's tokens, games, moves and hints with them. */
export async function erasePlayer(tx: EntityManager, id: string): Promise<void> {
  await tx.delete(PlayerEntity, { id });
  await tx.delete(IdempotencyKeyEntity, { owner: id });
}
