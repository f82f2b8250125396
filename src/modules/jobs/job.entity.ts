import { Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';

/** The outbox: a job that has not ended. It commits with its change, and restores a queue that has lost it. */
@Entity('jobs')
@Index('jobs_by_key', ['name', 'key'], { unique: true, where: 'key IS NOT NULL' })
@Index('jobs_by_slot', ['name', 'group', 'slot'], { unique: true, where: '"group" IS NOT NULL' })
@Index('jobs_parked', ['name', 'group', 'createdAt'], { where: '"checkAt" IS NULL' })
@Index('jobs_to_check', ['checkAt'], { where: '"checkAt" IS NOT NULL' })
@Index('jobs_of_callers', ['siteId'], { where: 'requester IS NOT NULL' })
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

  /** Set while it runs, from 1 to `atOnce`. BullMQ has no limit for a group, so the unique index enforces one. */
  @Column('integer', { nullable: true }) slot!: number | null;
  /** When to make sure that the queue still has it. Null while it is parked, which is waiting for a slot. */
  @Column('timestamptz', { nullable: true, default: () => 'now()' }) checkAt!: Date | null;
  @Column('timestamptz', { default: () => 'now()' }) createdAt!: Date;
}
