import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { DealEntity } from '../deals/deal.entity.js';
import type { VariantId } from '../../core/families/variants.js';
import { GameEntity } from '../games/game.entity.js';

/** A reserved deal that each member may attempt once, for a place in some rankings. */
@Entity('contests')
@Index('contests_by_deal', ['dealId'])
@Index('contests_by_layout', ['layoutMarks'], { type: 'gin' })
@Index('contests_by_challenge', ['challengeId'], { where: '"challengeId" IS NOT NULL' })
@Index('contests_by_site', ['siteId', 'variant', 'date'])
export class ContestEntity {
  @PrimaryColumn('text') id!: string;
  @Column('text') siteId!: string;
  /** With `round`, set for a round of a challenge. */
  @Column('uuid', { nullable: true }) challengeId!: string | null;
  @Column('smallint', { nullable: true }) round!: number | null;
  @Column('text') variant!: VariantId;
  @Column('text') @ForeignKey(() => DealEntity, { name: 'contests_deal' }) dealId!: string;

  /**
   * If set, a site sees the board from this date of its own calendar, and ranks the games started and won on it.
   * If not, a player sees the board by attempting it, and a win before `closesAt` is ranked.
   */
  @Column('text', { nullable: true }) date!: string | null;
  /** Whether the site chose the board of this date, and did not leave it to chance. */
  @Column('boolean', { default: false }) isScheduled!: boolean;
  /** From then on no win is ranked, and nothing is withheld. A date ends sooner, at its site's midnight. */
  @Column('timestamptz') closesAt!: Date;
  /** The names of the rankings that a ranked win counts in. With a `date`, the first is of this board alone. */
  @Column('text', { array: true }) rankings!: string[];
  @Column('boolean') hints!: boolean;

  /** False for a deal that was public already, of which nothing is withheld. */
  @Column('boolean') isSecret!: boolean;
  /** For a secret deal, what a copy of it is recognised by: see `layout-marks.ts`. */
  @Column('text', { array: true }) layoutMarks!: string[];
}

/** A player's one game of a contest. */
@Entity('attempts')
@Index('attempts_by_contest', ['contestId', 'playerId'], { unique: true })
@Index('attempts_unrankable', ['playerId'], { where: 'NOT "isRankable"' })
export class AttemptEntity {
  @PrimaryColumn('uuid')
  @ForeignKey(() => GameEntity, { name: 'attempts_game', onDelete: 'CASCADE' })
  gameId!: string;
  @Column('text')
  @ForeignKey(() => ContestEntity, { name: 'attempts_contest', onDelete: 'CASCADE' })
  contestId!: string;
  @Column('uuid') playerId!: string;
  /** False while it is a guest's, if it began after its date, or if the same user had an attempt before they were deleted. */
  @Column('boolean') isRankable!: boolean;
  /** The end of its date at its site. Null if the contest has no date. */
  @Column('timestamptz', { nullable: true }) deadline!: Date | null;
}

/** That a deleted member had attempted a contest. It is kept until the contest closes. */
@Entity('spent_attempts')
export class SpentAttemptEntity {
  @PrimaryColumn('text')
  @ForeignKey(() => ContestEntity, { name: 'spent_attempts_contest', onDelete: 'CASCADE' })
  contestId!: string;
  /** The keyed hash of their site and `externalId`. */
  @PrimaryColumn('text') userHash!: string;
}
