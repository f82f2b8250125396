import { Module } from '@nestjs/common';
import { PlayersModule } from '../players/players.module.js';
import { AuditTrail } from './audit-trail.js';
import { AuditController } from './audit.controller.js';
import { AuditResolver } from './audit.resolver.js';
import { AuditService } from './audit.service.js';

@Module({
  imports: [PlayersModule],
  controllers: [AuditController],
  providers: [AuditTrail, AuditService, AuditResolver],
})
export class AuditModule {}
