import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Database, type LoneSite, openLoneSite } from './lone-site.js';
import type { Rig } from './rig.js';

/** A site whose webhook is answered only during `deliveryRate`. */
export interface WebhookSite extends LoneSite {
  webhookId: string;
  /** Answers this many deliveries, and returns how many came a second. */
  deliveryRate(count: number): Promise<number>;
}

export async function openWebhookSite(rig: Rig, database: Database): Promise<WebhookSite> {
  const site = await openLoneSite(rig, database);
  const held: (() => void)[] = [];
  const arrivals = new EventEmitter();
  const receiver = createServer((_request, response) => {
    held.push(() => response.writeHead(204).end());
    arrivals.emit('request');
  });
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`;

  return {
    ...site,
    webhookId: (await site.post<{ id: string }>('/v1/webhooks', site.siteKey, { url })).id,
    async deliveryRate(count) {
      const start = performance.now();
      for (let answered = 0; answered < count; answered++) {
        if (held.length === 0) await once(arrivals, 'request', { signal: AbortSignal.timeout(30_000) });
        held.shift()!();
      }
      return (1000 * count) / (performance.now() - start);
    },
    async close() {
      await site.close();
      receiver.close().closeAllConnections();
    },
  };
}
