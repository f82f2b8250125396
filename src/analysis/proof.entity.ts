import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { type Board, positionKey, type VariantId } from '../engine/index.js';
import type { KnownLine } from './known-line.js';

/** A position that the solver decided. `unknown` is never stored. */
@Entity('proofs')
@Index('proofs_by_age', ['createdAt'])
export class ProofEntity {
  /** The variant and the whole position, not a hash of them. */
  @PrimaryColumn('text') position!: string;
  /** Null if the position is lost. */
  @Column('json', { nullable: true }) line!: KnownLine | null;
  @Column('timestamptz') createdAt!: Date;
}

export function proofKey(variant: VariantId, board: Board): string {
  return `${variant} ${positionKey(board)}`;
}
