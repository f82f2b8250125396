import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { SiteEntity } from '../sites/site.entity.js';
import type { Player } from './players.dto.js';

@Entity('players')
@Index('players_by_external_id', ['siteId', 'externalId'], { unique: true })
@Index('players_by_username', ['siteId', 'username'], { unique: true })
@Index('players_by_kind', ['siteId', 'kind', 'createdAt', 'id'])
@Index('players_banned', ['siteId', 'kind', 'createdAt', 'id'], { where: 'banned' })
@Index('players_erased', ['id'], { where: 'erased' })
export class PlayerEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') @ForeignKey(() => SiteEntity, { name: 'players_site' }) siteId!: string;
  @Column('text') kind!: Player['kind'];
  @Column('text') displayName!: string;
  @Column('text', { nullable: true }) externalId!: string | null;
  /** Case-folded. */
  @Column('text', { nullable: true }) username!: string | null;
  @Column('text', { nullable: true }) passwordHash!: string | null;
  /** Hashes of the networks that last gave the right password, newest first. */
  @Column('text', { array: true, default: '{}' }) knownNetworks!: string[];
  @Column('timestamptz') createdAt!: Date;
  @Column('boolean', { default: false }) banned!: boolean;
  @Column('boolean', { default: false }) nameLocked!: boolean;
  /** Deleted and nameless. The row stays only until the player's games have been removed. */
  @Column('boolean', { default: false }) erased!: boolean;
}

/** One suffix of a player's folded name, for `searchNames`. */
@Entity('name_suffixes')
@Index('name_suffixes_by_site', ['siteId', 'suffix', 'playerId'])
export class NameSuffixEntity {
  @PrimaryColumn('uuid')
  @ForeignKey(() => PlayerEntity, { name: 'name_suffixes_player', onDelete: 'CASCADE' })
  playerId!: string;
  /** Ordered by code point, so that the suffixes with one start lie together. */
  @PrimaryColumn('text', { collation: 'C' }) suffix!: string;
  @Column('text') siteId!: string;
}

/** The ban and name lock of a site's user who was deleted. They pass to the member that their next sign-in creates. */
@Entity('kept_sanctions')
export class KeptSanctionEntity {
  @PrimaryColumn('text') externalIdHash!: string;
  @Column('boolean') banned!: boolean;
  @Column('boolean') nameLocked!: boolean;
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
  /** It goes on working when the guest registers, until they first log out. */
  @Column('boolean', { default: false }) issuedToGuest!: boolean;
}
