import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { JobStatus } from '../jobs/jobs.dto.js';
import type { KnownLine } from '../../core/coach/known-line.js';
import type { Move } from '../../core/cards/move.js';
import type { Explanation } from '../../core/messages/index.js';
import type { Verdict } from '../../core/search/verdict.js';
import { GameEntity } from '../games/game.entity.js';

@Entity('hints')
@Index('hints_by_game', ['gameId', 'gameVersion'])
@Index('hints_by_age', ['createdAt'])
export class HintEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => GameEntity, { name: 'hints_game', onDelete: 'CASCADE' }) gameId!: string;
  @Column('integer') gameVersion!: number;
  @Column('text') status!: JobStatus;
  @Column('text', { nullable: true }) verdict!: Verdict | null;
  @Column('json', { nullable: true }) move!: Move | null;
  @Column('integer', { nullable: true }) movesLeft!: number | null;
  @Column('integer', { nullable: true }) undoSteps!: number | null;
  /** Worded when it is read, in the reader's language. */
  @Column('json', { nullable: true }) reasoning!: Explanation | null;
  @Column('timestamptz') createdAt!: Date;
}

/** The line that a game's hints are following. Keeping to one line is what stops them going in circles. */
@Entity('followed_lines')
export class FollowedLineEntity {
  @PrimaryColumn('uuid')
  @ForeignKey(() => GameEntity, { name: 'followed_lines_game', onDelete: 'CASCADE' })
  gameId!: string;
  /** A slow answer about an older version must not replace the line. */
  @Column('integer') gameVersion!: number;
  @Column('json') line!: KnownLine;
}

/** What `hintCount` counts. These outlive the hints themselves. */
@Entity('hinted_positions')
export class HintedPositionEntity {
  @PrimaryColumn('uuid')
  @ForeignKey(() => GameEntity, { name: 'hinted_positions_game', onDelete: 'CASCADE' })
  gameId!: string;
  @PrimaryColumn('text') positionHash!: string;
}
