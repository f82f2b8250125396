import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager, LessThan, Not } from 'typeorm';
import type { Caller } from '../access/caller.js';
import { Idempotency } from '../access/idempotency.js';
import { isUuid } from '../../platform/api/shape.js';
import { Chores } from '../../platform/chores.js';
import { Clock, DAY } from '../../platform/clock.js';
import { ApiError, invalidRequest, notFound } from '../../platform/errors/api-error.js';
import { SitesService } from '../sites/sites.service.js';
import { SURVEY_LIMITS } from './limits.js';
import { SurveyEntity } from './survey.entity.js';
import { SurveyParts, UNFINISHED } from './survey-parts.js';
import { sizeOf, type Survey, type SurveyInput, toSurvey } from './surveys.dto.js';

const SURVEY_LIFETIME = 30 * DAY;

const UNBEGUN = { status: 'queued', winnable: 0, unwinnable: 0, unknown: 0 } as const;

@Injectable()
export class SurveysService implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly parts: SurveyParts,
    private readonly sites: SitesService,
    private readonly idempotency: Idempotency,
    private readonly chores: Chores,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.chores.cleanUp(SurveyEntity, () => ({
      status: Not(UNFINISHED.status),
      createdAt: LessThan(this.clock.after(-SURVEY_LIFETIME)),
    }));
  }

  create(caller: Caller, input: SurveyInput): Promise<Survey> {
    const size = sizeOf(input);
    if (size < 1) throw invalidRequest('numberTo', 'Expected a number that is not below numberFrom');
    if (size > SURVEY_LIMITS.dealsPerSurvey)
      throw invalidRequest(
        'numberTo',
        `A survey has at most ${SURVEY_LIMITS.dealsPerSurvey} deals, and this range has ${size}`,
      );
    return this.idempotency.once(caller, {
      request: ['createSurvey', input],
      act: (commit) => commit((tx) => this.start(tx, caller.site.id, input)),
      reread: (id) => this.get(caller, id),
    });
  }

  async get({ site }: Caller, id: string): Promise<Survey> {
    return toSurvey(await findSurvey(this.db.manager, site.id, id));
  }

  /** A survey that has ended stays as it is. */
  cancel(caller: Caller, id: string): Promise<void> {
    const callOff = async (tx: EntityManager): Promise<SurveyEntity> => {
      const survey = await findSurvey(tx, caller.site.id, id);
      // The jobs come first, so that locks are taken in the order that their workers take them.
      await this.parts.cancelAll(tx, survey);
      await tx.update(SurveyEntity, { id, ...UNFINISHED }, { status: 'cancelled' });
      return survey;
    };
    return this.idempotency.once(caller, {
      request: ['cancelSurvey', id],
      act: (commit) => commit(callOff).then(() => {}),
      reread: async () => {},
    });
  }

  private async start(tx: EntityManager, siteId: string, input: SurveyInput): Promise<Survey> {
    await this.sites.lock(tx, siteId);
    const unfinished = await tx.findBy(SurveyEntity, { siteId, ...UNFINISHED });
    if (unfinished.length >= SURVEY_LIMITS.surveysPerSite) {
      const ids = unfinished.map(({ id }) => id).join(', ');
      throw new ApiError(
        'LIMIT_REACHED',
        `This site has ${unfinished.length} unfinished surveys. Wait for one, or cancel it: ${ids}.`,
      );
    }
    const survey = { id: randomUUID(), siteId, ...input, ...UNBEGUN, createdAt: this.clock.now() };
    await tx.insert(SurveyEntity, survey);
    await this.parts.addAll(tx, survey);
    return toSurvey(survey);
  }
}

async function findSurvey(tx: EntityManager, siteId: string, id: string): Promise<SurveyEntity> {
  const survey = isUuid(id) && (await tx.findOneBy(SurveyEntity, { id, siteId }));
  if (!survey) throw notFound('survey');
  return survey;
}
