import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { KnownLine } from '../../core/coach/known-line.js';

/** A position that the solver decided. */
@Entity('proofs')
@Index('proofs_by_age', ['createdAt'])
export class ProofEntity {
  /** From `keyOfPosition`: the position itself, not a hash of it. */
  @PrimaryColumn('text') position!: string;
  /** Null if the position is lost. */
  @Column('json', { nullable: true }) line!: KnownLine | null;
  @Column('timestamptz') createdAt!: Date;
}
