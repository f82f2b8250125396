import { createReadStream } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { MAX_BOARD_TEXT_LENGTH, type TextLayout } from '../core/text/read.js';
import type { Family, State } from '../core/families/family.js';

/** No encoding that we read spends more than four bytes on a character. */
const MAX_BYTES = MAX_BOARD_TEXT_LENGTH * 4;

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a directory',
  EACCES: 'permission denied',
};

/** Reads one board from a file, or from standard input if the path is "-". */
export async function readBoard(rules: Family, path: string, layout?: TextLayout): Promise<State> {
  const name = path === '-' ? 'standard input' : path;
  const bytes = await readStart(path === '-' ? process.stdin : createReadStream(path)).catch(
    (cause: NodeJS.ErrnoException) => {
      throw new Error(`Cannot read ${name}: ${REASONS[cause.code ?? ''] ?? cause.message}.`, { cause });
    },
  );
  if (bytes.length > MAX_BYTES) {
    throw new Error(`${name}: Board text is at most ${MAX_BOARD_TEXT_LENGTH} characters long.`);
  }
  const board = rules.readText(legacyHookDecode(bytes), layout);
  if (!board.ok) throw new Error(`${name}: ${board.error}`);
  return board.value;
}

/** Stops as soon as it has too much, so a huge or endless input is refused at once. */
async function readStart(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of stream) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MAX_BYTES) break;
  }
  return bytes;
}
