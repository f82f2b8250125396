import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { VariantId } from '../../core/families/variants.js';
import { SiteEntity } from '../sites/site.entity.js';
import type { Survey } from './surveys.dto.js';

@Entity('surveys')
@Index('surveys_by_site', ['siteId', 'status'])
export class SurveyEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') @ForeignKey(() => SiteEntity, { name: 'surveys_site' }) siteId!: string;
  @Column('text') variant!: VariantId;
  @Column('integer') numberFrom!: number;
  @Column('integer') numberTo!: number;
  @Column('text') status!: Survey['status'];
  /** The verdicts of the parts that have ended. */
  @Column('integer') winnable!: number;
  @Column('integer') unwinnable!: number;
  @Column('integer') unknown!: number;
  @Column('timestamptz') createdAt!: Date;
}
