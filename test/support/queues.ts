// What a test needs to see of BullMQ, or to change in it, on either backend.
import type { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { Queues } from '../../src/platform/queue/queues.js';

export function queueNamed({ app }, name: string): Queue {
  return app.get(Queues).named(name);
}

/** The entries of one kind of job that are parked or in their back-off. */
export async function entriesOf(server, name: string) {
  return (await queueNamed(server, 'plain').getDelayed()).filter((entry) => entry?.name === name);
}

/** Has the next check make every waiting retry due. */
export function skipBackOffs(sql) {
  return sql('UPDATE jobs SET "checkAt" = now() WHERE slot IS NULL AND "checkAt" > now()');
}

/** As if the death of the worker that held a queue's active entries were their `count`th, and their locks had run out. */
export async function countDeaths({ env, sql }, queue: string, count: number) {
  if (!env.REDIS_URL) {
    const update = `UPDATE bullmq.job SET stalled_count = $2, locked_until_ms = 0 WHERE queue = $1 AND state = 'active'`;
    return sql(update, [queue, count - 1]);
  }
  const redis = new Redis(env.REDIS_URL, { keyPrefix: `castellan:{queue}:${queue}:` });
  for (const id of await redis.lrange('active', 0, -1)) {
    await redis.hset(id, 'stc', count - 1);
    await redis.del(`${id}:lock`);
  }
  redis.disconnect();
}
