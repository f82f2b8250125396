import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Clock, DAY } from '../platform/clock.js';
import { prepared } from '../platform/database/prepared.js';
import { ApiError } from '../platform/errors/api-error.js';
import { digest } from '../platform/secrets.js';
import type { Caller } from './caller.js';

interface Resource {
  id: string;
}

/** Runs the writes of a request in a transaction, and records its key in the same one. */
export type Commit = <Written extends Resource>(
  write: (tx: EntityManager) => Promise<Written>,
) => Promise<Written>;

export interface Repeatable<Result> {
  /** The operation and its checked input: what makes two requests the same. */
  request: unknown[];
  /** Calls `commit` for its writes, and may try again if that throws. */
  act(commit: Commit): Promise<Result>;
  /** The answer to a repeat: the resource as it now stands. */
  reread(id: string): Promise<Result>;
  /** The write is one statement, which needs no transaction around it unless there is a key to record. */
  isOneStatement?: boolean;
}

const FIND = `
  SELECT fingerprint, "resourceId" FROM idempotency_keys WHERE owner = $1 AND key = $2 AND "expiresAt" > $3`;

const RECORD = `
  INSERT INTO idempotency_keys AS k (owner, key, fingerprint, "resourceId", "expiresAt") VALUES ($1, $2, $3, $4, $5)
  ON CONFLICT (owner, key) DO UPDATE SET fingerprint = $3, "resourceId" = $4, "expiresAt" = $5
  WHERE k."expiresAt" <= $6 RETURNING key`;

const findKey = prepared<{ fingerprint: string; resourceId: string }>('find-key', FIND);
const recordKey = prepared<object>('record-key', RECORD);

@Injectable()
export class Idempotency {
  constructor(
    private readonly db: DataSource,
    private readonly clock: Clock,
  ) {}

  /** Acts once for each `Idempotency-Key` of a caller, however many servers get the request at once. */
  async once<Result>(caller: Caller, call: Repeatable<Result>): Promise<Result> {
    const owner = caller.player?.id ?? (caller.hasSecretKey ? caller.site.id : null);
    const key = caller.idempotencyKey;
    if (!owner || !key) {
      return call.act((write) => (call.isOneStatement ? write(this.db.manager) : this.db.transaction(write)));
    }

    const fingerprint = digest(JSON.stringify(call.request));
    const earlier = await this.find(owner, key, fingerprint);
    if (earlier) return call.reread(earlier);
    try {
      return await call.act((write) =>
        this.db.transaction(async (tx) => {
          const written = await write(tx);
          const row = [owner, key, fingerprint, written.id, this.clock.after(DAY), this.clock.now()];
          const recorded = await recordKey(tx, row);
          if (recorded.length === 0) throw keyReused();
          return written;
        }),
      );
    } catch (error) {
      // A twin may have committed first. Whatever that made this request trip over, the twin's answer is ours.
      const twin = error instanceof ApiError && (await this.find(owner, key, fingerprint));
      if (!twin) throw error;
      return call.reread(twin);
    }
  }

  private async find(owner: string, key: string, fingerprint: string): Promise<string | null> {
    const [row] = await findKey(this.db.manager, [owner, key, this.clock.now()]);
    if (row && row.fingerprint !== fingerprint) throw keyReused();
    return row?.resourceId ?? null;
  }
}

function keyReused(): ApiError {
  return new ApiError(
    'IDEMPOTENCY_KEY_REUSED',
    'This Idempotency-Key was used for another request. Send a new one.',
  );
}
