import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { SECOND } from '../../platform/clock.js';
import { poolOf } from '../../platform/database/statements.js';
import { type ApiError, unavailable } from '../../platform/errors/api-error.js';

/** Few enough that each gets its connection long before the pool gives up on it. */
const MOST_WAITING_FOR_POOL = 50;
/** Once the first in line has waited this long, newcomers are refused at once. */
const LONG_WAIT = 2 * SECOND;
const LONGEST_WAIT = 2.5 * SECOND;
const RECHECK_MILLISECONDS = 2;
/** How long the server counts as busy after a request has found others waiting for a connection. */
const BUSY_FOR = SECOND;

interface Arrival {
  at: number;
  admit: () => void;
  refuse: (error: ApiError) => void;
}

/**
 * Holds new requests back while the database is behind with those that have begun. So a burst is smoothed, and
 * past what the server can do a request is refused before it has done anything, instead of failing half-way.
 */
@Injectable()
export class Admission {
  private readonly line: Arrival[] = [];
  /** Admitted in this turn of the event loop, and so not yet counted by the pool. */
  private justAdmitted = 0;
  private busyUntil = 0;

  constructor(private readonly db: DataSource) {}

  /** Whether work that nobody is waiting for should keep out of the way. */
  get isBusy(): boolean {
    return performance.now() < this.busyUntil;
  }

  async enter(): Promise<void> {
    if (poolOf(this.db).waitingCount > 0) this.busyUntil = performance.now() + BUSY_FOR;
    if (this.line.length === 0 && this.takeRoom()) return;
    if (this.firstHasWaited(LONG_WAIT)) throw tooBusy();
    await new Promise<void>((admit, refuse) => {
      if (this.line.push({ at: performance.now(), admit, refuse }) === 1) void this.serveLine();
    });
  }

  private async serveLine(): Promise<void> {
    while (this.line.length > 0) {
      await sleep(RECHECK_MILLISECONDS);
      while (this.line.length > 0 && this.takeRoom()) this.line.shift()!.admit();
      while (this.firstHasWaited(LONGEST_WAIT)) this.line.shift()!.refuse(tooBusy());
    }
  }

  private takeRoom(): boolean {
    if (poolOf(this.db).waitingCount + this.justAdmitted >= MOST_WAITING_FOR_POOL) return false;
    if (this.justAdmitted++ === 0) setImmediate(() => (this.justAdmitted = 0));
    return true;
  }

  private firstHasWaited(milliseconds: number): boolean {
    return this.line.length > 0 && performance.now() - this.line[0].at > milliseconds;
  }
}

function tooBusy(): ApiError {
  return unavailable('The server is too busy. Nothing was done, so try again shortly.');
}
