// What a webhook with very many deliveries costs, on a Postgres server and on the embedded database.
import { WEBHOOK_LIMITS } from '../../src/modules/webhooks/limits.js';
import { type Database, DATABASES } from './lone-site.js';
import { load, median, ratioRow, restMove, type Row, timeMoves } from './measure.js';
import type { Rig } from './rig.js';
import { storeBacklog, storeDeliveries } from './stored-deliveries.js';
import { openWebhookSite, type WebhookSite } from './webhook-site.js';

const ROUNDS = 5;
const DELIVERIES_A_ROUND = 400;
const LONGEST_CLEARING = 60_000;

/** The parts `backlog:DATABASE` and `delete-webhook:DATABASE`. */
export const WEBHOOK_PARTS = Object.fromEntries(
  DATABASES.flatMap((database) => [
    [`backlog:${database.toLowerCase()}`, (rig: Rig) => backlog(rig, database)],
    [`delete-webhook:${database.toLowerCase()}`, (rig: Rig) => deletion(rig, database)],
  ]),
);

async function backlog(rig: Rig, database: Database): Promise<Row[]> {
  const sides = [];
  try {
    for (const waiting of [100_000, 10_000]) {
      const site = await openWebhookSite(rig, database);
      sides.push({ site, deliveries: [] as number[], moves: [] as number[] });
      await startBacklog(site, waiting);
    }
    // In turns, so that a slow spell of the machine falls on both. The first round is the warm-up.
    for (let round = 0; round <= ROUNDS; round++) {
      for (const { site, deliveries, moves } of sides) {
        const tables = [await site.openTable(), await site.openTable()];
        deliveries.push(await site.deliveryRate(DELIVERIES_A_ROUND));
        moves.push((await load(site.api, tables.map(restMove), { seconds: 2 })).perSecond);
      }
    }
    const [large, small] = sides;
    const row = (what: string, kind: 'deliveries' | 'moves'): Row => {
      const measure = `${what} with 100,000 deliveries waiting, against 10,000 (${database})`;
      return ratioRow(
        measure,
        median(large[kind].slice(1)),
        median(small[kind].slice(1)),
        'a second',
        '≥0.9',
      );
    };
    return [row("A webhook's due deliveries", 'deliveries'), row("A bystander's moves", 'moves')];
  } finally {
    for (const { site } of sides) await site.close();
  }
}

async function deletion(rig: Rig, database: Database): Promise<Row[]> {
  const site = await openWebhookSite(rig, database);
  try {
    const { api, sql, siteKey: headers, webhookId } = site;
    await storeDeliveries(sql, webhookId, 999_000, 'delivered');
    await startBacklog(site, 1000);
    const table = await site.openTable();
    await load(api, [restMove(await site.openTable())], { seconds: 3 });
    const quiet = await timeMoves(api, table, 200);

    const start = performance.now();
    const { status } = await fetch(`${api.url}/v1/webhooks/${webhookId}`, { method: 'DELETE', headers });
    const answeredIn = performance.now() - start;
    const busy: number[] = [];
    const isClearing = async (): Promise<boolean> =>
      (await sql.query(`SELECT FROM jobs WHERE name = 'remove-deliveries' AND key = $1`, [webhookId]))
        .rowCount! > 0;
    while (performance.now() - start < LONGEST_CLEARING && (await isClearing()))
      busy.push(...(await timeMoves(api, table, 40)));
    const seconds = (performance.now() - start) / 1000;

    const [{ left }] = (await sql.query('SELECT count(*)::int AS left FROM webhook_deliveries')).rows;
    const measure = `A bystander's median move while a webhook with a million deliveries is deleted (${database})`;
    const row = ratioRow(measure, median(busy), median(quiet), 'ms', '≤3');
    const facts = `${status} in ${answeredIn.toFixed(0)} ms; ${left} deliveries left after ${seconds.toFixed(0)} s`;
    return [
      { ...row, figures: `${row.figures}; ${facts}`, isMet: row.isMet && status === 204 && left < 999_000 },
    ];
  } finally {
    await site.close();
  }
}

/** The pings take the webhook's slots, and pass them on to the backlog as they are answered. */
async function startBacklog(
  { api, sql, siteKey: headers, webhookId }: WebhookSite,
  count: number,
): Promise<void> {
  await storeBacklog(sql, webhookId, count);
  for (let pings = 0; pings < WEBHOOK_LIMITS.deliveriesAtOnce; pings++)
    await api.call({ method: 'POST', path: `/v1/webhooks/${webhookId}/ping`, headers, body: {} });
}
