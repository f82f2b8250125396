import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { isOutage } from '../platform/database/failures.js';
import { ApiError } from '../platform/errors/api-error.js';
import { Notifications, NOTIFY_CHANNEL } from '../platform/notifications.js';
import { Events } from '../platform/events.js';
import { PLAYER_ERASED } from '../players/players.events.js';
import { LIMITS } from '../platform/limits.js';
import { MAX_ATTEMPTS, Queues } from '../platform/queue/queues.js';
import type { Caller } from '../access/caller.js';
import { RateLimiter } from '../access/rate-limiter.js';
import { subjectOf } from '../access/rates.js';
import { hasEnded, type JobStatus } from './analysis.dto.js';
import type { SolverJobEntity } from './solver-job.entity.js';
import { SolverPool, SolverStopped } from './solver-pool.js';

type Kind = SolverJobEntity['kind'];
export type Ticket = Pick<SolverJobEntity, 'id' | 'kind' | 'priority'>;

/** Stores a job's outcome, in the transaction that ends the job. */
export type Outcome = (tx: EntityManager) => Promise<unknown>;

export interface Processor<Input> {
  /** The table whose row has the job's id, and the column that shows its `JobStatus`. */
  status: { table: string; column: string };
  run(id: string, input: Input): Promise<Outcome>;
}

// The lock makes one caller's requests take turns, so that they cannot all pass the count at once.
const TAKE_TURNS = 'SELECT pg_advisory_xact_lock(hashtext($1))';

const ADD = `
  WITH pending AS (
    SELECT count(*)::int AS site, count(*) FILTER (WHERE requester = $4)::int AS own FROM solver_jobs WHERE "siteId" = $3
  ), added AS (
    INSERT INTO solver_jobs (id, kind, "siteId", requester, input, priority, attempts, "createdAt")
    SELECT $1, $2, $3, $4, $5, site, 0, now() FROM pending
  )
  SELECT site, own FROM pending`;

// Any job but one that is being enqueued this moment. Those that the queue still holds come to no harm.
const MAYBE_STRANDED = `
  SELECT id, kind, priority FROM solver_jobs WHERE "createdAt" NOT BETWEEN now() - interval '2 s' AND now()
  ORDER BY priority LIMIT 100`;

// A job that somebody still wants (an analysis, or the hint of an adopted game) passes to the site.
// One that a worker has locked is ending anyway, and waiting for it could deadlock.
const DISOWN = `
  WITH jobs AS (
    SELECT id, kind <> 'hint' OR $2 = 'merged' AS wanted FROM solver_jobs WHERE requester = $1 FOR UPDATE SKIP LOCKED
  ), dropped AS (DELETE FROM solver_jobs WHERE id IN (SELECT id FROM jobs WHERE NOT wanted))
  UPDATE solver_jobs SET requester = "siteId" WHERE id IN (SELECT id FROM jobs WHERE wanted)`;

const END = `WITH ended AS (DELETE FROM solver_jobs WHERE id = $1 RETURNING id) SELECT pg_notify($2, $3) FROM ended`;

/** The life of a hint or an analysis: admitted within limits, committed, enqueued, retried, ended once. */
@Injectable()
export class SolverJobs implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly queues: Queues,
    private readonly notifications: Notifications,
    private readonly rates: RateLimiter,
    private readonly pool: SolverPool,
    private readonly events: Events,
  ) {}

  onModuleInit(): void {
    this.queues.onTick(() => this.wakeStranded());
    this.events.on(PLAYER_ERASED, (tx, { id, cause }) => tx.query(DISOWN, [id, cause]));
  }

  /** Pass the ticket to `wake` once `tx` has committed. */
  async add(tx: EntityManager, caller: Caller, kind: Kind, id: string, input: object): Promise<Ticket> {
    const { name, factor } = subjectOf(caller);
    await tx.query(TAKE_TURNS, [name]);
    await this.rates.charge(caller, 'solver', tx);
    const row = [id, kind, caller.site.id, name, JSON.stringify(input)];
    const [pending] = await tx.query<{ site: number; own: number }[]>(ADD, row);

    const { perCaller, perSite } = LIMITS.pendingJobs;
    if (pending.own >= perCaller * factor) throw tooManyPending(`You have ${pending.own}`);
    if (pending.site >= perSite) throw tooManyPending(`This site has ${pending.site}`);
    // The more a site has waiting, the later its next job runs: a busy site cannot crowd out a quiet one.
    return { id, kind, priority: pending.site };
  }

  /** Not awaited: the job is safe in its row, whether or not the queue is up. */
  wake({ id, kind, priority }: Ticket): void {
    void this.queues.enqueue(kind, id, {}, priority);
  }

  waitFor<Job extends { status: JobStatus }>(
    id: string,
    seconds: number,
    read: () => Promise<Job>,
  ): Promise<Job> {
    return this.notifications.waitFor(topicOf(id), seconds, read, hasEnded);
  }

  watch<Job extends { status: JobStatus }>(id: string, read: () => Promise<Job>): AsyncIterableIterator<Job> {
    return this.notifications.watch(topicOf(id), read, hasEnded);
  }

  process<Input>(kind: Kind, processor: Processor<Input>): void {
    this.queues.consume(kind, this.pool.size, ({ id }) => this.attempt(id!, processor));
  }

  private async attempt<Input>(id: string, processor: Processor<Input>): Promise<void> {
    const { table, column } = processor.status;
    const setStatus = (status: JobStatus): string =>
      `UPDATE ${table} SET "${column}" = '${status}' WHERE id = $1`;
    const fail: Outcome = (tx) => tx.query(setStatus('failed'), [id]);
    const mark = (status: JobStatus, attempts: number): Promise<{ attempts: number; input: Input }[]> =>
      this.db.query(
        `WITH job AS (UPDATE solver_jobs SET attempts = attempts + $3 WHERE id = $2 RETURNING attempts, input),
         shown AS (${setStatus(status)} AND EXISTS (SELECT FROM job))
         SELECT * FROM job`,
        [id, id, attempts],
      );

    // Counted before the search, so that one that kills its process is not retried for ever.
    const [job] = await mark('running', 1);
    if (!job) return;
    if (job.attempts > MAX_ATTEMPTS) return this.end(id, fail);

    try {
      await this.end(id, await processor.run(id, job.input));
    } catch (error) {
      // A shutdown or an outage is not the job's fault, so the attempt is given back.
      const isBlameless = error instanceof SolverStopped || isOutage(error);
      if (!isBlameless && job.attempts === MAX_ATTEMPTS) await this.end(id, fail);
      else await mark('queued', isBlameless ? -1 : 0);
      throw error;
    }
  }

  /** Whoever deletes the row writes the outcome, so a job that ran twice still ends once. */
  private end(id: string, outcome: Outcome): Promise<void> {
    return this.db.transaction(async (tx) => {
      const ended = await tx.query<unknown[]>(END, [id, NOTIFY_CHANNEL, topicOf(id)]);
      if (ended.length > 0) await outcome(tx);
    });
  }

  private async wakeStranded(): Promise<void> {
    const tickets = await this.db.query<Ticket[]>(MAYBE_STRANDED);
    await Promise.all(tickets.map(({ id, kind, priority }) => this.queues.enqueue(kind, id, {}, priority)));
  }
}

function topicOf(id: string): string {
  return `job:${id}`;
}

function tooManyPending(who: string): ApiError {
  return new ApiError('RATE_LIMITED', `${who} solver jobs pending. Let some finish first.`, {
    retryAfter: 2,
  });
}
