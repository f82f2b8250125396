import { Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';

/** A job that has not ended. The queue holds only the ids of these rows, and is refilled from them. */
@Entity('jobs')
@Index('jobs_by_key', ['name', 'key'], { unique: true, where: 'key IS NOT NULL' })
@Index('jobs_by_group', ['name', 'group', 'id'], { where: '"group" IS NOT NULL' })
@Index('jobs_running', ['name', 'group', 'slot'], { unique: true, where: 'slot IS NOT NULL' })
@Index('jobs_of_callers', ['siteId'], { where: 'requester IS NOT NULL' })
@Index('jobs_by_time', ['runAt'])
export class JobEntity {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' }) id!: string;
  @Column('text') name!: string;
  @Column('text', { nullable: true }) key!: string | null;
  @Column('text', { nullable: true }) group!: string | null;
  @Column('json') payload!: object;

  /** Whose share of the solver it uses. Only a caller's job has an address and a requester. */
  @Column('text', { nullable: true }) siteId!: string | null;
  @Column('text', { nullable: true }) address!: string | null;
  @Column('text', { nullable: true }) requester!: string | null;

  /** Null for as soon as possible. */
  @Column('timestamptz', { nullable: true }) runAt!: Date | null;
  @Column('integer', { default: 0 }) attempts!: number;
  /** Set while it runs: which of its group's `atOnce` places it holds. The unique index enforces that limit. */
  @Column('integer', { nullable: true }) slot!: number | null;
  /** A running job's worker keeps moving this on. Once it has passed, the worker is taken to be dead. */
  @Column('timestamptz', { nullable: true }) leasedUntil!: Date | null;
  @Column('timestamptz', { default: () => 'now()' }) createdAt!: Date;
}
