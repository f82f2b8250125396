import type { IncomingMessage } from 'node:http';
import type { GraphQLWsSubscriptionsConfig } from '@nestjs/graphql';
import {
  type ExecutionArgs,
  getOperationAST,
  type GraphQLError,
  type GraphQLFormattedError,
  OperationTypeNode,
} from 'graphql';
import type { Context, ServerOptions, SubscribePayload } from 'graphql-ws';
import { type VerifyClientCallbackAsync, WebSocketServer } from 'ws';
import type { Headers } from '../../modules/access/callers.service.js';
import { ApiError } from '../../platform/errors/api-error.js';
import { toProblem } from '../../platform/errors/problem.js';
import { LIMITS } from '../../platform/limits.js';
import type { Log } from '../../platform/log.js';
import type { Settings } from '../../platform/settings.js';
import { clientAddress, proxyTrust } from '../http/proxies.js';
import { formatError, toGraphqlError } from './errors.js';
import type { Operations } from './operations.js';
import { SocketLimits } from './socket-limits.js';

/** Nest passes every option on to graphql-ws, though its type lists only some. */
type Options = GraphQLWsSubscriptionsConfig & Pick<ServerOptions, 'onComplete'>;

const CREDENTIAL_PARAMS = new Set(['authorization', 'x-api-key']);

/** Each operation on a socket is admitted and limited as it would be over HTTP. */
export function webSocketOptions(operations: Operations, log: Log, settings: Settings): Options {
  const trust = proxyTrust(settings);
  const limits = new SocketLimits(settings);
  const latestAdmissions = new WeakMap<Context, Promise<unknown>>();
  // Not by id, which a client may use again before the server has finished with it.
  const releases = new WeakMap<SubscribePayload, () => void>();
  const format = (error: GraphQLError): GraphQLFormattedError => formatError(error, log);

  const verifyClient: VerifyClientCallbackAsync = ({ req: request }, decide) => {
    try {
      request.socket.once('close', limits.holdSocket(clientAddress(request, trust)));
    } catch (error) {
      return decide(false, 429, (error as Error).message);
    }
    decide(true);
  };

  /** One at a time for each socket, so that a burst of operations takes one database connection. */
  function admit(socket: Context, payload: SubscribePayload): ReturnType<Operations['prepare']> {
    const { request } = socket.extra as { request: IncomingMessage };
    const lang = new URLSearchParams(request.url?.split('?')[1]).get('lang');
    const headers = headersOf(request, socket.connectionParams);
    const sender = { headers, address: clientAddress(request, trust), lang };
    const next = (): ReturnType<Operations['prepare']> => operations.prepare(payload, sender);
    const admission = (latestAdmissions.get(socket) ?? Promise.resolve()).then(next, next);
    latestAdmissions.set(socket, admission);
    return admission;
  }

  async function prepare(
    socket: Context,
    payload: SubscribePayload,
  ): Promise<ExecutionArgs | readonly GraphQLError[]> {
    const { operationsPerSocket } = LIMITS.graphql;
    if (Object.keys(socket.subscriptions).length > operationsPerSocket) {
      throw new ApiError('LIMIT_REACHED', `A socket has at most ${operationsPerSocket} operations open.`);
    }
    const prepared = await admit(socket, payload);
    if (!('document' in prepared)) return prepared;
    const { document, operationName, contextValue } = prepared;
    if (getOperationAST(document, operationName)?.operation === OperationTypeNode.SUBSCRIPTION)
      releases.set(payload, limits.holdSubscription(contextValue.caller));
    return prepared;
  }

  return {
    server: new WebSocketServer({
      noServer: true,
      path: '/graphql',
      maxPayload: LIMITS.bodyBytes,
      verifyClient,
    }),
    onSubscribe: (socket, _id, payload) =>
      prepare(socket, payload).catch((error: unknown) => [toGraphqlError(toProblem(error, log))]),
    // It is called however a subscription ends: by an error, by the client, or with its socket.
    onComplete: (_context, _id, payload) => releases.get(payload)?.(),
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
  return { ...merged, origin: headers.origin, host: headers.host };
}
