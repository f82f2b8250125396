import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Its table is UNLOGGED: counters are written all the time, and losing them in a crash does no harm. */
@Entity('rate_counters')
export class RateCounterEntity {
  @PrimaryColumn('text') key!: string;
  @Column('integer') count!: number;
  @Column('timestamptz') resetsAt!: Date;
}
