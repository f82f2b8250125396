import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { SiteEntity } from '../sites/site.entity.js';
import type { Challenge } from './challenges.dto.js';

/** Its rounds are the contests that have its id. */
@Entity('challenges')
@Index('challenges_by_site', ['siteId', 'startsAt', 'id'])
@Index('challenges_to_announce', ['endsAt'], { where: 'NOT "isEndAnnounced"' })
export class ChallengeEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') @ForeignKey(() => SiteEntity, { name: 'challenges_site' }) siteId!: string;
  @Column('text') name!: string;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('timestamptz') startsAt!: Date;
  @Column('timestamptz') endsAt!: Date;
  @Column('boolean') hints!: boolean;
  @Column('text') entry!: Challenge['entry'];
  @Column('boolean') isEndAnnounced!: boolean;
  /** Nobody sees it any more. The row stays only until its rounds and entrants have been cleared away. */
  @Column('boolean', { default: false }) isDeleted!: boolean;
}

/** An invitation. It may be older than the user's player, and outlasts it. */
@Entity('entrants')
export class EntrantEntity {
  @PrimaryColumn('uuid')
  @ForeignKey(() => ChallengeEntity, { name: 'entrants_challenge', onDelete: 'CASCADE' })
  challengeId!: string;
  /** The keyed hash of the site and `externalId`, so that deleting a member leaves no trace of their id. */
  @PrimaryColumn('text') userHash!: string;
}
