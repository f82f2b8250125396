import type { Socket } from 'node:net';
import * as wire from './wire.js';
import { Client, Server } from './wire.js';

const ENDS_BATCH: string[] = [Client.query, Client.sync, Client.flush];
const COMMENT = /--[^\n]*|\/\*[\s\S]*?\*\//g;
const SUBSCRIPTION = /(?:^|;)\s*(un)?listen\s*(?:"((?:[^"]|"")+)"|([^\s;]+))/gi;

let connectionCount = 0;

/** One client, and the parts of a Postgres session that it must not share with the others. */
export class Connection {
  /** Runs of messages that are waiting for the session. */
  readonly batches: Buffer[][] = [];
  readonly channels = new Set<string>();
  /** The session's names for this client's prepared statements. */
  readonly statements = new Set<string>();
  searchPath = 'public';
  /** Its transaction was rolled back for stalling, and it has yet to end that transaction itself. */
  evicted = false;

  private readonly statementPrefix = `${++connectionCount}:`;
  private readonly reader = new wire.MessageReader();
  private unfinishedBatch: Buffer[] = [];
  private greeted = false;

  constructor(
    readonly socket: Socket,
    private readonly greeting: Buffer,
    private readonly onBatch: () => void,
  ) {
    // The start-up message has no type letter; lending it one lets the same reader cut it out.
    this.reader.read(Buffer.from('-'));
    socket.on('data', (chunk: Buffer) => this.reader.read(chunk).forEach((message) => this.receive(message)));
  }

  send(messages: Buffer[]): void {
    if (this.socket.writable) this.socket.write(Buffer.concat(messages));
  }

  /** Follows the LISTEN and UNLISTEN statements that succeeded in a batch, and says if there were any. */
  followSubscriptions(batch: Buffer[], answer: Buffer[]): boolean {
    const succeeded = answer.filter(
      (message) => wire.typeOf(message) === Server.commandComplete && message.includes('LISTEN'),
    ).length;
    if (succeeded === 0) return false;

    const sql = batch.map(wire.sqlOf).join('\n;').replace(COMMENT, ' ');
    for (const [, un, quoted, bare] of [...sql.matchAll(SUBSCRIPTION)].slice(0, succeeded)) {
      const channel = quoted?.replaceAll('""', '"') ?? bare.toLowerCase();
      if (!un) this.channels.add(channel);
      else if (bare === '*') this.channels.clear();
      else this.channels.delete(channel);
    }
    return true;
  }

  private receive(message: Buffer): void {
    if (!this.greeted) return this.greet(wire.bodyOf(message));
    if (wire.typeOf(message) === Client.terminate) return void this.socket.end();

    this.unfinishedBatch.push(this.withOwnStatementName(message));
    if (!ENDS_BATCH.includes(wire.typeOf(message))) return;
    this.batches.push(this.unfinishedBatch);
    this.unfinishedBatch = [];
    this.onBatch();
  }

  private greet(startup: Buffer): void {
    if (startup.length < 4 || startup.readUInt32BE() !== wire.PROTOCOL_VERSION) {
      return void this.socket.destroy();
    }
    const parameters = wire.stringsIn(startup.subarray(4));
    const options = parameters.find((_, index) => index % 2 === 1 && parameters[index - 1] === 'options');
    this.searchPath = options?.match(/.*search_path=(\S+)/)?.[1] ?? this.searchPath;
    this.greeted = true;
    this.send([this.greeting]);
  }

  /** Two clients may give one name to their prepared statements, so each client's names get a prefix. */
  private withOwnStatementName(message: Buffer): Buffer {
    const offset = wire.statementNameOffset(message);
    const body = wire.bodyOf(message);
    if (offset === undefined || body[offset] === 0) return message;

    this.statements.add(this.statementPrefix + body.toString('utf8', offset, body.indexOf(0, offset)));
    const [before, after] = [body.subarray(0, offset), body.subarray(offset)];
    return wire.encode(wire.typeOf(message), before, this.statementPrefix, after);
  }
}
