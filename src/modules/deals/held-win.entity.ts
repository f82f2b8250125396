import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { Move } from '../../core/cards/move.js';
import { DealEntity } from './deal.entity.js';

/** A win in fewer moves than par, kept out of sight until its deal's contests have ended. */
@Entity('held_wins')
export class HeldWinEntity {
  @PrimaryColumn('text') @ForeignKey(() => DealEntity, { name: 'held_wins_deal' }) dealId!: string;
  /** Each length has a row of its own, so that winners do not queue to update one. */
  @PrimaryColumn('integer') length!: number;
  @Column('json') moves!: Move[];
}
