import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { SiteEntity } from '../sites/site.entity.js';
import type { DeliveryStatus, EventType } from './webhooks.dto.js';

@Entity('webhooks')
@Index('webhooks_by_site', ['siteId'])
export class WebhookEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') @ForeignKey(() => SiteEntity, { name: 'webhooks_site' }) siteId!: string;
  @Column('text') url!: string;
  @Column('text', { array: true }) events!: EventType[];
  /** Not hashed, because every delivery is signed with it. */
  @Column('text') secret!: string;
  /** After a rotation it signs too, for a while. */
  @Column('text', { nullable: true }) previousSecret!: string | null;
  @Column('timestamptz', { nullable: true }) previousSecretUntil!: Date | null;
  @Column('boolean') enabled!: boolean;
  @Column('timestamptz') createdAt!: Date;
}

/** One event for one webhook, written in the transaction of the change that it reports. */
@Entity('webhook_deliveries')
@Index('webhook_deliveries_by_webhook', ['webhookId', 'number'])
@Index('webhook_deliveries_by_age', ['createdAt'])
@Index('webhook_deliveries_by_player', ['playerId'], { where: '"playerId" IS NOT NULL' })
export class DeliveryEntity {
  @PrimaryColumn('uuid') id!: string;
  /** Orders the deliveries, several of which can have one time. */
  @Column({ type: 'bigint', generated: 'identity', generatedIdentity: 'ALWAYS' }) number!: string;
  /** No foreign key: a webhook is deleted at once, and its deliveries later. */
  @Column('uuid') webhookId!: string;
  @Column('text') type!: EventType | 'ping';
  /** Kept as text, so that every attempt sends the same bytes. */
  @Column('text') body!: string;
  /** Whose game is in the body. */
  @Column('uuid', { nullable: true }) playerId!: string | null;
  /** The body is about a deleted player, so it loses their `externalId` once it is delivered. */
  @Column('boolean', { default: false }) playerErased!: boolean;
  @Column('text') status!: DeliveryStatus;
  @Column('integer') attempts!: number;
  @Column('integer', { nullable: true }) responseStatus!: number | null;
  @Column('text', { nullable: true }) error!: string | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) lastAttemptAt!: Date | null;
}
