import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('idempotency_keys')
@Index('idempotency_keys_by_expiry', ['expiresAt'])
export class IdempotencyKeyEntity {
  /** A player's id, or a site's when one of its keys calls alone. */
  @PrimaryColumn('text') owner!: string;
  @PrimaryColumn('text') key!: string;
  @Column('text') fingerprint!: string;
  @Column('text') resourceId!: string;
  @Column('timestamptz') expiresAt!: Date;
}
