// A webhook's history and backlog, written straight into the tables, since sending them would take hours.
import type pg from 'pg';

const CHUNK = 50_000;

export async function storeDeliveries(
  sql: pg.Pool,
  webhookId: string,
  count: number,
  status: string,
): Promise<void> {
  for (let left = count; left > 0; left -= CHUNK) {
    await sql.query(
      `INSERT INTO webhook_deliveries (id, "webhookId", type, body, status, attempts, "createdAt")
      SELECT gen_random_uuid(), $1, 'ping', json_build_object('data', repeat('x', 200)), $2, 0, now()
      FROM generate_series(1, $3::int)`,
      [webhookId, status, Math.min(left, CHUNK)],
    );
  }
}

/** Pending deliveries with their jobs and BullMQ's entries. Half are in a long back-off, and half wait for a slot. */
export async function storeBacklog(sql: pg.Pool, webhookId: string, count: number): Promise<void> {
  await storeDeliveries(sql, webhookId, count, 'pending');
  await sql.query(
    `WITH stored AS (
      INSERT INTO jobs (name, key, "group", payload, "checkAt")
      SELECT 'webhook', id, "webhookId", json_build_object('deliveryId', id),
        CASE WHEN number % 2 = 0 THEN now() + interval '1 day' END
      FROM webhook_deliveries WHERE "webhookId" = $1 AND status = 'pending' RETURNING id, 'webhook-' || id AS key
    ), entries AS (
      INSERT INTO bullmq.job (queue, id, seq, name, state, data, opts, max_attempts, added_at_ms, process_at_ms, dedup_id)
      SELECT 'plain', key, nextval('bullmq.job_seq'), 'webhook', 'delayed', jsonb_build_object('id', id::text),
        '{"attempts": 10, "removeOnComplete": true, "backoff": {"type": "custom"}}', 10, $2, $2::bigint + 86400000, key
      FROM stored
    )
    INSERT INTO bullmq.dedup (queue, dedup_id, job_id) SELECT 'plain', key, key FROM stored`,
    [webhookId, Date.now()],
  );
  await sql.query('ANALYZE');
}
