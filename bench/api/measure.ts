import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import autocannon from 'autocannon';
import type { Call, Headers, Rig, Service } from './rig.js';

export const CONNECTIONS = 32;
export const RUNS = 3;
export const RUN_SECONDS = 8;

export interface Row {
  measure: string;
  /** The measured value and its baseline, with their unit. */
  figures: string;
  result: string;
  target?: string;
  isMet?: boolean;
}

export interface Table {
  id: string;
  headers: Headers;
}

/** In Streets and Alleys deal 4, a click sends this card back and forth between two nines for ever. */
export const SHUTTLE = { card: '8S' };

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function ratioRow(
  measure: string,
  value: number,
  baseline: number,
  unit: string,
  target?: string,
): Row {
  const format = (figure: number): string => (figure >= 100 ? figure.toFixed(0) : figure.toFixed(2));
  const ratio = value / baseline;
  const bound = Number(target?.slice(1));
  const isMet = target === undefined ? undefined : target.startsWith('≥') ? ratio >= bound : ratio <= bound;
  const figures = `${format(value)} against ${format(baseline)} ${unit}`;
  return { measure, figures, result: `${ratio.toFixed(2)}×`, target: target && `${target}×`, isMet };
}

export async function signIn(rig: Rig, api: Service, externalId: string = randomUUID()): Promise<Headers> {
  const call: Call = { method: 'POST', path: '/v1/players', headers: rig.siteKey, body: { externalId } };
  return { authorization: `Bearer ${(await api.call<{ token: string }>(call)).token}` };
}

/** New players, each with a new game. */
export async function openTables(rig: Rig, api: Service, count = CONNECTIONS, number = 4): Promise<Table[]> {
  const tables: Table[] = [];
  while (tables.length < count) {
    const headers = await signIn(rig, api);
    const body = { variant: 'streets-and-alleys', number };
    const { id } = await api.call<Table>({ method: 'POST', path: '/v1/games', headers, body });
    tables.push({ id, headers });
  }
  return tables;
}

export function restMove({ id, headers }: Table): Call {
  return { method: 'POST', path: `/v1/games/${id}/moves`, headers, body: SHUTTLE };
}

/** One call's time in milliseconds, on a connection of its own. */
export async function time(api: Service, call: Call): Promise<number> {
  const start = performance.now();
  await api.text(call);
  return performance.now() - start;
}

/** The times of a bystander's moves, a moment apart. */
export async function timeMoves(api: Service, table: Table, count: number): Promise<number[]> {
  const times: number[] = [];
  for (; times.length < count; await sleep(25)) times.push(await time(api, restMove(table)));
  return times;
}

/** Repeats each of `calls` on a connection of its own, as fast as it is answered. Any failure fails the run. */
export function load(
  { url }: Service,
  calls: readonly Call[],
  { seconds = RUN_SECONDS, idempotencyKeys = false } = {},
): Promise<{ perSecond: number; p99: number }> {
  const unassigned = [...calls];
  const setupClient = (client: autocannon.Client): void => {
    const { method = 'GET', path, headers, body } = unassigned.pop()!;
    const request = { method, path, headers: { 'content-type': 'application/json', ...headers } };
    const withKey = (each: autocannon.Request): autocannon.Request => ({
      ...each,
      headers: { ...each.headers, 'idempotency-key': randomUUID() },
    });
    client.setRequests([
      { ...request, body: JSON.stringify(body), ...(idempotencyKeys && { setupRequest: withKey }) },
    ]);
  };
  const verifyBody = (body: unknown): boolean => !String(body).startsWith('{"errors"');

  const latencies: number[] = [];
  return new Promise((resolve, reject) => {
    const options = { url, connections: calls.length, duration: seconds, setupClient, verifyBody };
    const run = autocannon(options, (error, result) => {
      const failures = result && result.errors + result.non2xx + result.mismatches;
      if (error || failures) reject(error ?? new Error(`${failures} requests to ${calls[0].path} failed.`));
      else resolve({ perSecond: latencies.length / result.duration, p99: percentile(latencies, 0.99) });
    });
    run.on('response', (_client, _status, _bytes, milliseconds) => latencies.push(milliseconds));
  });
}
