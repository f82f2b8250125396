import { randomUUID } from 'node:crypto';
import { Agent } from 'node:http';
import { createClient } from 'graphql-ws';
import supertest from 'supertest';
import WebSocket from 'ws';
import { checkAgainstSpec } from './spec.js';

const agent = new Agent({ keepAlive: true, timeout: 30_000 });

/** One caller of one server. Every REST response that it gets is checked against openapi.yaml. */
export class Client {
  constructor(
    readonly url: string,
    readonly headers: Record<string, string> = {},
    readonly player: any = null,
  ) {}

  with(headers) {
    return new Client(this.url, { ...this.headers, ...headers }, this.player);
  }

  /** The same caller, on another server. */
  at(url) {
    return new Client(url, this.headers, this.player);
  }

  /** The player of a session, with no key: a token implies its site. */
  as({ token, player }) {
    return new Client(this.url, { authorization: `Bearer ${token}` }, player);
  }

  get token() {
    return this.headers.authorization?.slice('Bearer '.length);
  }

  /** Resolves to the response, whatever its status. */
  async send(method, path, body?) {
    const response = await supertest(this.url)
      [method.toLowerCase()](path)
      .agent(agent)
      .set(this.headers)
      .send(body);
    checkAgainstSpec(method, path, response);
    return response;
  }

  /** Resolves to the body, and throws unless the request succeeded. */
  async call(method, path, body?) {
    const response = await this.send(method, path, body);
    if (response.status >= 300) throw new Error(`${method} ${path}: ${response.status} ${response.text}`);
    return response.body;
  }

  get(path) {
    return this.call('GET', path);
  }

  post(path, body?) {
    return this.call('POST', path, body);
  }

  /** Resolves to the problem, and throws unless the request was refused. */
  async refusal(method, path, body?) {
    const response = await this.send(method, path, body);
    if (response.status < 400) throw new Error(`${method} ${path} succeeded: ${response.text}`);
    return response.body;
  }

  /** Resolves to `{ data, errors }`. */
  async sendGraphql(query, variables?) {
    return (await this.send('POST', '/graphql', { query, variables })).body;
  }

  /** Resolves to `data`, and throws on any error. */
  async graphql(query, variables?) {
    const { data, errors } = await this.sendGraphql(query, variables);
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  }

  /** `next()` resolves to each `{ data, errors }` in turn, then to null. Call `close()` at the end. */
  subscribe(query, variables?) {
    const { origin, 'x-forwarded-for': forwardedFor, ...connectionParams } = this.headers;
    const socket = createClient({
      url: `${this.url.replace('http', 'ws')}/graphql`,
      connectionParams,
      retryAttempts: 0,
      webSocketImpl: class extends WebSocket {
        constructor(url, protocol) {
          super(url, protocol, { origin, headers: forwardedFor && { 'x-forwarded-for': forwardedFor } });
        }
      },
    });
    const results = socket.iterate({ query, variables });
    const next = (): Promise<any> =>
      results.next().then(
        ({ value }) => value ?? null,
        (errors) => ({ errors }),
      );
    return { next, close: async () => socket.dispose() };
  }

  async guest() {
    return this.as(await this.post('/v1/players'));
  }

  async member(username = `member-${randomUUID()}`) {
    return this.as(await this.post('/v1/auth/register', { username, password: 'correct horse' }));
  }

  /** For a client with a secret key. */
  async restricted(scopes: string[], name = scopes.join()) {
    return this.with({ 'x-api-key': (await this.post('/v1/keys', { name, scopes })).key });
  }

  /** For a client with a secret key. */
  async user(externalId = randomUUID(), more = {}) {
    return this.as(await this.post('/v1/players', { externalId, ...more }));
  }
}
