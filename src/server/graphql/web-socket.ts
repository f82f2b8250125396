import type { IncomingMessage } from 'node:http';
import type { GraphQLWsSubscriptionsConfig } from '@nestjs/graphql';
import {
  type DocumentNode,
  type GraphQLError,
  type GraphQLFormattedError,
  type GraphQLSchema,
  parse,
  specifiedRules,
  validate,
} from 'graphql';
import { WebSocketServer } from 'ws';
import { ApiError, invalidRequest } from '../../platform/errors/api-error.js';
import { toProblem } from '../../platform/errors/problem.js';
import { LIMITS } from '../../platform/limits.js';
import type { Log } from '../../platform/log.js';
import type { Settings } from '../../platform/settings.js';
import type { CallersService, Headers } from '../../access/callers.service.js';
import { clientAddress, proxyTrust } from '../http/proxies.js';
import { formatError, toGraphqlError } from './errors.js';
import { limitSize } from './size-limits.js';

const CREDENTIAL_PARAMS = new Set(['authorization', 'x-api-key']);

/** Each operation on a socket is admitted and limited as it would be over HTTP. */
export function webSocketOptions(
  getSchema: () => GraphQLSchema,
  callers: CallersService,
  log: Log,
  settings: Settings,
): GraphQLWsSubscriptionsConfig {
  const trust = proxyTrust(settings);
  const format = (error: GraphQLError): GraphQLFormattedError => formatError(error.toJSON(), error, log);
  return {
    server: new WebSocketServer({ noServer: true, path: '/graphql', maxPayload: LIMITS.bodyBytes }),
    onSubscribe: async (
      { extra, connectionParams, subscriptions },
      _id,
      { query, variables, operationName },
    ) => {
      // Counted before anything is awaited, when the later operations of a burst are not yet among them.
      const open = Object.keys(subscriptions).length;
      try {
        const { request } = extra as { request: IncomingMessage };
        const caller = await callers.admit(
          headersOf(request, connectionParams),
          clientAddress(request, trust),
          { lang: new URLSearchParams(request.url?.split('?')[1]).get('lang') },
        );
        const { operationsPerSocket } = LIMITS.graphql;
        if (open > operationsPerSocket) {
          throw new ApiError('LIMIT_REACHED', `A socket has at most ${operationsPerSocket} operations open.`);
        }
        const [schema, document] = [getSchema(), parseDocument(query)];
        const errors = validate(schema, document, [...specifiedRules, limitSize]);
        if (errors.length > 0) return errors;
        return { schema, document, operationName, variableValues: variables, contextValue: { caller } };
      } catch (error) {
        return [toGraphqlError(toProblem(error, log))];
      }
    },
    // Apollo formats errors over HTTP only.
    onError: (_context, _id, _payload, errors) => errors.map(format),
    onNext: (_context, _id, _payload, _args, { data, errors }) => ({ data, errors: errors?.map(format) }),
  };
}

/** A browser cannot set a WebSocket's headers, so credentials may come as connection parameters. The origin may not. */
function headersOf({ headers }: IncomingMessage, params: Readonly<Record<string, unknown>> = {}): Headers {
  const merged: Headers = { authorization: headers.authorization, 'x-api-key': headers['x-api-key'] };
  for (const [name, value] of Object.entries(params)) {
    if (CREDENTIAL_PARAMS.has(name.toLowerCase()) && typeof value === 'string')
      merged[name.toLowerCase()] = value;
  }
  return { ...merged, origin: headers.origin };
}

function parseDocument(query: string): DocumentNode {
  try {
    return parse(query, { maxTokens: LIMITS.graphql.tokens });
  } catch (error) {
    throw invalidRequest('query', (error as GraphQLError).message);
  }
}
