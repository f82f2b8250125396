import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_PIPE } from '@nestjs/core';
import { RequestValidationPipe } from '../platform/api/validation.pipe.js';
import type { Platform } from '../platform/platform.module.js';
import { WebModule } from '../modules/web/web.module.js';
import { FeaturesModule } from './features.module.js';
import { graphqlModule } from './graphql/driver.js';
import { ProblemFilter } from './http/problem.filter.js';

@Module({
  providers: [
    { provide: APP_FILTER, useClass: ProblemFilter },
    { provide: APP_PIPE, useValue: new RequestValidationPipe() },
  ],
})
export class ApiModule {
  static on(platform: Platform): DynamicModule {
    return { module: ApiModule, imports: [FeaturesModule.on(platform), WebModule, graphqlModule()] };
  }
}
