import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Its table is UNLOGGED: counters are written on every request and nobody misses them after a crash. */
@Entity('rate_counters')
export class RateCounterEntity {
  @PrimaryColumn('text') key!: string;
  @Column('integer') count!: number;
  @Column('timestamptz') resetsAt!: Date;
}
