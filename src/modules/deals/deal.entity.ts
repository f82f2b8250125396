import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { JobStatus } from '../jobs/jobs.dto.js';
import type { Move } from '../../core/cards/move.js';
import type { State } from '../../core/families/family.js';
import type { VariantId } from '../../core/families/variants.js';
import type { Difficulty, Verdict } from '../../core/search/verdict.js';

@Entity('deals')
@Index('deals_by_number', ['variant', 'number'], { where: 'number IS NOT NULL' })
@Index('deals_by_verdict', ['verdict', 'variant', 'number'], { where: 'verdict IS NOT NULL' })
@Index('deals_by_difficulty', ['difficulty', 'variant', 'number'], { where: 'difficulty IS NOT NULL' })
@Index('deals_by_length', ['variant', 'solutionLength', 'difficulty', 'number'], {
  where: 'number IS NOT NULL AND "solutionLength" IS NOT NULL',
})
@Index('deals_in_pool', ['variant', 'difficulty'], { where: 'pooled' })
export class DealEntity {
  /** A hash of the variant and the layout. Random for a secret shuffle that hides cards. */
  @PrimaryColumn('text') id!: string;
  @Column('text') variant!: VariantId;
  @Column('integer', { nullable: true }) number!: number | null;
  @Column('json') state!: State;
  /** Set for a secret shuffle that was dealt to one site, and does not exist for the others. */
  @Column('text', { nullable: true }) siteId!: string | null;
  /** Proved, graded and not yet handed out. With no number, it does not exist for anybody until then. */
  @Column('boolean', { default: false }) pooled!: boolean;
  /** Set for a puzzle: the moves that its shortest win takes. */
  @Column('smallint', { nullable: true }) puzzle!: number | null;

  @Column('text', { nullable: true }) analysisStatus!: JobStatus | null;
  @Column('text', { nullable: true }) verdict!: Verdict | null;
  @Column('text', { nullable: true }) difficulty!: Difficulty | null;
  @Column('integer', { nullable: true }) solutionLength!: number | null;
  @Column('json', { nullable: true, select: false }) solution!: Move[] | null;
  /** Once `solution` has been replaced: the quick line, which anybody can get from the solver. */
  @Column('json', { nullable: true, select: false }) firstSolution!: Move[] | null;
  /** Whether the solution has had the deep search. Surveys and the pool store a quick line. */
  @Column('boolean', { default: false }) isDeepened!: boolean;
  @Column('boolean', { default: false }) isShortest!: boolean;
}
