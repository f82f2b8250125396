const BYTES_IN_MEGABYTE = 2 ** 20;

/** Tables that earlier searches have finished with, by length. Reuse is much cheaper than allocation. */
const spares = new Map<number, Int32Array[]>();
let spareBytes = 0;

export class OutOfMemory extends Error {}

/** Lends tables to the searches of one call, up to a cap. */
export class Memory {
  private readonly capBytes: number;
  private lentBytes = 0;

  constructor(megabytes: number) {
    this.capBytes = megabytes * BYTES_IN_MEGABYTE;
  }

  /** The table may hold anything. */
  take(length: number): Int32Array {
    const bytes = length * Int32Array.BYTES_PER_ELEMENT;
    if (this.lentBytes + bytes > this.capBytes) throw new OutOfMemory();
    let table = spares.get(length)?.pop();
    if (table) spareBytes -= bytes;
    else {
      if (this.lentBytes + bytes + spareBytes > this.capBytes) releaseMemory();
      table = allocate(length);
    }
    this.lentBytes += bytes;
    return table;
  }

  giveBack(table: Int32Array): void {
    this.lentBytes -= table.byteLength;
    spareBytes += table.byteLength;
    const sameLength = spares.get(table.length);
    if (sameLength) sameLength.push(table);
    else spares.set(table.length, [table]);
  }
}

/** Gives the tables kept from earlier searches back to the system. */
export function releaseMemory(): void {
  const buffers = [...spares.values()].flat().map((table) => table.buffer as ArrayBuffer);
  spares.clear();
  spareBytes = 0;
  // An idle thread may never collect its garbage. Buffers sent through a closed port are freed at once.
  const { port1 } = new MessageChannel();
  port1.close();
  port1.postMessage(null, buffers);
}

function allocate(length: number): Int32Array {
  try {
    return new Int32Array(length);
  } catch (cause) {
    throw new OutOfMemory('The system refused the memory.', { cause });
  }
}
