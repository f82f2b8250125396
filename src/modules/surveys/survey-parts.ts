import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager, In } from 'typeorm';
import { z } from 'zod';
import { VariantId } from '../variants/variants.dto.js';
import { DealAnalysesService } from '../deals/deal-analyses.service.js';
import { defineJob, type Outcome, type RunningJob } from '../jobs/job.js';
import { Jobs } from '../jobs/jobs.js';
import type { Verdict } from '../../core/search/verdict.js';
import { SurveyEntity } from './survey.entity.js';
import { sizeOf } from './surveys.dto.js';

const Part = z.object({ surveyId: z.string(), variant: VariantId, numberFrom: z.int(), numberTo: z.int() });
type Part = z.infer<typeof Part>;

// A survey may run for hours, so it gets more attempts than most: each killed worker uses one.
const SURVEY_JOB = defineJob({
  name: 'survey',
  payload: Part,
  urgency: 'background',
  retryDelays: [0, 0, 0, 0],
});

/** Enough parts for every worker to have some, and each short enough to make way for other background jobs soon. */
const FEWEST_PARTS = 100;
const LARGEST_PART = 50;

export const UNFINISHED = { status: In(['queued', 'running']) };

/** A survey runs as many small jobs. Each deal is stored once it is analysed, so a part that is run again skips it. */
@Injectable()
export class SurveyParts implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly jobs: Jobs,
    private readonly analyses: DealAnalysesService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(SURVEY_JOB, {
      run: (part, job) => this.analyse(part, job),
      onStatus: async (tx, { surveyId: id }, status) =>
        status !== 'queued' && tx.update(SurveyEntity, { id, ...UNFINISHED }, { status }),
    });
  }

  addAll(tx: EntityManager, survey: SurveyEntity): Promise<void> {
    return this.jobs.addAll(tx, SURVEY_JOB, partsOf(survey), { siteId: survey.siteId, keyOf });
  }

  cancelAll(tx: EntityManager, survey: SurveyEntity): Promise<void> {
    return this.jobs.cancel(tx, SURVEY_JOB, ...partsOf(survey).map(keyOf));
  }

  private async analyse(
    { surveyId: id, variant, numberFrom, numberTo }: Part,
    job: RunningJob,
  ): Promise<Outcome | void> {
    const found = { winnable: 0, unwinnable: 0, unknown: 0 };
    for (let number = numberFrom; number <= numberTo; number++) {
      if (!(await this.db.manager.existsBy(SurveyEntity, { id, ...UNFINISHED }))) return;
      found[await this.analyses.analyseNumber(variant, number, job)]++;
    }
    return (tx) => addVerdicts(tx, id, found);
  }
}

function partsOf(survey: SurveyEntity): Part[] {
  const size = Math.min(LARGEST_PART, Math.ceil(sizeOf(survey) / FEWEST_PARTS));
  return Array.from({ length: Math.ceil(sizeOf(survey) / size) }, (_, index) => {
    const numberFrom = survey.numberFrom + index * size;
    const numberTo = Math.min(numberFrom + size - 1, survey.numberTo);
    return { surveyId: survey.id, variant: survey.variant, numberFrom, numberTo };
  });
}

function keyOf({ surveyId, numberFrom }: Part): string {
  return `${surveyId} ${numberFrom}`;
}

async function addVerdicts(tx: EntityManager, id: string, found: Record<Verdict, number>): Promise<void> {
  const survey = await tx.findOne(SurveyEntity, {
    where: { id, ...UNFINISHED },
    lock: { mode: 'pessimistic_write' },
  });
  if (!survey) return;
  const winnable = survey.winnable + found.winnable;
  const unwinnable = survey.unwinnable + found.unwinnable;
  const unknown = survey.unknown + found.unknown;
  const status = winnable + unwinnable + unknown === sizeOf(survey) ? 'done' : 'running';
  await tx.update(SurveyEntity, { id }, { winnable, unwinnable, unknown, status });
}
