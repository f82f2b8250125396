import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** Solver work that was promised to somebody and has not ended. The queue is rebuilt from these rows. */
@Entity('solver_jobs')
@Index('solver_jobs_by_site', ['siteId'])
export class SolverJobEntity {
  /** The id of the hint or deal that the job is about. */
  @PrimaryColumn('text') id!: string;
  @Column('text') kind!: 'hint' | 'analysis';
  @Column('text') siteId!: string;
  @Column('text') requester!: string;
  @Column('json') input!: object;
  @Column('integer') priority!: number;
  @Column('integer') attempts!: number;
  @Column('timestamptz') createdAt!: Date;
}
