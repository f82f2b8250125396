import { Module } from '@nestjs/common';
import { AnalysisModule } from '../analysis/analysis.module.js';
import { AccessModule } from '../access/access.module.js';
import { HintsController } from './hints.controller.js';
import { HintsProcessor } from './hints.processor.js';
import { HintsResolver } from './hints.resolver.js';
import { HintsService } from './hints.service.js';

@Module({
  imports: [AnalysisModule, AccessModule],
  controllers: [HintsController],
  providers: [HintsService, HintsProcessor, HintsResolver],
})
export class HintsModule {}
