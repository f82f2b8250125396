import { ApolloDriver } from '@nestjs/apollo';
import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_PIPE } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { RequestValidationPipe } from '../platform/api/validation.pipe.js';
import { Log } from '../platform/log.js';
import type { Platform } from '../platform/platform.module.js';
import { SETTINGS } from '../platform/settings.js';
import { CallersService } from '../modules/access/callers.service.js';
import { AccessModule } from '../modules/access/access.module.js';
import { WebModule } from '../modules/web/web.module.js';
import { FeaturesModule } from './features.module.js';
import { graphqlOptions } from './graphql/options.js';
import { ProblemFilter } from './http/problem.filter.js';

@Module({
  providers: [
    { provide: APP_FILTER, useClass: ProblemFilter },
    { provide: APP_PIPE, useValue: new RequestValidationPipe() },
  ],
})
export class ApiModule {
  static on(platform: Platform): DynamicModule {
    const graphql = GraphQLModule.forRootAsync({
      driver: ApolloDriver,
      imports: [AccessModule],
      inject: [CallersService, Log, SETTINGS],
      useFactory: graphqlOptions,
    });
    return { module: ApiModule, imports: [FeaturesModule.on(platform), WebModule, graphql] };
  }
}
