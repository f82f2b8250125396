import type { DataSource, EntityTarget, FindOptionsWhere, ObjectLiteral } from 'typeorm';
import { type Clock, MINUTE } from './clock.js';
import { deleteInBatches } from './database/batches.js';
import { isOutage } from './database/failures.js';
import type { Log } from './log.js';

export interface Chore {
  name: string;
  /** Milliseconds from the start of one run to the start of the next. */
  every: number;
  /** A run that outlasts its period may overlap with the next, on another worker. */
  run(): Promise<unknown>;
}

interface CleanUp<Row extends ObjectLiteral = ObjectLiteral> {
  entity: EntityTarget<Row>;
  stale: (now: Date) => FindOptionsWhere<Row> | FindOptionsWhere<Row>[];
}

/** Where modules declare their recurring work, in `onModuleInit`. One worker of the installation does each run. */
export class Chores {
  private readonly chores: Chore[] = [];
  private readonly cleanUps: CleanUp[] = [];
  private readonly running = new Set<string>();

  constructor(
    private readonly db: DataSource,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    this.schedule({ name: 'clean-up', every: 30 * MINUTE, run: () => this.removeStaleRows() });
  }

  schedule(chore: Chore): void {
    this.chores.push(chore);
  }

  /** Has the `clean-up` chore delete the rows that `stale` describes. */
  cleanUp<Row extends ObjectLiteral>(entity: EntityTarget<Row>, stale: CleanUp<Row>['stale']): void {
    this.cleanUps.push({ entity, stale });
  }

  all(): readonly Chore[] {
    return this.chores;
  }

  /** Runs a chore now, in this process. */
  async run(name: string): Promise<void> {
    const chore = this.chores.find((each) => each.name === name);
    if (!chore) throw new Error(`No chore is named "${name}".`);
    await chore.run();
  }

  /** For a run that is due by the schedule. */
  async runUnlessRunning(name: string): Promise<void> {
    if (this.running.has(name)) return;
    this.running.add(name);
    try {
      await this.run(name);
    } catch (error) {
      this.log[isOutage(error) ? 'warn' : 'error']('A chore failed', error, { queue: name });
      throw error;
    } finally {
      this.running.delete(name);
    }
  }

  private async removeStaleRows(): Promise<void> {
    for (const { entity, stale } of this.cleanUps) {
      const rows = await deleteInBatches(this.db, entity, stale(this.clock.now()));
      if (rows > 0) this.log.info('Cleaned up', { table: this.db.getMetadata(entity).tableName, rows });
    }
  }
}
