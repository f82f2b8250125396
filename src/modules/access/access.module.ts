import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { PlayersModule } from '../players/players.module.js';
import { SitesModule } from '../sites/sites.module.js';
import { AccessGuard } from './access.guard.js';
import { Admission } from './admission.js';
import { CallersService } from './callers.service.js';
import { Idempotency } from './idempotency.js';
import { RateCounters } from './rate-counters.js';
import { RateLimiter } from './rate-limiter.js';

const SERVICES = [Admission, CallersService, Idempotency, RateLimiter];

/** Says who is calling, what they may do, how often, and whether the request is a repeat. */
@Module({
  imports: [PlayersModule, SitesModule],
  providers: [...SERVICES, RateCounters, { provide: APP_GUARD, useClass: AccessGuard }],
  exports: SERVICES,
})
export class AccessModule {}
