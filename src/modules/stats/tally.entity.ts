import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { VariantId } from '../../core/families/variants.js';

/** Part of a site's totals for a date and variant. The rows that share those add up. */
@Entity('site_tallies')
@Index('site_tallies_by_date', ['siteId', 'date', 'variant'])
export class SiteTallyEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') siteId!: string;
  @Column('text') date!: string;
  @Column('text') variant!: VariantId;
  @Column('integer') players!: number;
  @Column('integer') played!: number;
  @Column('integer') won!: number;
  @Column('integer') hints!: number;
  @Column('integer') dailyPlayed!: number;
  @Column('integer') dailyWon!: number;
}

/** Who is in a recent tally's `players`, so that their next game does not count them again. */
@Entity('counted_players')
@Index('counted_players_by_date', ['date'])
export class CountedPlayerEntity {
  /** A hash of their id, so that the row can outlast them: a move may land while they are being deleted. */
  @PrimaryColumn('text') playerHash!: string;
  @PrimaryColumn('text') date!: string;
  @PrimaryColumn('text') variant!: VariantId;
}
