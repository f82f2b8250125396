import { Module } from '@nestjs/common';
import { AnalysisModule } from '../analysis/analysis.module.js';
import { AccessModule } from '../access/access.module.js';
import { DealAnalysesService } from './deal-analyses.service.js';
import { DealPool } from './deal-pool.js';
import { DealsController } from './deals.controller.js';
import { DealsResolver } from './deals.resolver.js';
import { DealsService } from './deals.service.js';

@Module({
  imports: [AnalysisModule, AccessModule],
  controllers: [DealsController],
  providers: [DealsService, DealAnalysesService, DealPool, DealsResolver],
  exports: [DealsService, DealPool],
})
export class DealsModule {}
