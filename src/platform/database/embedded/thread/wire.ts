// The little of Postgres's wire protocol that sharing a session needs. A message is a type letter, a
// length that counts itself, and a body; a client's first message alone has no letter.

export const Client = {
  query: 'Q',
  parse: 'P',
  bind: 'B',
  describe: 'D',
  close: 'C',
  flush: 'H',
  sync: 'S',
  terminate: 'X',
} as const;

export const Server = {
  commandComplete: 'C',
  error: 'E',
  notification: 'A',
  parameterStatus: 'S',
  ready: 'Z',
} as const;

export const PROTOCOL_VERSION = 0x30000;
const HEADER_BYTES = 5;

export const typeOf = (message: Buffer): string => String.fromCharCode(message[0]);
export const bodyOf = (message: Buffer): Buffer => message.subarray(HEADER_BYTES);

/** The first `count` zero-terminated strings in `bytes`. */
export const stringsIn = (bytes: Buffer, count?: number): string[] => bytes.toString().split('\0', count);

export function encode(type: string, ...parts: (Buffer | string)[]): Buffer {
  const body = parts.map((part) => (typeof part === 'string' ? Buffer.from(part) : part));
  const message = Buffer.concat([Buffer.alloc(HEADER_BYTES, type), ...body]);
  message.writeUInt32BE(message.length - 1, 1);
  return message;
}

export const query = (sql: string): Buffer => encode(Client.query, `${sql}\0`);

export const errorResponse = (code: string, text: string): Buffer =>
  encode(Server.error, `SERROR\0VERROR\0C${code}\0M${text}\0\0`);

export function errorText(message: Buffer): string {
  const fields = stringsIn(bodyOf(message));
  return fields.find((field) => field.startsWith('M'))?.slice(1) ?? 'unknown error';
}

export function startupMessage(user: string): Buffer {
  const version = Buffer.alloc(4);
  version.writeUInt32BE(PROTOCOL_VERSION);
  return encode('-', version, `user\0${user}\0\0`).subarray(1);
}

/** The SQL that a client's message carries, if any. */
export function sqlOf(message: Buffer): string {
  if (typeOf(message) === Client.query) return stringsIn(bodyOf(message), 1)[0];
  return typeOf(message) === Client.parse ? stringsIn(bodyOf(message), 2)[1] : '';
}

/** Where a client's message names a prepared statement, as an offset in its body. */
export function statementNameOffset(message: Buffer): number | undefined {
  const body = bodyOf(message);
  switch (typeOf(message)) {
    case Client.parse:
      return 0;
    case Client.bind:
      return body.indexOf(0) + 1;
    case Client.describe:
    case Client.close:
      return typeOf(body) === 'S' ? 1 : undefined;
    default:
      return undefined;
  }
}

/** Cuts a stream of bytes into whole messages. */
export class MessageReader {
  private chunks: Buffer[] = [];
  private held = 0;
  private needed = HEADER_BYTES;

  read(chunk: Buffer): Buffer[] {
    this.chunks.push(chunk);
    this.held += chunk.length;
    if (this.held < this.needed) return [];

    const messages: Buffer[] = [];
    let rest = this.chunks.length === 1 ? chunk : Buffer.concat(this.chunks);
    for (;;) {
      this.needed = rest.length < HEADER_BYTES ? HEADER_BYTES : 1 + Math.max(4, rest.readUInt32BE(1));
      if (rest.length < this.needed) break;
      messages.push(rest.subarray(0, this.needed));
      rest = rest.subarray(this.needed);
    }
    this.chunks = rest.length > 0 ? [rest] : [];
    this.held = rest.length;
    return messages;
  }
}
