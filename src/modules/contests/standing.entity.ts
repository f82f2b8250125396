import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** Sums over ranked wins. Wins are negated so that the lower score, compared from the left, is the better. */
export type Score = [minusWins: number, assistedWins: number, rankedMoves: number, milliseconds: number];

/**
 * A player's running total in one ranking. It has no foreign key to the player: it is deleted on `PLAYER_ERASED`,
 * together with its share of the counts.
 */
@Entity('standings')
@Index('standings_by_rank', ['siteId', 'ranking', 'hidden', 'score', 'gameId'])
export class StandingEntity {
  @PrimaryColumn('uuid') playerId!: string;
  @PrimaryColumn('text') ranking!: string;
  @Column('text') siteId!: string;
  @Column('double precision', { array: true }) score!: Score;
  /** The win that began it, which orders exact ties. */
  @Column('uuid') gameId!: string;
  /** Whether its ranking is of one daily board, which has a summary. */
  @Column('boolean', { default: false }) isOfOneBoard!: boolean;
  /** While the player is banned. */
  @Column('boolean') hidden!: boolean;
}

/** The lengths of the beginnings of a score that are counted: wins, then assisted wins, then moves. */
export const COUNTED_DEPTHS = [1, 2, 3];

/**
 * What a daily board's summary reads. Besides its moves, its ranking counts the attempts that were started, with no
 * prefix, and the wins by their whole minutes and their whole seconds, with that figure as the prefix.
 */
export const DEPTHS = { started: 0, moves: 3, minutes: 4, seconds: 5 };

/**
 * How many shown standings have a score that begins with `prefix`. A rank is a sum of these, so finding one reads a
 * row for each distinct total ahead, and not for each player. Rows that differ only in `id` add up.
 */
@Entity('standing_counts')
export class StandingCountEntity {
  @PrimaryColumn('text') siteId!: string;
  @PrimaryColumn('text') ranking!: string;
  @PrimaryColumn('smallint') depth!: number;
  @PrimaryColumn('double precision', { array: true }) prefix!: number[];
  @PrimaryColumn('uuid') id!: string;
  @Column('integer') players!: number;
}
