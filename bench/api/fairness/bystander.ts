import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { addDays, utcDate } from '../../../src/modules/sites/calendar.js';
import { restMove } from '../measure.js';
import type { Call } from '../rig.js';
import type { Seat, Visitor } from './visitor.js';

const MOVES = 120;
const MOVE_INTERVAL = 25;
/** Three kinds, twice over, stay under a player's rate of solver work. */
const SEARCHES = 15;
const SEARCH_INTERVAL = 80;
/** A kind of request is sampled no further after this long, so that a stalled server still ends the run. */
const SAMPLING_LIMIT = 15_000;
const EASY_VARIANT = 'citadel';

export type Times = Record<'move' | 'hint' | 'deal' | 'archiveDay', number[]>;

/** An ordinary player, who asks only for what is quick on a quiet server. */
export class Bystander {
  private searches = 0;

  private constructor(
    private readonly visitor: Visitor,
    private readonly seat: Seat,
    private readonly sql: pg.Pool,
  ) {}

  static async join(visitor: Visitor, sql: pg.Pool): Promise<Bystander> {
    const seat = await visitor.game(await visitor.guest());
    // A warm-up, without which the quiet times would be too slow.
    for (let move = 0; move < 2 * MOVES; move++) await visitor.send(restMove(seat));
    return new Bystander(visitor, seat, sql);
  }

  async measure(): Promise<Times> {
    return {
      move: await this.moves(),
      hint: await this.sample((number) => this.hint(number)),
      archiveDay: await this.sample(async (number) => this.archiveDay(number)),
      deal: await this.sample(() => this.unstockedDeal()),
    };
  }

  /** Moves are due at a fixed rate. One that is late is timed from when it was due, so a stall counts in full. */
  private async moves(): Promise<number[]> {
    const times: number[] = [];
    const start = performance.now();
    while (times.length < MOVES && performance.now() - start < SAMPLING_LIMIT) {
      const early = start + times.length * MOVE_INTERVAL - performance.now();
      if (early > 0) await sleep(early);
      const headers = { ...this.seat.headers, 'idempotency-key': randomUUID() };
      const { milliseconds } = await this.visitor.send(restMove({ ...this.seat, headers }));
      times.push(milliseconds + Math.max(0, -early));
    }
    return times;
  }

  private async sample(prepare: (number: number) => Promise<Call>): Promise<number[]> {
    const times: number[] = [];
    const start = performance.now();
    while (times.length < SEARCHES && performance.now() - start < SAMPLING_LIMIT) {
      const call = await prepare(++this.searches);
      times.push((await this.visitor.send({ ...call, headers: this.seat.headers })).milliseconds);
      await sleep(SEARCH_INTERVAL);
    }
    return times;
  }

  private async hint(number: number): Promise<Call> {
    const { id } = await this.visitor.game(this.seat.headers, EASY_VARIANT, number);
    return { method: 'POST', path: `/v1/games/${id}/hints?wait=25` };
  }

  private archiveDay(daysAgo: number): Call {
    return { path: `/v1/daily/${EASY_VARIANT}?date=${addDays(utcDate(Date.now()), -1 - daysAgo)}` };
  }

  /** Asking for a variant starts stocking it, so the stock is taken away before each request. */
  private async unstockedDeal(): Promise<Call> {
    await this.sql.query('UPDATE deals SET pooled = false WHERE pooled AND variant = $1', [EASY_VARIANT]);
    return { method: 'POST', path: '/v1/deals', body: { variant: EASY_VARIANT, winnable: true } };
  }
}
