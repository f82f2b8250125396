import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { SiteEntity } from '../sites/site.entity.js';
import type { Player } from './players.dto.js';

@Entity('players')
@Index('players_by_external_id', ['siteId', 'externalId'], { unique: true })
@Index('players_by_username', ['siteId', 'username'], { unique: true })
export class PlayerEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') @ForeignKey(() => SiteEntity, { name: 'players_site' }) siteId!: string;
  @Column('text') kind!: Player['kind'];
  @Column('text') displayName!: string;
  @Column('text', { nullable: true }) externalId!: string | null;
  /** Case-folded. */
  @Column('text', { nullable: true }) username!: string | null;
  @Column('text', { nullable: true }) passwordHash!: string | null;
  @Column('timestamptz') createdAt!: Date;
}

@Entity('tokens')
@Index('tokens_by_player', ['playerId'])
@Index('tokens_by_expiry', ['expiresAt'])
export class TokenEntity {
  @PrimaryColumn('text') hash!: string;
  @Column('uuid')
  @ForeignKey(() => PlayerEntity, { name: 'tokens_player', onDelete: 'CASCADE' })
  playerId!: string;
  @Column('timestamptz') expiresAt!: Date;
}
