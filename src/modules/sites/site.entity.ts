import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Scope } from './restricted-keys.dto.js';

@Entity('sites')
@Index('sites_by_publishable_key', ['publishableKey'], { unique: true })
@Index('sites_by_secret_key', ['secretKeyHash'], { unique: true })
export class SiteEntity {
  @PrimaryColumn('text') id!: string;
  @Column('text') name!: string;
  @Column('text', { array: true }) origins!: string[];
  @Column('text') timeZone!: string;
  @Column('boolean') registration!: boolean;
  @Column('boolean', { default: true }) selfService!: boolean;
  @Column('boolean', { default: false }) guestDaily!: boolean;
  /** Refused in the names that players choose. */
  @Column('text', { array: true, default: '{}', select: false }) blockedWords!: string[];
  /** For `hashExternalId`. It is never shown and never rotated. */
  @Column('text', { select: false }) hashKey!: string;
  /** The default site has no keys until they are rotated into being. */
  @Column('text', { nullable: true }) publishableKey!: string | null;
  @Column('text', { nullable: true }) secretKeyHash!: string | null;
  @Column('timestamptz') createdAt!: Date;
}

/** A key that was rotated with a grace period. */
@Entity('retired_keys')
export class RetiredKeyEntity {
  @PrimaryColumn('text') hash!: string;
  @Column('text') @ForeignKey(() => SiteEntity, { name: 'retired_keys_site' }) siteId!: string;
  @Column('text') kind!: 'publishable' | 'secret';
  @Column('timestamptz') expiresAt!: Date;
}

@Entity('restricted_keys')
@Index('restricted_keys_by_hash', ['hash'], { unique: true })
@Index('restricted_keys_by_site', ['siteId'])
export class RestrictedKeyEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') @ForeignKey(() => SiteEntity, { name: 'restricted_keys_site' }) siteId!: string;
  @Column('text') name!: string;
  @Column('text', { array: true }) scopes!: Scope[];
  @Column('text', { select: false }) hash!: string;
  @Column('timestamptz') createdAt!: Date;
}
