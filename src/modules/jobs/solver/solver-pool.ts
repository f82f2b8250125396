import { Inject, Injectable } from '@nestjs/common';
import type { Histogram } from 'prom-client';
import { SECOND } from '../../../platform/clock.js';
import { Metrics } from '../../../platform/metrics.js';
import { SETTINGS, type Settings } from '../../../platform/settings.js';
import type { Urgency } from '../job.js';
import type { Owner } from '../job-store.js';
import { FairShares, partiesOf } from './fair-shares.js';
import { type Contender, FIRST_SLICE, inOrderOfTurn, searchToCallOff } from './scheduling.js';
import { SolverThread } from './solver-thread.js';
import type { TaskInput, TaskMessage, TaskName, TaskOutput } from './tasks.js';

/** How often the pool reconsiders whose turn it is, in milliseconds. */
const TURN = 20;

/** A search that is this far past its budget is taken to be stuck, and loses its thread. */
const OVERRUN = 60 * SECOND;

export class SolverStopped extends Error {
  constructor() {
    super('The solver is shutting down.');
  }
}

/** The job that some searches are for. The pool adds to `spent` and `waited`, in milliseconds. */
export interface SolverAccount extends Owner {
  name: string;
  urgency: Urgency;
  spent: number;
  waited: number;
}

interface Search extends Contender {
  account: SolverAccount;
  task: TaskMessage;
  thread?: SolverThread;
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

/**
 * A process's solver threads, which start on demand. `SOLVER_THREADS` searches compute at once. There is one thread
 * more than that, so a long search can be paused, with nothing lost, while another has its turn.
 */
@Injectable()
export class SolverPool {
  private readonly searches = new Set<Search>();
  /** The last is the one used last, whose code is the most likely to be compiled. */
  private readonly idle: SolverThread[] = [];
  private readonly shares = new FairShares();
  private readonly durations: Histogram;
  private threadCount = 0;
  private chargedAt = performance.now();
  private nextTurn?: NodeJS.Timeout;
  private isStopped = false;

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    metrics: Metrics,
  ) {
    this.durations = metrics.timer('castellan_solver_seconds', 'Time in searches.', ['urgency', 'verdict']);
  }

  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    account: SolverAccount,
  ): Promise<TaskOutput<Name>> {
    if (this.isStopped) return Promise.reject(new SolverStopped());
    const { urgency, siteId, address, requester } = account;
    // Background work has shares of its own, so that a site's survey costs its players nothing.
    const site = urgency === 'background' ? `background ${siteId}` : siteId;
    const parties = partiesOf([site, address, requester]);
    return new Promise((resolve, reject) => {
      this.charge();
      const settle = { resolve: resolve as Search['resolve'], reject };
      this.searches.add({ task: { name, input }, account, parties, progress: 0, ...settle });
      this.schedule();
    });
  }

  /** Ends every search with `SolverStopped`, so that its job is handed back. */
  stop(): void {
    this.isStopped = true;
    clearTimeout(this.nextTurn);
    const threads = [...this.idle, ...this.holders().map(({ thread }) => thread!)];
    for (const search of this.searches) search.reject(new SolverStopped());
    this.searches.clear();
    for (const thread of threads) thread.end(new SolverStopped());
  }

  /** Books the time since the last call. It comes before any change to what is running. */
  private charge(): void {
    const elapsed = performance.now() - this.chargedAt;
    this.chargedAt += elapsed;
    this.shares.age(elapsed);
    for (const search of this.searches) {
      if (!search.thread?.isComputing) {
        search.account.waited += elapsed;
        continue;
      }
      search.progress += elapsed;
      search.account.spent += elapsed;
      this.shares.charge(search.parties, elapsed);
    }
  }

  private schedule(): void {
    clearTimeout(this.nextTurn);
    if (this.searches.size === 0) return;
    this.nextTurn = setTimeout(() => this.takeTurn(), TURN);

    const staying = (): Search[] => this.holders().filter(({ thread }) => !thread!.isCalledOff);
    let holders = staying();
    let threadsComingFree = this.holders().length - holders.length;
    let turnsLeft = this.settings.SOLVER_THREADS;
    for (const search of inOrderOfTurn([...this.searches], this.shares)) {
      if (search.thread?.isCalledOff) continue;
      if (turnsLeft === 0) {
        search.thread?.send('pause');
        continue;
      }
      if (search.thread) search.thread.send('run');
      else if (this.begin(search)) holders = staying();
      else if (threadsComingFree > 0) threadsComingFree--;
      else {
        const displaced = searchToCallOff(search, holders, this.shares);
        if (!displaced) continue;
        displaced.thread!.send('stop');
        holders = staying();
      }
      turnsLeft--;
    }
  }

  private takeTurn(): void {
    this.charge();
    for (const { thread, progress } of this.holders()) {
      if (progress > this.settings.SOLVER_SECONDS * SECOND + OVERRUN)
        thread!.end(new Error('A search overran its budget.'));
      // A thread takes longer to start than most hints to solve, so one is kept ready beside a long search.
      else if (progress > FIRST_SLICE && this.idle.length === 0) this.spawn();
    }
    this.schedule();
  }

  /** False if every thread is taken. */
  private begin(search: Search): boolean {
    if (this.idle.length === 0) this.spawn();
    search.thread = this.idle.pop();
    search.thread?.begin(search.task);
    return search.thread !== undefined;
  }

  private spawn(): void {
    const { SOLVER_THREADS, SOLVER_SECONDS, SOLVER_MEMORY_MB } = this.settings;
    if (this.threadCount > SOLVER_THREADS) return;
    const thread: SolverThread = new SolverThread(
      { milliseconds: SOLVER_SECONDS * SECOND, megabytes: SOLVER_MEMORY_MB },
      { onOutput: (output) => this.finish(thread, output), onEnd: (cause) => this.forget(thread, cause) },
    );
    this.threadCount++;
    this.idle.push(thread);
  }

  private finish(thread: SolverThread, output: unknown): void {
    this.charge();
    const search = this.searchOn(thread)!;
    const { name, urgency } = search.account;
    const verdict = thread.isCalledOff ? 'yielded' : ((output as { verdict?: string }).verdict ?? 'none');
    const labels = { urgency: urgency === 'background' ? urgency : name, verdict };
    this.durations.observe(labels, search.progress / SECOND);

    search.thread = undefined;
    search.progress = 0;
    this.idle.push(thread);
    if (!thread.isCalledOff) {
      this.searches.delete(search);
      search.resolve(output);
    }
    this.schedule();
  }

  private forget(thread: SolverThread, cause: unknown): void {
    this.charge();
    this.threadCount--;
    if (this.idle.includes(thread)) this.idle.splice(this.idle.indexOf(thread), 1);
    const search = this.searchOn(thread);
    if (search) this.searches.delete(search);
    search?.reject(cause);
    this.schedule();
  }

  private holders(): Search[] {
    return [...this.searches].filter(({ thread }) => thread);
  }

  private searchOn(thread: SolverThread): Search | undefined {
    return this.holders().find((search) => search.thread === thread);
  }
}
