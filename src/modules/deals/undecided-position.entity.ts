import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Move } from '../../core/cards/move.js';
import type { State } from '../../core/families/family.js';

/** The most promising move of a position that a search could not decide. */
export interface Guess {
  state: State;
  move: Move;
}

/** A position whose last search ran out of budget. */
@Entity('undecided_positions')
export class UndecidedPositionEntity {
  @PrimaryColumn('text') position!: string;
  @Column('integer') seconds!: number;
  @Column('integer') megabytes!: number;
  @Column('json', { nullable: true }) guess!: Guess | null;
  @Column('timestamptz') searchedAt!: Date;
}
