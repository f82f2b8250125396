import type { PGlite } from '@electric-sql/pglite';
import { SCHEMA_QUERY } from '../messages.js';
import { dumpSchema } from './schema-dump.js';
import * as wire from './wire.js';
import { Client, Server } from './wire.js';

export interface Reply {
  messages: Buffer[];
  notifications: Buffer[];
  /** Whether the session is outside any transaction, and so free for another connection. */
  idle: boolean;
}

export const quoteLiteral = (text: string): string => `E'${text.replace(/['\\]/g, '$&$&')}'`;

/** PGlite's one Postgres backend and its session, spoken to in protocol messages. */
export class Backend {
  /** What Postgres says to a new client. */
  greeting: Buffer = Buffer.alloc(0);
  /** Postgres reports each change of it, so this is always current. */
  searchPath = 'public';
  /** Reported in the same way. */
  private isReadOnly = false;

  private constructor(private readonly pglite: PGlite) {}

  static async start(pglite: PGlite): Promise<Backend> {
    const backend = new Backend(pglite);
    backend.greeting = Buffer.concat(await backend.exchange(wire.startupMessage('postgres')));
    return backend;
  }

  /** Runs a client's messages, the last of which is a Query, Sync or Flush. */
  async run(batch: Buffer[]): Promise<Reply> {
    const last = batch[batch.length - 1];
    const answer = await this.exchange(Buffer.concat(await this.withSchemaDump(batch)));

    // After an error PGlite may say ReadyForQuery twice, or before the Sync that earns it.
    const ready =
      wire.typeOf(last) === Client.flush
        ? undefined
        : answer.findLast((message) => wire.typeOf(message) === Server.ready);
    const reply: Reply = { messages: [], notifications: [], idle: ready?.toString().endsWith('I') ?? false };
    for (const message of answer) {
      const type = wire.typeOf(message);
      if (type === Server.notification) reply.notifications.push(message);
      else if (type !== Server.ready) reply.messages.push(message);
    }
    if (ready) reply.messages.push(ready);
    return reply;
  }

  /** Runs SQL on nobody's behalf, and throws if it fails. */
  async execute(sql: string): Promise<void> {
    const answer = await this.exchange(wire.query(sql));
    const error = answer.find((message) => wire.typeOf(message) === Server.error);
    if (error) throw new Error(`${sql} failed: ${wire.errorText(error)}`);
  }

  async useSearchPath(searchPath: string): Promise<void> {
    if (searchPath === this.searchPath) return;
    await this.exchange(wire.query(`SELECT set_config('search_path', ${quoteLiteral(searchPath)}, false)`));
  }

  async setReadOnly(isReadOnly: boolean): Promise<void> {
    if (isReadOnly !== this.isReadOnly)
      await this.execute(`SET default_transaction_read_only = ${isReadOnly}`);
  }

  async rollBack(): Promise<void> {
    // A Sync alone would commit a half-sent statement, and after an error all is ignored until a Sync.
    for (const message of [wire.query('ROLLBACK'), wire.encode(Client.sync), wire.query('ROLLBACK')]) {
      await this.exchange(message);
    }
  }

  close(): Promise<void> {
    return this.pglite.close();
  }

  private async withSchemaDump(batch: Buffer[]): Promise<Buffer[]> {
    const sql = wire.typeOf(batch[0]) === Client.query ? wire.sqlOf(batch[0]) : '';
    if (!sql.startsWith(SCHEMA_QUERY)) return batch;
    const answer = await dumpSchema(this.pglite, sql.slice(SCHEMA_QUERY.length)).then(
      (text) => `SELECT ${quoteLiteral(text)} AS text`,
      (error: Error) => `SELECT ${quoteLiteral(error.message)} AS failure`,
    );
    return [wire.query(answer)];
  }

  private async exchange(request: Buffer): Promise<Buffer[]> {
    const chunks: Buffer[] = [];
    await this.pglite.execProtocolRawStream(request, {
      syncToFs: false,
      // Copied, because these bytes are a view of memory that Postgres is about to reuse.
      onRawData: (bytes) => chunks.push(Buffer.from(bytes)),
    });
    const answer = new wire.MessageReader().read(Buffer.concat(chunks));
    for (const message of answer) {
      if (wire.typeOf(message) !== Server.parameterStatus) continue;
      const [name, value] = wire.stringsIn(wire.bodyOf(message));
      if (name === 'search_path') this.searchPath = value;
      if (name === 'default_transaction_read_only') this.isReadOnly = value === 'on';
    }
    return answer;
  }
}
