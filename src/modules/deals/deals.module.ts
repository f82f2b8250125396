import { Module } from '@nestjs/common';
import { JobsModule } from '../jobs/jobs.module.js';
import { AccessModule } from '../access/access.module.js';
import { DealAnalysesService } from './deal-analyses.service.js';
import { DealListService } from './deal-list.service.js';
import { DealPool } from './deal-pool.js';
import { DealRestrictions } from './deal-restrictions.js';
import { DealsController } from './deals.controller.js';
import { DealsResolver } from './deals.resolver.js';
import { DealsService } from './deals.service.js';
import { Pars } from './pars.js';
import { PoolRefills } from './pool-refills.js';
import { PrintController } from './print.controller.js';
import { PrintService } from './print.service.js';
import { UndecidedPositions } from './undecided-positions.js';

@Module({
  imports: [JobsModule, AccessModule],
  controllers: [DealsController, PrintController],
  providers: [
    PrintService,
    DealsService,
    DealListService,
    DealRestrictions,
    DealAnalysesService,
    DealPool,
    Pars,
    PoolRefills,
    UndecidedPositions,
    DealsResolver,
  ],
  exports: [DealsService, DealAnalysesService, DealRestrictions, DealPool, Pars, UndecidedPositions],
})
export class DealsModule {}
