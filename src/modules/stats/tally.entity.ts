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
  @Column('integer', { default: 0 }) returningPlayers!: number;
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

/** A date on which a player made a first move, in any variant. It goes when they are deleted. */
@Entity('player_days')
export class PlayerDayEntity {
  /** A hash of their id, as above. */
  @PrimaryColumn('text') playerHash!: string;
  @PrimaryColumn('text') date!: string;
}

/** Part of a site's count of players who played on `date`, and next on `nextDate`. `player-tallies.ts` says how the rows add up. */
@Entity('player_tallies')
@Index('player_tallies_by_next_date', ['siteId', 'nextDate', 'date'])
export class PlayerTallyEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') siteId!: string;
  @Column('text') date!: string;
  @Column('text') nextDate!: string;
  @Column('integer') players!: number;
  @Column('integer') returningPlayers!: number;
}
