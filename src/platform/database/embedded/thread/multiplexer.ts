import type { Socket } from 'node:net';
import { HEARTBEAT_MS } from '../messages.js';
import { Connection } from './connection.js';
import type { Disk } from './disk.js';
import type { Backend } from './backend.js';
import * as wire from './wire.js';
import { Client, Server } from './wire.js';

/** Postgres's code for idle_in_transaction_session_timeout. */
const STALLED_CODE = '25P03';
const STALLED_MESSAGE =
  'The embedded database rolled this transaction back, because it sat idle while other queries waited. ' +
  'It runs one transaction at a time, so a transaction must not await a second connection or the queue.';

type Upkeep = () => Promise<void>;

/**
 * Shares one session among many connections: first come, first served, a whole transaction at a time.
 * PGlite's own socket server gives no connection its own notifications, search path or prepared statements.
 */
export class Multiplexer {
  private readonly connections = new Set<Connection>();
  /** A connection stands here once for each batch that it has waiting. */
  private line: (Connection | Upkeep)[] = [];
  /** The connection whose transaction is open. */
  private owner?: Connection;
  private ownerIdleSince = 0n;
  private ownerStalledMs = 0;
  private subscriptionsChanged = false;
  private working = false;

  constructor(
    private readonly backend: Backend,
    private readonly disk: Disk,
    private readonly stallLimitMs: number,
    private readonly onFatal: (error: Error) => void,
  ) {}

  get connectionCount(): number {
    return this.connections.size;
  }

  accept(socket: Socket): void {
    if (socket.destroyed) return;
    const connection: Connection = new Connection(socket, this.backend.greeting, () => this.join(connection));
    this.connections.add(connection);
    socket.on('close', () => this.forget(connection));
  }

  /** Runs `upkeep` in its turn, between transactions. */
  inTurn(upkeep: Upkeep): Promise<void> {
    return new Promise((resolve, reject) => this.join(() => upkeep().then(resolve, reject)));
  }

  /**
   * A stall is measured in the main thread's heartbeats, not by the clock, so a slow query, a busy event
   * loop or a sleeping laptop is never taken for a deadlock.
   */
  heartbeat(sentAt: bigint): void {
    const othersWait = this.line.some((entry) => entry instanceof Connection);
    if (!this.owner || this.working || !othersWait || sentAt < this.ownerIdleSince) return;
    this.ownerStalledMs += HEARTBEAT_MS;
    if (this.ownerStalledMs < this.stallLimitMs) return;
    this.owner.evicted = true;
    this.work();
  }

  disconnectAll(): void {
    for (const { socket } of this.connections) socket.destroy();
  }

  private join(entry: Connection | Upkeep): void {
    this.line.push(entry);
    this.work();
  }

  private forget(connection: Connection): void {
    this.connections.delete(connection);
    this.line = this.line.filter((entry) => entry !== connection);
    const closes = [...connection.statements].map((name) => wire.encode(Client.close, `S${name}\0`));
    this.join(async () => {
      if (closes.length > 0) await this.backend.run([...closes, wire.encode(Client.sync)]);
    });
  }

  private work(): void {
    if (this.working) return;
    this.working = true;
    this.workUntilBlocked().catch(this.onFatal);
  }

  private async workUntilBlocked(): Promise<void> {
    for (;;) {
      if (this.owner && (this.owner.evicted || !this.connections.has(this.owner))) {
        await this.backend.rollBack();
        await this.release();
      }
      const index = this.owner ? this.line.indexOf(this.owner) : 0;
      const next: Connection | Upkeep | undefined = this.line[index];
      if (!next) break;
      this.line.splice(index, 1);
      await (next instanceof Connection ? this.serve(next, next.batches.shift()!) : next());
    }
    this.working = false;
  }

  private async serve(connection: Connection, batch: Buffer[]): Promise<void> {
    if (connection.evicted) return answerEvicted(connection, batch);
    if (!this.owner) {
      await this.backend.setReadOnly(this.disk.isFull());
      await this.backend.useSearchPath(connection.searchPath);
    }
    this.owner = connection;

    const { messages, notifications, idle } = await this.backend.run(batch);
    // Before the answer, since a commit to deleted files succeeds.
    if (idle) this.disk.assertPresent();
    if (connection.followSubscriptions(batch, messages)) this.subscriptionsChanged = true;
    for (const notification of notifications) this.deliver(notification);
    connection.send(messages);

    this.ownerIdleSince = process.hrtime.bigint();
    this.ownerStalledMs = 0;
    if (!idle) return;
    connection.searchPath = this.backend.searchPath;
    await this.release();
  }

  private async release(): Promise<void> {
    this.owner = undefined;
    if (!this.subscriptionsChanged) return;
    this.subscriptionsChanged = false;
    // One client's UNLISTEN has stopped the whole session listening, so the others' channels are put back.
    const channels = new Set([...this.connections].flatMap((connection) => [...connection.channels]));
    const statements = [...channels].map((channel) => `LISTEN "${channel.replaceAll('"', '""')}";`);
    await this.backend.execute(statements.join(''));
  }

  private deliver(notification: Buffer): void {
    const afterProcessId = wire.bodyOf(notification).subarray(4);
    const [channel] = wire.stringsIn(afterProcessId, 1);
    for (const connection of this.connections) {
      if (connection.channels.has(channel)) connection.send([notification]);
    }
  }
}

/** Refuses the rest of an evicted transaction, whose statements would otherwise commit one by one. */
function answerEvicted(connection: Connection, batch: Buffer[]): void {
  const ending = /^\s*(ROLLBACK|COMMIT)\s*;?\s*$/i.exec(wire.sqlOf(batch[0]))?.[1].toUpperCase();
  connection.evicted = !ending;
  const outcome =
    ending === 'ROLLBACK'
      ? wire.encode(Server.commandComplete, 'ROLLBACK\0')
      : wire.errorResponse(STALLED_CODE, STALLED_MESSAGE);
  const ready = wire.encode(Server.ready, ending ? 'I' : 'E');
  connection.send(wire.typeOf(batch[batch.length - 1]) === Client.flush ? [outcome] : [outcome, ready]);
}
