import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager, In } from 'typeorm';
import type { Caller } from '../access/caller.js';
import { RateLimiter } from '../access/rate-limiter.js';
import { sharedAddressOf, subjectOf } from '../access/rates.js';
import { Turns } from '../../platform/database/turns.js';
import { ApiError } from '../../platform/errors/api-error.js';
import { Events } from '../../platform/events.js';
import { Notifications } from '../../platform/notifications.js';
import { Queues } from '../../platform/queue/queues.js';
import { PLAYER_ERASED } from '../players/players.events.js';
import { AfterCommit } from './after-commit.js';
import { JobEntity } from './job.entity.js';
import type { JobDefinition, JobHandler } from './job.js';
import { QUEUE_NAMES, queueOf } from './job-queues.js';
import { insertJob, jobTopic, lockAddress, type Owner, passToSite, type PendingCounts } from './job-store.js';
import { PENDING_JOB_LIMITS } from './limits.js';

export interface JobOptions {
  /** Names the job among those of its kind. Only one with a given key is pending at a time. */
  key?: string;
  /** Who asked. The job counts towards their solver rate and pending limits, and uses their share of the solver. */
  caller?: Caller;
  /** Whose share of the solver a job with no caller uses. */
  siteId?: string;
  /** Only `atOnce` jobs of a group run at a time. */
  group?: string;
  /** Not before this time. */
  runAt?: Date;
}

export interface HandledJob<Payload = unknown> {
  definition: JobDefinition<Payload>;
  handler: JobHandler<Payload>;
}

/** What modules use to declare, add and wait for jobs. `JobWorker` runs them. */
@Injectable()
export class Jobs implements OnModuleInit {
  readonly handled = new Map<string, HandledJob>();
  private readonly addresses = new Turns();

  constructor(
    private readonly db: DataSource,
    private readonly queues: Queues,
    private readonly afterCommit: AfterCommit,
    private readonly notifications: Notifications,
    private readonly events: Events,
    private readonly rates: RateLimiter,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.queues.open(QUEUE_NAMES);
    this.events.on(PLAYER_ERASED, (tx, { id, siteId }) => passToSite(tx, { siteId, playerId: id }));
  }

  /** Call it in `onModuleInit`. */
  handle<Payload>(definition: JobDefinition<Payload>, handler: JobHandler<Payload>): void {
    if (this.handled.has(definition.name)) throw new Error(`Two jobs are named "${definition.name}".`);
    this.handled.set(definition.name, { definition, handler });
  }

  /**
   * The job exists once `tx` commits, whether or not the queue is up. False if one with its key is pending already.
   * With a `caller`, `tx` must be a transaction, since a refusal is thrown after the row is written. Open it
   * within `inTurn`.
   */
  async add<Payload>(
    tx: EntityManager,
    definition: JobDefinition<Payload>,
    payload: NoInfer<Payload>,
    { key, caller, siteId, group, runAt }: JobOptions = {},
  ): Promise<boolean> {
    const owner = caller ? ownerOf(caller) : { siteId: siteId ?? null, address: null, requester: null };
    if (owner.address) await lockAddress(tx, { address: owner.address });
    const [added] = await insertJob(tx, {
      ...owner,
      name: definition.name,
      payload: JSON.stringify(payload),
      key: key ?? null,
      group: group ?? null,
      runAt: runAt ?? null,
    });
    if (!added) return false;
    if (caller) {
      await this.rates.charge(caller, 'solver', tx);
      refuseIfTooMany(added, subjectOf(caller).factor);
    }
    if (!runAt) this.enqueue(tx, definition, [added.id]);
    return true;
  }

  /**
   * For a transaction that may add a caller's job. Those of one address take turns at a lock in the database, and a
   * flood of them waiting there would hold every connection.
   */
  inTurn<Result>(caller: Caller, transaction: () => Promise<Result>): Promise<Result> {
    return this.addresses.take(addressOf(caller), transaction);
  }

  /** Adds a caller's job in a transaction of its own. */
  addAlone<Payload>(
    definition: JobDefinition<Payload>,
    payload: NoInfer<Payload>,
    options: JobOptions & { caller: Caller },
  ): Promise<boolean> {
    return this.inTurn(options.caller, () =>
      this.db.transaction((tx) => this.add(tx, definition, payload, options)),
    );
  }

  /** Many jobs in one statement. They take turns with those that other calls added. */
  async addAll<Payload extends object>(
    tx: EntityManager,
    definition: JobDefinition<Payload>,
    payloads: readonly NoInfer<Payload>[],
    {
      keyOf,
      ...options
    }: Pick<JobOptions, 'siteId' | 'group'> & { keyOf?: (payload: Payload) => string } = {},
  ): Promise<void> {
    const rows = payloads.map((payload) => ({
      ...options,
      name: definition.name,
      key: keyOf?.(payload),
      payload: payload as object,
    }));
    const { identifiers } = await tx.insert(JobEntity, rows);
    const ids = identifiers.map(({ id }) => id as string);
    // The workers that start a group go on to the rest of it.
    this.enqueue(tx, definition, options.group ? ids.slice(0, definition.atOnce) : ids);
  }

  /** An attempt that has begun goes on, but its outcome is not stored. */
  async cancel(tx: EntityManager, { name }: JobDefinition, ...keys: string[]): Promise<void> {
    await tx.delete(JobEntity, { name, key: In(keys) });
  }

  /** Reads now and when the job with this key ends, until `isFinal` or the time is up. Returns the last value read. */
  waitFor<Value>(
    { name }: JobDefinition,
    key: string,
    seconds: number,
    read: () => Promise<Value>,
    isFinal: (value: Value) => boolean,
  ): Promise<Value> {
    return this.notifications.waitFor(jobTopic(name, key), seconds, read, isFinal);
  }

  /** The same for a subscription. */
  watch<Value>(
    { name }: JobDefinition,
    key: string,
    read: () => Promise<Value>,
    isFinal: (value: Value) => boolean,
  ): AsyncIterableIterator<Value> {
    return this.notifications.watch(jobTopic(name, key), read, isFinal);
  }

  private enqueue(tx: EntityManager, definition: JobDefinition, ids: string[]): void {
    const entries = ids.map((id, priority) => ({ id, name: definition.name, priority }));
    // Not awaited: if the queue is down, a worker's sweep finds the rows.
    this.afterCommit.run(tx, () => void this.queues.enqueue(queueOf(definition), entries));
  }
}

function ownerOf(caller: Caller): Owner {
  return { siteId: caller.site.id, address: addressOf(caller), requester: subjectOf(caller).name };
}

/** A caller who shares no address with others stands for an address of their own. */
function addressOf(caller: Caller): string {
  return sharedAddressOf(caller) ?? subjectOf(caller).name;
}

function refuseIfTooMany({ ofSite, ofAddress, ofRequester }: PendingCounts, factor: number): void {
  const { perCaller, perAddress, perAddressAtMost, perSite } = PENDING_JOB_LIMITS;
  const addressLimit = ofRequester === 0 ? perAddressAtMost : perAddress;
  if (ofRequester >= perCaller * factor) throw tooManyPending(`You have ${ofRequester}`);
  if (ofAddress >= addressLimit * factor) throw tooManyPending(`Players at your address have ${ofAddress}`);
  if (ofSite >= perSite) throw tooManyPending(`This site has ${ofSite}`);
}

function tooManyPending(who: string): ApiError {
  return new ApiError('RATE_LIMITED', `${who} solver jobs pending. Let some finish first.`, {
    retryAfter: 2,
  });
}
