import { type DynamicModule, Inject, Injectable } from '@nestjs/common';
import {
  AbstractGraphQLDriver,
  type GqlModuleOptions,
  GqlSubscriptionService,
  GraphQLModule,
} from '@nestjs/graphql';
import type { FastifyInstance } from 'fastify';
import type { GraphQLSchema } from 'graphql';
import { AccessModule } from '../../modules/access/access.module.js';
import { CallersService } from '../../modules/access/callers.service.js';
import { Log } from '../../platform/log.js';
import { SETTINGS, type Settings } from '../../platform/settings.js';
import { meterFields } from './metering.js';
import { Operations } from './operations.js';
import { addGraphqlRoute } from './route.js';
import { webSocketOptions } from './web-socket.js';

/** Serves the schema that Nest builds. Apollo is left out: it would repeat for HTTP what sockets need of `Operations`. */
@Injectable()
class Driver extends AbstractGraphQLDriver {
  private sockets?: GqlSubscriptionService;

  constructor(
    private readonly callers: CallersService,
    private readonly log: Log,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {
    super();
  }

  async start({ schema, path }: Required<GqlModuleOptions>): Promise<void> {
    describeRoots(schema);
    meterFields(schema);
    const fastify = this.httpAdapterHost.httpAdapter.getInstance<FastifyInstance>();
    const operations = new Operations(schema, this.callers, this.settings);
    addGraphqlRoute(fastify, operations, this.log);
    const options = webSocketOptions(operations, this.log, this.settings);
    this.sockets = new GqlSubscriptionService({ schema, path, 'graphql-ws': options }, fastify.server);
  }

  async stop(): Promise<void> {
    await this.sockets?.stop();
  }
}

export function graphqlModule(): DynamicModule {
  return GraphQLModule.forRootAsync({
    driver: Driver,
    imports: [AccessModule],
    useFactory: (): GqlModuleOptions => ({
      autoSchemaFile: true,
      sortSchema: true,
      fieldResolverEnhancers: ['guards'],
    }),
  });
}

function describeRoots(schema: GraphQLSchema): void {
  schema.getQueryType()!.description = 'Reads. Send `Authorization` and `X-Api-Key` as for REST.';
  schema.getMutationType()!.description = 'Changes. `Idempotency-Key` makes a retry safe, as for REST.';
  schema.getSubscriptionType()!.description =
    'Live updates over graphql-ws, with the headers as `connectionParams`.';
}
