import type { ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { ApolloDriverConfig } from '@nestjs/apollo';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { GraphQLError, type GraphQLSchema, OperationTypeNode } from 'graphql';
import { toProblem } from '../../platform/errors/problem.js';
import { LIMITS } from '../../platform/limits.js';
import type { Log } from '../../platform/log.js';
import type { Settings } from '../../platform/settings.js';
import type { CallersService } from '../../modules/access/callers.service.js';
import { setFailureHeaders } from '../http/headers.js';
import { checkDocuments } from './check-documents.plugin.js';
import { Contexts } from './context.js';
import { Documents } from './documents.js';
import { formatError, toGraphqlError } from './errors.js';
import { explorer } from './explorer.js';
import { meterFields } from './metering.js';
import { webSocketOptions } from './web-socket.js';

export function graphqlOptions(callers: CallersService, log: Log, settings: Settings): ApolloDriverConfig {
  let schema: GraphQLSchema;
  const documents = new Documents(() => schema);
  const contexts = new Contexts(settings);
  return {
    autoSchemaFile: true,
    sortSchema: true,
    transformSchema: (built) => (schema = meterFields(describeRoots(built))),
    fieldResolverEnhancers: ['guards'],
    introspection: true,
    graphiql: false,
    // No cookie is ever a credential here, so a cross-site request can do nothing that its page could not.
    csrfPrevention: false,
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    autoTransformHttpErrors: false,
    // `checkDocuments` validates and caches instead: Apollo cannot leave out or reorder graphql's own rules.
    dangerouslyDisableValidation: true,
    documentStore: null,
    parseOptions: { maxTokens: LIMITS.graphql.tokens, noLocation: true },
    formatError: (formatted, error) => formatError(formatted, error, log),
    plugins: [
      explorer,
      checkDocuments(documents, log),
      retryAfterHeader,
      subscriptionsNeedSocket,
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
    ],
    subscriptions: { 'graphql-ws': webSocketOptions({ documents, contexts, callers, log, settings }) },
    context: async (request: FastifyRequest, reply: FastifyReply) => {
      try {
        const { lang } = request.query as Record<string, unknown>;
        return contexts.create(await callers.admit(request.headers, request.ip, { lang }), request.id);
      } catch (error) {
        const problem = toProblem(error, log, request.id);
        setFailureHeaders(reply, error, problem);
        throw toGraphqlError(problem, { http: { status: problem.status } });
      }
    },
  };
}

/** A resolver's refusal travels with status 200, but the header still tells a client when to come back. */
const retryAfterHeader: ApolloServerPlugin = {
  requestDidStart: async () => ({
    didEncounterErrors: async ({ errors, response }) => {
      const seconds = Math.max(...errors.map(({ extensions }) => Number(extensions.retryAfter ?? 0)));
      if (seconds > 0) response.http.headers.set('retry-after', String(seconds));
    },
  }),
};

/** Nest refuses these too, but with a code that is not one of ours. */
const subscriptionsNeedSocket: ApolloServerPlugin = {
  requestDidStart: async () => ({
    didResolveOperation: async ({ operation }) => {
      if (operation?.operation !== OperationTypeNode.SUBSCRIPTION) return;
      const extensions = { code: 'BAD_REQUEST', http: { status: 400 } };
      throw new GraphQLError('A subscription needs a WebSocket that speaks graphql-ws.', { extensions });
    },
  }),
};

function describeRoots(schema: GraphQLSchema): GraphQLSchema {
  schema.getQueryType()!.description = 'Reads. Send `Authorization` and `X-Api-Key` as for REST.';
  schema.getMutationType()!.description = 'Changes. `Idempotency-Key` makes a retry safe, as for REST.';
  schema.getSubscriptionType()!.description =
    'Live updates over graphql-ws, with the headers as `connectionParams`.';
  return schema;
}
