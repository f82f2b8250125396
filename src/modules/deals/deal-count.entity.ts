import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/**
 * How many stored deals in a block of numbers are alike in all that the list can filter by. Rows that differ only in
 * `id` add up. Triggers on `deals` keep them, so no writer of a deal can forget to. Counting an index
 * instead takes time in proportion to the deals, and on the embedded database every move waits for it.
 */
@Entity('deal_counts')
@Index('deal_counts_by_block', ['scale', 'block', 'variant', 'verdict', 'difficulty', 'solutionLength'])
export class DealCountEntity {
  @PrimaryColumn('uuid') id!: string;
  /** Each deal is counted once at each of `SCALES`. */
  @Column('smallint') scale!: number;
  /** The deal's number, shifted right by `scale` bits. */
  @Column('integer') block!: number;
  @Column('text') variant!: string;
  /** Where the deal has null, these have '', '' and -1, which an index can match. */
  @Column('text') verdict!: string;
  @Column('text') difficulty!: string;
  @Column('integer') solutionLength!: number;
  @Column('integer') count!: number;
}
