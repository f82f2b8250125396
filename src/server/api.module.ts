import { ApolloDriver } from '@nestjs/apollo';
import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { Log } from '../platform/log.js';
import type { Platform } from '../platform/platform.module.js';
import { SETTINGS } from '../platform/settings.js';
import { CallersService } from '../players/callers.service.js';
import { PlayersModule } from '../players/players.module.js';
import { WebModule } from '../web/web.module.js';
import { FeaturesModule } from './features.module.js';
import { graphqlOptions } from './graphql/options.js';
import { ProblemFilter } from './http/problem.filter.js';

@Module({ providers: [{ provide: APP_FILTER, useClass: ProblemFilter }] })
export class ApiModule {
  static on(platform: Platform): DynamicModule {
    const graphql = GraphQLModule.forRootAsync({
      driver: ApolloDriver,
      imports: [PlayersModule],
      inject: [CallersService, Log, SETTINGS],
      useFactory: graphqlOptions,
    });
    return { module: ApiModule, imports: [FeaturesModule.on(platform), WebModule, graphql] };
  }
}
