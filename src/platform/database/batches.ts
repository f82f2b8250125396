import { setTimeout as sleep } from 'node:timers/promises';
import type { DataSource, EntityTarget, FindOptionsWhere, ObjectLiteral } from 'typeorm';

export const BATCH_ROWS = 500;

/** The rest after a batch, as a multiple of the time that the batch took. */
const REST = 3;

/**
 * Repeats `batch` until it reports no rows, and returns their sum. It rests in between, so that most requests find the
 * database free, even the embedded one. Throws once `signal` aborts.
 */
export async function repeatWithRests(batch: () => Promise<number>, signal?: AbortSignal): Promise<number> {
  for (let total = 0; ;) {
    const startedAt = performance.now();
    const rows = await batch();
    if (rows === 0) return total;
    total += rows;
    await sleep(REST * (performance.now() - startedAt), undefined, { signal });
  }
}

/** Deletes any number of rows without holding up a request. It passes over rows that are locked. */
export function deleteInBatches<Row extends ObjectLiteral>(
  db: DataSource,
  entity: EntityTarget<Row>,
  where: FindOptionsWhere<Row> | FindOptionsWhere<Row>[],
  signal?: AbortSignal,
): Promise<number> {
  // `ctid` suits any primary key.
  const batch = db
    .createQueryBuilder(entity, 'doomed')
    .select('ctid')
    .where(where)
    .limit(BATCH_ROWS)
    .setLock('pessimistic_write')
    .setOnLocked('skip_locked');
  const deletion = db
    .createQueryBuilder()
    .delete()
    .from(entity)
    .where(`ctid = ANY (ARRAY(${batch.getQuery()}))`, batch.getParameters());
  return repeatWithRests(async () => (await deletion.execute()).affected ?? 0, signal);
}
