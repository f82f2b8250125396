import { EventEmitter } from 'node:events';
import pg from 'pg';
import type { EntityManager } from 'typeorm';
import { SECOND } from './clock.js';
import { isOutage } from './database/failures.js';
import type { Log } from './log.js';

export const NOTIFY_CHANNEL = 'castellan';

const RECONNECT_DELAY = SECOND / 2;
const WAIT_RECHECK = 2 * SECOND;
const WATCH_RECHECK = 30 * SECOND;
/** Wakes every listener: after a reconnect any notification may have been missed. */
const EVERYTHING = Symbol('everything');
const CLOSING = Symbol('closing');

interface Reading<Value> {
  value: Value;
  json: string;
}

/** Comes with each notification, and holds the reads that its listeners have begun since. */
type SharedReads = Map<string, Promise<Reading<unknown>>>;

/**
 * Wake-ups between processes, by LISTEN/NOTIFY on one connection a process. A topic names a row
 * ("TABLE:ID") and carries no data: listeners subscribe first, then read the row themselves.
 */
export class Notifications {
  private readonly emitter = new EventEmitter().setMaxListeners(0);
  private client?: pg.Client;
  private reconnect?: NodeJS.Timeout;
  private isClosed = false;

  constructor(
    private readonly connection: pg.ClientConfig,
    private readonly log: Log,
  ) {}

  async open(): Promise<void> {
    const client = new pg.Client(this.connection);
    this.client = client;
    client.on('notification', ({ payload }) => this.emitter.emit(`topic ${payload}`, new Map()));
    client.on('error', (error) => this.replace(client, error));
    try {
      await client.connect();
      await client.query(`LISTEN ${NOTIFY_CHANNEL}`);
      this.emitter.emit(EVERYTHING, new Map());
    } catch (error) {
      this.replace(client, error);
    }
  }

  /**
   * Ends every wait, so that a server that is stopping can answer its long polls. Watches are left to end with
   * their sockets: a client subscribes again after a lost socket, but not after a completed subscription.
   */
  async close(): Promise<void> {
    if (this.isClosed) return;
    this.isClosed = true;
    clearTimeout(this.reconnect);
    this.emitter.emit(CLOSING);
    await this.client?.end();
  }

  /** Delivered when `tx` commits, and not at all if it rolls back. */
  async publish(tx: EntityManager, topic: string): Promise<void> {
    await tx.query('SELECT pg_notify($1, $2)', [NOTIFY_CHANNEL, topic]);
  }

  /** Returns the function that unsubscribes. */
  subscribe(topic: string, listener: (reads: SharedReads) => void): () => void {
    this.emitter.on(`topic ${topic}`, listener).on(EVERYTHING, listener);
    return () => void this.emitter.off(`topic ${topic}`, listener).off(EVERYTHING, listener);
  }

  /** Reads at each notification until `isFinal` or the time is up, and returns the last value read. */
  async waitFor<Value>(
    topic: string,
    seconds: number,
    read: () => Promise<Value>,
    isFinal: (value: Value) => boolean,
  ): Promise<Value> {
    const deadline = performance.now() + seconds * SECOND;
    const wakeUp = new WakeUp();
    const wake = (): void => wakeUp.signal();
    const unsubscribe = this.subscribe(topic, wake);
    this.emitter.on(CLOSING, wake);
    try {
      for (;;) {
        const value = await read();
        const left = deadline - performance.now();
        if (isFinal(value) || left <= 0 || this.isClosed) return value;
        await wakeUp.wait(Math.min(left, WAIT_RECHECK));
      }
    } finally {
      unsubscribe();
      this.emitter.off(CLOSING, wake);
    }
  }

  /**
   * Yields the current value, then each that differs from the one before, up to a final one. Outlasts an outage.
   * Watches that name the same `reader` must read the same, and share one read for each notification.
   */
  watch<Value>(
    topic: string,
    read: () => Promise<Value>,
    isFinal: (value: Value) => boolean = () => false,
    reader?: string,
  ): AsyncIterableIterator<Value> {
    const wakeUp = new WakeUp();
    let shared: SharedReads | undefined;
    const unsubscribe = this.subscribe(topic, (reads) => {
      if (reader !== undefined) shared = reads;
      wakeUp.signal();
    });
    let isWanted = true;

    function readOnce(): Promise<Reading<Value>> {
      const key = `${topic} ${reader}`;
      const reading = shared?.get(key) ?? read().then((value) => ({ value, json: JSON.stringify(value) }));
      shared?.set(key, reading);
      shared = undefined;
      return reading as Promise<Reading<Value>>;
    }

    async function* values(): AsyncGenerator<Value> {
      try {
        for (let sent = ''; isWanted; await wakeUp.wait(WATCH_RECHECK)) {
          let reading: Reading<Value>;
          try {
            reading = await readOnce();
          } catch (error) {
            if (sent && isOutage(error)) continue;
            throw error;
          }
          if (reading.json !== sent) yield reading.value;
          if (isFinal(reading.value)) return;
          sent = reading.json;
        }
      } finally {
        unsubscribe();
      }
    }

    // A generator that is awaiting cannot be told to return, so it is woken first.
    const generator = values();
    const iterator: AsyncIterableIterator<Value> = {
      [Symbol.asyncIterator]: () => iterator,
      next: () => generator.next(),
      return: () => {
        isWanted = false;
        unsubscribe();
        wakeUp.signal();
        return generator.return(undefined);
      },
    };
    return iterator;
  }

  private replace(client: pg.Client, error: unknown): void {
    if (this.client !== client || this.isClosed) return;
    this.log.warn('Lost the connection that listens for notifications', error);
    this.client = undefined;
    client.end().catch(() => {});
    this.reconnect = setTimeout(() => void this.open(), RECONNECT_DELAY);
  }
}

/** Remembers a signal that came while nobody was waiting, so that none is lost during a read. */
class WakeUp {
  private isSignalled = false;
  private wake?: () => void;

  signal(): void {
    this.isSignalled = true;
    this.wake?.();
  }

  async wait(milliseconds: number): Promise<void> {
    if (!this.isSignalled) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        timer = setTimeout(resolve, milliseconds);
      });
      clearTimeout(timer);
    }
    this.isSignalled = false;
  }
}
