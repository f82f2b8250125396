import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('sites')
@Index('sites_by_publishable_key', ['publishableKey'], { unique: true })
@Index('sites_by_secret_key', ['secretKeyHash'], { unique: true })
export class SiteEntity {
  @PrimaryColumn('text') id!: string;
  @Column('text') name!: string;
  @Column('text', { array: true }) origins!: string[];
  @Column('text') timeZone!: string;
  @Column('boolean') registration!: boolean;
  /** The default site has no keys until they are rotated into being. */
  @Column('text', { nullable: true }) publishableKey!: string | null;
  @Column('text', { nullable: true }) secretKeyHash!: string | null;
  @Column('timestamptz') createdAt!: Date;
}
