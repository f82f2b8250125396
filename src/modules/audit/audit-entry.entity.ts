import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { SiteEntity } from '../sites/site.entity.js';

@Entity('audit_entries')
@Index('audit_entries_by_site', ['siteId', 'id'])
@Index('audit_entries_by_player', ['playerId', 'id'], { where: '"playerId" IS NOT NULL' })
@Index('audit_entries_by_age', ['at'])
export class AuditEntryEntity {
  /** Orders the entries. */
  @PrimaryGeneratedColumn('identity', { type: 'bigint', generatedIdentity: 'ALWAYS' }) id!: string;
  @Column('text') @ForeignKey(() => SiteEntity, { name: 'audit_entries_site' }) siteId!: string;
  @Column('timestamptz') at!: Date;
  @Column('text') actor!: string;
  @Column('uuid', { nullable: true }) keyId!: string | null;
  @Column('text') action!: string;
  @Column('text', { nullable: true }) target!: string | null;
  @Column('text', { nullable: true }) targetName!: string | null;
  @Column('text', { nullable: true }) formerName!: string | null;
  @Column('uuid', { nullable: true }) playerId!: string | null;
  @Column('text', { nullable: true }) detail!: string | null;
  @Column('text', { nullable: true }) reason!: string | null;
}
