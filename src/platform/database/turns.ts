import { isOutage } from './failures.js';

/** Runs the database work of one key a piece at a time, so that work which is waiting holds no connection. */
export class Turns {
  private readonly last = new Map<string, Promise<unknown>>();

  isTaken(key: string): boolean {
    return this.last.has(key);
  }

  /** An outage also fails the work that is waiting, which would otherwise time out one piece after another. */
  take<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const turn = (this.last.get(key) ?? Promise.resolve()).then(work, (error) => {
      if (isOutage(error)) throw error;
      return work();
    });
    this.last.set(key, turn);
    return turn.finally(() => this.last.get(key) === turn && this.last.delete(key));
  }
}
