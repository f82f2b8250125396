import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { GameEntity } from '../games/game.entity.js';
import type { JobStatus } from '../jobs/jobs.dto.js';
import type { Review } from '../../core/coach/review.js';
import type { HiddenCards } from '../../core/families/family.js';

export interface Findings extends Omit<Review, 'shortestWin'> {
  hiddenCards?: HiddenCards | null;
}

@Entity('reviews')
@Index('reviews_by_game', ['gameId', 'gameVersion'])
@Index('reviews_by_age', ['createdAt'])
export class ReviewEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid')
  @ForeignKey(() => GameEntity, { name: 'reviews_game', onDelete: 'CASCADE' })
  gameId!: string;
  @Column('integer') gameVersion!: number;
  /** One that the site asked for counts as no hint, so the player never sees it. */
  @Column('boolean', { default: false }) isForSite!: boolean;
  @Column('text') status!: JobStatus;
  /** Set when the job is done. */
  @Column('json', { nullable: true }) findings!: Findings | null;
  @Column('timestamptz') createdAt!: Date;
}
