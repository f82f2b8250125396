import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager, In } from 'typeorm';
import { z } from 'zod';
import type { Caller } from '../access/caller.js';
import { RateLimiter } from '../access/rate-limiter.js';
import { sharedAddressOf, subjectOf } from '../access/rates.js';
import { repeatWithRests } from '../../platform/database/batches.js';
import { Turns } from '../../platform/database/turns.js';
import { Events } from '../../platform/events.js';
import { Notifications } from '../../platform/notifications.js';
import { Queues } from '../../platform/queue/queues.js';
import { PLAYER_ERASED } from '../players/players.events.js';
import { AfterCommit } from './after-commit.js';
import { JobEntity } from './job.entity.js';
import { defineJob, type JobDefinition, type JobHandler } from './job.js';
import { QUEUE_NAMES, queueOf } from './job-queues.js';
import {
  deleteSomeOfGroup,
  giveSlotToNext,
  insertJobs,
  type JobRef,
  jobTopic,
  type Owner,
  passToSite,
  type Slot,
} from './job-store.js';
import { lockAddress, refuseIfTooMany } from './limits.js';

export interface JobOptions {
  /** Names the job among those of its kind. Only one with a given key is pending at a time. */
  key?: string;
  /** Who asked. The job counts towards their solver rate and pending limits, and uses their share of the solver. */
  caller?: Caller;
  /** Whose share of the solver a job with no caller uses. */
  siteId?: string;
  /** Only `atOnce` jobs of a group run at a time. */
  group?: string;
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

  /** A job that no module handles fails like any other, with an error in the log. */
  kindOf(name: string): HandledJob {
    const run = (): Promise<never> => Promise.reject(new Error(`No module handles a job named "${name}".`));
    return (
      this.handled.get(name) ?? { definition: defineJob({ name, payload: z.unknown() }), handler: { run } }
    );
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
    { key, caller, siteId, group }: JobOptions = {},
  ): Promise<boolean> {
    const owner = ownerOf({ caller, siteId });
    if (owner.address) await lockAddress(tx, owner);
    const [added] = await insertJobs(tx, {
      ...owner,
      name: definition.name,
      group: group ?? null,
      keys: [key ?? null],
      payloads: [JSON.stringify(payload)],
    });
    if (!added) return false;
    if (caller) {
      await this.rates.charge(caller, 'solver', tx);
      await refuseIfTooMany(tx, { ...owner, ...added }, subjectOf(caller).factor);
    }
    this.enqueueAtCommit(tx, [added]);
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
    const added = await insertJobs(tx, {
      ...ownerOf(options),
      name: definition.name,
      group: options.group ?? null,
      keys: payloads.map((payload) => keyOf?.(payload) ?? null),
      payloads: payloads.map((payload) => JSON.stringify(payload)),
    });
    this.enqueueAtCommit(tx, added);
  }

  /** An attempt that has begun goes on, but its outcome is not stored. `tx` must be a transaction. */
  async cancel(tx: EntityManager, { name }: JobDefinition, ...keys: string[]): Promise<void> {
    const deletion = tx
      .createQueryBuilder()
      .delete()
      .from(JobEntity)
      .where({ name, key: In(keys) });
    for (const slot of (await deletion.returning('name, "group", slot').execute()).raw)
      await this.passOn(tx, slot);
  }

  /** Removes any number of jobs from the outbox and the queue, a batch at a time. Call it from a job. */
  async cancelGroup(definition: JobDefinition, group: string, signal: AbortSignal): Promise<void> {
    await repeatWithRests(async () => {
      const deleted = await deleteSomeOfGroup(this.db.manager, { name: definition.name, group });
      await this.queues.remove(queueOf(definition), deleted);
      return deleted.length;
    }, signal);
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

  /** Gives a slot that `tx` has freed to the job that has waited longest for one. */
  async passOn(tx: EntityManager, freed: Slot): Promise<void> {
    if (freed.group && freed.slot) this.enqueueAtCommit(tx, await giveSlotToNext(tx, freed));
  }

  /** Not awaited: if the queue is down, a worker's check finds the rows. */
  private enqueueAtCommit(tx: EntityManager, jobs: JobRef[]): void {
    this.afterCommit.run(tx, () => void this.enqueue(jobs));
  }

  async enqueue(jobs: JobRef[]): Promise<void> {
    for (const name of new Set(jobs.map((job) => job.name))) {
      const { definition } = this.kindOf(name);
      const ofKind = jobs.filter((job) => job.name === name);
      await this.queues.enqueue(queueOf(definition), ofKind, definition.retryDelays.length + 1);
    }
  }
}

function ownerOf({ caller, siteId }: JobOptions): Owner {
  if (!caller) return { siteId: siteId ?? null, address: null, requester: null };
  return { siteId: caller.site.id, address: addressOf(caller), requester: subjectOf(caller).name };
}

/** A caller who shares no address with others stands for an address of their own. */
function addressOf(caller: Caller): string {
  return sharedAddressOf(caller) ?? subjectOf(caller).name;
}
