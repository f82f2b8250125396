import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { eventually } from './processes.js';

/** A site's webhook endpoint, on loopback. It answers what `answer` holds: a status, or `hang`. */
export class Receiver {
  /** Every request, whatever it was answered. */
  readonly requests: { id: string; path: string; headers: any; body: string; answer: number | 'hang' }[] = [];
  answer: number | 'hang' = 204;
  answerHeaders = {};
  port = 0;
  webhook: any;

  private readonly server = createServer((request, response) => void this.receive(request, response));

  /** Listens, and subscribes as the site whose secret key `client` has. */
  static async subscribe(client, input = {}) {
    const receiver = await new Receiver().start();
    receiver.webhook = await client.post('/v1/webhooks', { url: receiver.url, ...input });
    return receiver;
  }

  get url() {
    return `http://127.0.0.1:${this.port}/castellan`;
  }

  get path() {
    return `/v1/webhooks/${this.webhook.id}`;
  }

  /** The events that it accepted. Throws if one has a bad signature. */
  get events(): any[] {
    const verifier = new Webhook(this.webhook.secret);
    const accepted = this.requests.filter(({ answer }) => answer === 204);
    return accepted.map(({ id, body, headers }) => ({ id, ...(verifier.verify(body, headers) as object) }));
  }

  async eventsOnceThereAre(count) {
    await eventually(() => this.events.length >= count);
    return this.events;
  }

  /** After a `stop`, on the same port. */
  async start() {
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = (this.server.address() as any).port;
    return this;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  private async receive(request, response) {
    const { headers, url: path } = request;
    const body = await text(request).catch(() => null);
    if (body === null) return;
    this.requests.push({ id: headers['webhook-id'], path, headers, body, answer: this.answer });
    if (this.answer !== 'hang')
      response.writeHead(this.answer, { location: '/elsewhere', ...this.answerHeaders }).end();
  }
}
