import { CastellanError, isCastellanError } from './errors.js';
import { sleep } from './sleep.js';
import type { Problem } from './types.js';

export interface RetryOptions {
  /** How many times a failed call is sent again. Default 3. */
  retries?: number;
  /** How long one attempt may take, beyond any `wait` that it asks for. Default 30,000. */
  timeoutMs?: number;
  /** Called before each wait for a retry. */
  onRetry?: (error: CastellanError, attempt: number) => void;
}

export interface ClientOptions extends RetryOptions {
  /** Where Castellan is served, without `/v1`. */
  baseUrl: string;
  /** The site's `pk_…` key or, on a server only, its `sk_…` key. */
  apiKey?: string;
  /** The player's token. */
  token?: string;
  /** The language of what players read, such as a hint's `explanation`: en (the default), fr, de or es. */
  lang?: string;
  fetch?: typeof fetch;
}

export interface CallOptions extends RetryOptions {
  signal?: AbortSignal;
  /** Each change gets a random key. Give your own to repeat a call safely after a restart. */
  idempotencyKey?: string;
}

type QueryValue = string | number | boolean;

export interface Call extends CallOptions {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  /** A list repeats its parameter. */
  query?: Record<string, QueryValue | readonly QueryValue[] | null | undefined>;
  body?: object;
  /** The answer is not JSON. */
  text?: boolean;
  /** A repeat of a call that got through would fail, so it is retried only when it was certainly refused. */
  once?: boolean;
}

const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 4000;
/** A longer Retry-After is the caller's to handle. */
const LONGEST_RETRY_AFTER_SECONDS = 30;

/** A random key. `crypto.randomUUID` is no use here: pages served over plain HTTP lack it. */
export function newIdempotencyKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function isWorthRetrying(error: CastellanError, call: Call): boolean {
  if ((error.retryAfter ?? 0) > LONGEST_RETRY_AFTER_SECONDS) return false;
  if (error.status === 429) return true;
  return !call.once && (error.status === null || error.status >= 500);
}

function retryDelayMs(error: CastellanError, attempt: number): number {
  // Jitter keeps every client from returning at the same moment after an outage.
  const backoff = Math.min(FIRST_DELAY_MS * 2 ** (attempt - 1), LONGEST_DELAY_MS) * (1 - Math.random() / 2);
  return (error.retryAfter ?? 0) * 1000 + backoff;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isProblem(body: unknown): body is Problem {
  return typeof body === 'object' && body !== null && 'code' in body && 'detail' in body;
}

function errorFrom(response: Response, body: unknown): CastellanError {
  const { status } = response;
  const retryAfter = Number(response.headers.get('retry-after')) || undefined;
  if (isProblem(body))
    return new CastellanError(body.code, body.detail, { status, retryAfter, problem: body });
  const message = `The server's answer (HTTP ${status}) did not come from Castellan's API.`;
  return new CastellanError('UNEXPECTED_RESPONSE', message, { status, retryAfter });
}

/** Sends calls: credentials, time limits, retries and errors. */
export class Transport {
  /** How far the server's clock is ahead of this machine's. */
  clockOffsetMs = 0;
  readonly #options: ClientOptions;
  readonly #baseUrl: URL;

  constructor(options: ClientOptions) {
    if (!/^https?:\/\//i.test(options.baseUrl)) {
      throw new TypeError(
        `Castellan's address must start with http:// or https://, but is "${options.baseUrl}".`,
      );
    }
    this.#options = options;
    this.#baseUrl = new URL(options.baseUrl.replace(/\/*$/, '/'));
  }

  get<Answer>(path: string, query: Call['query'], options?: Partial<Call>): Promise<Answer> {
    return this.#send({ ...options, method: 'GET', path, query });
  }

  post<Answer>(path: string, body: object, options?: Partial<Call>): Promise<Answer> {
    return this.#send({ ...options, method: 'POST', path, body });
  }

  put<Answer>(path: string, body: object, options?: Partial<Call>): Promise<Answer> {
    return this.#send({ ...options, method: 'PUT', path, body });
  }

  patch<Answer>(path: string, body: object, options?: Partial<Call>): Promise<Answer> {
    return this.#send({ ...options, method: 'PATCH', path, body });
  }

  delete<Answer>(path: string, body: object | undefined, options?: Partial<Call>): Promise<Answer> {
    return this.#send({ ...options, method: 'DELETE', path, body });
  }

  async #send<Answer>(call: Call): Promise<Answer> {
    const retries = call.retries ?? this.#options.retries ?? 3;
    const onRetry = call.onRetry ?? this.#options.onRetry;
    // Built once, so that every attempt carries the same idempotency key and body.
    const init = { method: call.method, headers: this.#headers(call), body: JSON.stringify(call.body) };
    for (let attempt = 1; ; attempt++) {
      try {
        return (await this.#attempt(call, init)) as Answer;
      } catch (error) {
        if (!isCastellanError(error) || attempt > retries || !isWorthRetrying(error, call)) throw error;
        onRetry?.(error, attempt);
        await sleep(retryDelayMs(error, attempt), call.signal);
      }
    }
  }

  async #attempt(call: Call, init: RequestInit): Promise<unknown> {
    const { fetch: send = fetch, timeoutMs = 30_000 } = this.#options;
    const timeout = AbortSignal.timeout((call.timeoutMs ?? timeoutMs) + Number(call.query?.wait ?? 0) * 1000);
    const signal = call.signal ? AbortSignal.any([call.signal, timeout]) : timeout;
    let response: Response;
    let text: string;
    try {
      response = await send(this.#url(call), { ...init, signal });
      text = await response.text();
    } catch (cause) {
      call.signal?.throwIfAborted();
      const what = timeout.aborted ? 'did not answer in time' : 'could not be reached';
      throw new CastellanError('NETWORK_ERROR', `${this.#baseUrl.origin} ${what}.`, { cause });
    }

    this.#readClock(response);
    if (response.status === 204) return undefined;
    const body = response.ok && call.text ? text : parseJson(text);
    if (!response.ok || body === undefined) throw errorFrom(response, body);
    return body;
  }

  #url({ path, query = {} }: Call): string {
    const url = new URL(`v1/${path}`, this.#baseUrl);
    for (const [name, value] of Object.entries({ ...query, lang: query?.lang ?? this.#options.lang })) {
      for (const each of [value ?? []].flat()) url.searchParams.append(name, String(each));
    }
    return url.href;
  }

  #headers({ method, body, idempotencyKey }: Call): Headers {
    const { apiKey, token } = this.#options;
    const headers = new Headers();
    if (apiKey) headers.set('x-api-key', apiKey);
    if (token) headers.set('authorization', `Bearer ${token}`);
    if (body) headers.set('content-type', 'application/json');
    if (method !== 'GET') headers.set('idempotency-key', idempotencyKey ?? newIdempotencyKey());
    return headers;
  }

  #readClock({ headers }: Response): void {
    // A cached answer carries the time at which it was first sent.
    if (!headers.get('cache-control')?.includes('no-store')) return;
    // The header is rounded down to the second, so a small difference is noise.
    const offset = Date.parse(headers.get('date') ?? '') + 500 - Date.now();
    if (Math.abs(offset - this.clockOffsetMs) > 2000) this.clockOffsetMs = offset;
  }
}
