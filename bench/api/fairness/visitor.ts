import { Pool } from 'undici';
import type { Call, Headers } from '../rig.js';

export interface Answer {
  /** The HTTP status, or the code of a GraphQL response's first error. */
  outcome: string;
  text: string;
  milliseconds: number;
}

export interface Seat {
  id: string;
  headers: Headers;
}

/** An anonymous caller at a loopback address of its own. It counts the outcomes of its requests. */
export class Visitor {
  readonly outcomes = new Map<string, number>();
  private readonly pool: Pool;

  constructor(
    readonly url: string,
    readonly localAddress: string,
  ) {
    this.pool = new Pool(url, { localAddress, headersTimeout: 60_000 });
  }

  async send({ method = 'GET', path, headers, body }: Call): Promise<Answer> {
    const start = performance.now();
    const request = { method, path, headers: { 'content-type': 'application/json', ...headers } };
    const response = await this.pool.request({ ...request, body: body && JSON.stringify(body) });
    const text = await response.body.text();
    const code = text.startsWith('{"errors"') ? /"code":"(\w+)"/.exec(text)?.[1] : undefined;
    const outcome = code ?? String(response.statusCode);
    this.count(outcome);
    return { outcome, text, milliseconds: performance.now() - start };
  }

  graphql(query: string, headers?: Headers): Promise<Answer> {
    return this.send({ method: 'POST', path: '/graphql', headers, body: { query } });
  }

  /** For setting a case up, which has to succeed. */
  async post<Body>(path: string, headers?: Headers, body?: object): Promise<Body> {
    const { outcome, text } = await this.send({ method: 'POST', path, headers, body });
    if (!isSuccess(outcome)) throw new Error(`POST ${path}: ${text}`);
    return JSON.parse(text);
  }

  async guest(): Promise<Headers> {
    return { authorization: `Bearer ${(await this.post<{ token: string }>('/v1/players')).token}` };
  }

  /** By default the deal in which `SHUTTLE` can be played for ever. */
  async game(headers: Headers, variant = 'streets-and-alleys', number = 4): Promise<Seat> {
    return { id: (await this.post<Seat>('/v1/games', headers, { variant, number })).id, headers };
  }

  count(outcome: string): void {
    this.outcomes.set(outcome, (this.outcomes.get(outcome) ?? 0) + 1);
  }

  /** Cuts off the requests in progress. */
  leave(): Promise<void> {
    return this.pool.destroy();
  }
}

export function isSuccess(outcome: string): boolean {
  return outcome.startsWith('2');
}
