import type { DataSource, EntityTarget, FindOptionsWhere, ObjectLiteral } from 'typeorm';
import { type Clock, MINUTE } from './clock.js';
import type { Log } from './log.js';

export interface Chore {
  name: string;
  /** Milliseconds from the end of one run to the start of the next. */
  every: number;
  run(): Promise<unknown>;
}

interface CleanUp<Row extends ObjectLiteral = ObjectLiteral> {
  entity: EntityTarget<Row>;
  stale(now: Date): FindOptionsWhere<Row> | FindOptionsWhere<Row>[];
}

const BATCH_ROWS = 1000;

/** Where modules declare their recurring work, in `onModuleInit`. One worker of the installation does each run. */
export class Chores {
  private readonly chores: Chore[] = [];
  private readonly cleanUps: CleanUp[] = [];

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

  private async removeStaleRows(): Promise<void> {
    for (const cleanUp of this.cleanUps) {
      let rows = 0;
      for (let deleted = BATCH_ROWS; deleted === BATCH_ROWS; rows += deleted)
        deleted = await this.removeBatch(cleanUp);
      if (rows > 0)
        this.log.info('Cleaned up', { table: this.db.getMetadata(cleanUp.entity).tableName, rows });
    }
  }

  /** Small, and passing over locked rows, so that no request waits long for it. `ctid` suits any primary key. */
  private async removeBatch(cleanUp: CleanUp): Promise<number> {
    const batch = this.db
      .createQueryBuilder(cleanUp.entity, 'stale')
      .select('ctid')
      .where(cleanUp.stale(this.clock.now()))
      .limit(BATCH_ROWS)
      .setLock('pessimistic_write')
      .setOnLocked('skip_locked');
    const { affected } = await this.db
      .createQueryBuilder()
      .delete()
      .from(cleanUp.entity)
      .where(`ctid = ANY (ARRAY(${batch.getQuery()}))`, batch.getParameters())
      .execute();
    return affected ?? 0;
  }
}
