import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { DealsModule } from '../deals/deals.module.js';
import { JobsModule } from '../jobs/jobs.module.js';
import { SitesModule } from '../sites/sites.module.js';
import { SurveyParts } from './survey-parts.js';
import { SurveysController } from './surveys.controller.js';
import { SurveysResolver } from './surveys.resolver.js';
import { SurveysService } from './surveys.service.js';

@Module({
  imports: [SitesModule, AccessModule, JobsModule, DealsModule],
  controllers: [SurveysController],
  providers: [SurveysService, SurveyParts, SurveysResolver],
})
export class SurveysModule {}
