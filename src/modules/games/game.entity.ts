import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { DealEntity } from '../deals/deal.entity.js';
import { type Signal, SIGNALS } from '../../core/fair-play/signals.js';
import type { State } from '../../core/families/family.js';
import type { VariantId } from '../../core/families/variants.js';
import type { Difficulty } from '../../core/search/verdict.js';
import { PlayerEntity } from '../players/player.entity.js';
import type { GameStatus } from './games.dto.js';

/** Each has an index of its own, so that a rare signal is found at once among many wins that have another. */
export function hasSignalSql(signal: Signal | 'any'): string {
  return signal === 'any' ? `signals <> '{}'` : `signals @> '{${signal}}'`;
}

const SignalIndexes = (): ClassDecorator => (entity) => {
  for (const signal of [...SIGNALS, 'any'] as const)
    Index(`games_with_${signal}`, ['siteId', 'startedAt', 'id'], { where: hasSignalSql(signal) })(entity);
};

/** A game is its deal plus its move log. The state is kept here too, so that a move never reads the log. */
@Entity('games')
@Index('games_by_player', ['playerId', 'startedAt', 'id'])
@Index('games_by_site', ['siteId', 'startedAt', 'id'])
@Index('games_by_finish', ['siteId', 'finishedAt'], { where: '"finishedAt" IS NOT NULL' })
@Index('games_by_daily', ['dailyDate', 'siteId', 'playerId'], { where: '"dailyDate" IS NOT NULL' })
@Index('games_by_challenge', ['challengeId', 'playerId'], { where: '"challengeId" IS NOT NULL' })
@SignalIndexes()
export class GameEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') siteId!: string;
  @Column('uuid')
  @ForeignKey(() => PlayerEntity, { name: 'games_player', onDelete: 'CASCADE' })
  playerId!: string;

  @Column('text') @ForeignKey(() => DealEntity, { name: 'games_deal' }) dealId!: string;
  @Column('text') variant!: VariantId;
  @Column('integer', { nullable: true }) dealNumber!: number | null;
  @Column('text', { nullable: true }) difficulty!: Difficulty | null;
  /** The deal's when the game began, and then when it was won. */
  @Column('integer', { nullable: true }) par!: number | null;
  @Column('smallint', { nullable: true }) puzzle!: number | null;

  @Column('integer') version!: number;
  @Column('text') status!: GameStatus;
  @Column('json') state!: State;
  /** Packed, as the log is. */
  @Column('bytea') lastMoves!: Buffer;
  /** The player's own moves on the current line. */
  @Column('integer') moveCount!: number;
  /** The log's entries on the current line. Past them lie the moves to redo. */
  @Column('integer') lineLength!: number;
  /** How many of those entries are revealed cards, and not moves. */
  @Column('integer', { default: 0 }) revealedCount!: number;
  /** The log is this many entries of the archive, then `recentMoves`: see `move-log.ts`. */
  @Column('integer') archivedLength!: number;
  @Column('bytea') recentMoves!: Buffer;
  /** Null outside a contest, and in a game that began before 0.3.0. */
  @Column('bytea', { nullable: true }) recentTimes!: Buffer | null;
  @Column('integer') undoCount!: number;
  @Column('integer') hintCount!: number;
  /** It took a hint, or it is a `too_fast` win that its site has not reinstated. */
  @Column('boolean') assisted!: boolean;
  @Column('boolean') autoplay!: boolean;
  @Column('boolean') autoComplete!: boolean;
  @Column('boolean', { default: false }) autoHome!: boolean;
  @Column('boolean', { default: false }) voided!: boolean;
  /** Set once the game is where auto complete could take over. */
  @Column('integer', { nullable: true }) rankedMoves!: number | null;

  @Column('timestamptz') startedAt!: Date;
  @Column('timestamptz') updatedAt!: Date;
  @Column('timestamptz', { nullable: true }) finishedAt!: Date | null;
  @Column('double precision', { nullable: true }) milliseconds!: number | null;

  /** An attempt at a contest has either this, or the next two. They stay if the contest is deleted. */
  @Column('text', { nullable: true }) dailyDate!: string | null;
  @Column('uuid', { nullable: true }) challengeId!: string | null;
  @Column('smallint', { nullable: true }) round!: number | null;
  /** Whether its contest accepted the win. Voiding and bans leave this as it is. */
  @Column('boolean') ranked!: boolean;
  /** Set with `ranked`. */
  @Column('text', { array: true, nullable: true }) signals!: Signal[] | null;

  /** A site's try of a board. No event is emitted for it, so nothing counts it. */
  @Column('boolean', { default: false }) trial!: boolean;

  /** Whether anybody ever subscribed. NOTIFY makes commits take turns, so the other games skip it. */
  @Column('boolean') watched!: boolean;
}

/** The beginning of a long game's log. */
@Entity('game_archives')
export class GameArchiveEntity {
  @PrimaryColumn('uuid')
  @ForeignKey(() => GameEntity, { name: 'game_archives_game', onDelete: 'CASCADE' })
  gameId!: string;
  @Column('bytea') archivedMoves!: Buffer;
  @Column('bytea', { nullable: true }) archivedTimes!: Buffer | null;
}
