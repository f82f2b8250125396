import { statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';

const MEGABYTE = 2 ** 20;
/** Room for a transaction in progress, a few 16 MB files of the write-ahead log, and recovery at the next start. */
const RESERVE_MB = 64;

/** Notices the two faults of a disk that Postgres handles badly. Each check is one or two system calls. */
export class Disk {
  private readonly controlFile: string;
  private readonly controlFileId: number;
  private wasFull = false;

  constructor(
    private readonly dataDir: string,
    private readonly onFull: (reason: string) => void,
  ) {
    this.controlFile = join(dataDir, 'postgres', 'global', 'pg_control');
    this.controlFileId = statSync(this.controlFile).ino;
  }

  /** Postgres goes on writing to files that it has open, even when they have been deleted. */
  assertPresent(): void {
    if (statSync(this.controlFile, { throwIfNoEntry: false })?.ino === this.controlFileId) return;
    throw new Error('its files were deleted or moved while it was running.');
  }

  /** True a little before the last byte is used, because Postgres panics when it cannot write its log. */
  isFull(): boolean {
    this.assertPresent();
    const { bavail, blocks, bsize } = statfsSync(this.dataDir);
    // A file system with no fixed size reports no blocks at all.
    const isFull = blocks > 0 && bavail * bsize < RESERVE_MB * MEGABYTE;
    if (isFull && !this.wasFull)
      this.onFull(`The disk of ${this.dataDir} has less than ${RESERVE_MB} MB free.`);
    this.wasFull = isFull;
    return isFull;
  }
}
