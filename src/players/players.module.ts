import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { SitesModule } from '../sites/sites.module.js';
import { CallerGuard } from './caller.guard.js';
import { CallersService } from './callers.service.js';
import { Idempotency } from './idempotency.js';
import { RateLimiter } from './rate-limiter.js';
import { TokensService } from './tokens.service.js';

const SERVICES = [CallersService, Idempotency, RateLimiter, TokensService];

/** Says who is calling, how often they may, and whether they have said this before. */
@Module({
  imports: [SitesModule],
  providers: [...SERVICES, { provide: APP_GUARD, useClass: CallerGuard }],
  exports: SERVICES,
})
export class PlayersModule {}
