import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager, LessThanOrEqual } from 'typeorm';
import { Chores } from '../../platform/chores.js';
import { Clock, DAY } from '../../platform/clock.js';
import { isDuplicate } from '../../platform/database/failures.js';
import { ApiError } from '../../platform/errors/api-error.js';
import { Events } from '../../platform/events.js';
import { digest } from '../../platform/secrets.js';
import { PLAYER_ERASED } from '../players/players.events.js';
import { CHANGED_WITH_KEY, type ChangeNote } from './access.events.js';
import type { Caller } from './caller.js';
import { IdempotencyKeyEntity } from './idempotency-key.entity.js';

/** A request's key, ready to be stored with the id of what the request wrote. */
export type RequestKey = Omit<IdempotencyKeyEntity, 'resourceId'>;

/** Runs the writes of a request in a transaction, with its idempotency key and its entry in the audit. */
export type Commit = <Written extends { id: string }>(
  write: (tx: EntityManager) => Promise<Written>,
  note?: (written: Written) => ChangeNote,
) => Promise<Written>;

export interface Repeatable<Result, Means = Commit> {
  /** The operation's name and its checked input: what makes two requests the same. */
  request: unknown[];
  act(means: Means): Promise<Result>;
  /** The answer to a repeat: the resource as it now stands. */
  reread(id: string): Promise<Result>;
}

/**
 * Records a key as part of another module's statement, whose values include the `RequestKey` if there is one.
 * `written` names a relation with the resource's `id`. A key that is there already fails the whole statement.
 */
export function recordKeySql(written: string): string {
  return `
    INSERT INTO idempotency_keys (owner, key, fingerprint, "resourceId", "expiresAt")
    SELECT :owner, :key, :fingerprint, id, :expiresAt FROM ${written} WHERE :key::text IS NOT NULL`;
}

/** Acts once for each `Idempotency-Key` of a caller, however many servers get the request at once. */
@Injectable()
export class Idempotency implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly events: Events,
    private readonly chores: Chores,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.chores.cleanUp(IdempotencyKeyEntity, (now) => ({ expiresAt: LessThanOrEqual(now) }));
    this.events.on(PLAYER_ERASED, (tx, { id, siteId }) =>
      tx.delete(IdempotencyKeyEntity, [{ owner: id }, { owner: siteId, resourceId: id }]),
    );
  }

  /** `act` calls `commit` for its writes, and may try again if that throws. */
  async once<Result>(caller: Caller, call: Repeatable<Result>): Promise<Result> {
    const key = this.keyOf(caller, call.request);
    const commit: Commit = (write, note) =>
      this.db.transaction(async (tx) => {
        const written = await write(tx);
        if (key) await this.record(tx, key, written.id);
        if (caller.hasSecretKey || caller.restrictedKey) {
          const change = { caller, action: String(call.request[0]), target: written.id, ...note?.(written) };
          await this.events.emit(tx, CHANGED_WITH_KEY, change);
        }
        return written;
      });
    if (!key) return call.act(commit);

    const earlier = await this.find(key);
    if (earlier) return call.reread(earlier);
    return call.act(commit).catch(async (error) => {
      // A twin may have committed first. Whatever that made this request trip over, the twin's answer is ours.
      const twin = error instanceof ApiError && (await this.find(key));
      if (!twin) throw error;
      return call.reread(twin);
    });
  }

  /**
   * Saves the query that looks for the key: a repeat is found out when its write fails. `act` must change nothing
   * before that write, and records the key with `recordKeySql` or `record`.
   */
  async onceInWrite<Result>(caller: Caller, call: Repeatable<Result, RequestKey | null>): Promise<Result> {
    const key = this.keyOf(caller, call.request);
    try {
      return await call.act(key);
    } catch (error) {
      if (!key || !(error instanceof ApiError || isDuplicate(error))) throw error;
      const earlier = await this.find(key);
      if (earlier) return call.reread(earlier);
      if (error instanceof ApiError) throw error;
      // The key in the way had expired, and `find` has removed it.
      return call.act(key);
    }
  }

  async record(tx: EntityManager, key: RequestKey, resourceId: string): Promise<void> {
    await tx.insert(IdempotencyKeyEntity, { ...key, resourceId }).catch((error) => {
      throw isDuplicate(error) ? keyReused() : error;
    });
  }

  private keyOf(
    { player, hasSecretKey, restrictedKey, site, idempotencyKey }: Caller,
    request: unknown[],
  ): RequestKey | null {
    const owner = player?.id ?? (hasSecretKey || restrictedKey ? site.id : null);
    if (!owner || !idempotencyKey) return null;
    // No header holds a tab, so one of a site's keys cannot repeat another's request.
    const key = restrictedKey ? `${restrictedKey.id}\t${idempotencyKey}` : idempotencyKey;
    return { owner, key, fingerprint: digest(JSON.stringify(request)), expiresAt: this.clock.after(DAY) };
  }

  /** The id of what an earlier request with this key wrote. An expired key is removed, to make way. */
  private async find({ owner, key, fingerprint }: RequestKey): Promise<string | null> {
    const row = await this.db.manager.findOneBy(IdempotencyKeyEntity, { owner, key });
    if (!row) return null;
    const now = this.clock.now();
    if (row.expiresAt <= now) {
      await this.db.manager.delete(IdempotencyKeyEntity, { owner, key, expiresAt: LessThanOrEqual(now) });
      return null;
    }
    if (row.fingerprint !== fingerprint) throw keyReused();
    return row.resourceId;
  }
}

export function keyReused(): ApiError {
  return new ApiError(
    'IDEMPOTENCY_KEY_REUSED',
    'This Idempotency-Key was used for another request. Send a new one.',
  );
}
