import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Board, Move } from '../../core/families/open/index.js';

/** The most promising move of a board that a search could not decide. */
export interface Guess {
  board: Board;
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
