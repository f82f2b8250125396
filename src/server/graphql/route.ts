import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { execute, type ExecutionResult, getOperationAST, GraphQLError, OperationTypeNode } from 'graphql';
import { z } from 'zod';
import { validate } from '../../platform/api/shape.js';
import type { Log } from '../../platform/log.js';
import { sendProblem } from '../http/problem.filter.js';
import { formatError } from './errors.js';
import { EXPLORER_PAGE } from './explorer.js';
import type { Operation, Operations } from './operations.js';

const GRAPHQL_RESPONSE = 'application/graphql-response+json';

const Variables = z.record(z.string(), z.unknown()).nullish();
const Body = z.object({
  query: z.string(),
  operationName: z.string().nullish(),
  variables: Variables,
  extensions: Variables,
});

const VariablesInUrl = z.preprocess((text) => {
  try {
    return typeof text === 'string' ? JSON.parse(text || 'null') : text;
  } catch {
    return text;
  }
}, Variables);
const Query = Body.extend({ variables: VariablesInUrl, extensions: VariablesInUrl });

/** GraphQL over HTTP. No cookie is ever a credential, so a cross-site request can do nothing that its page could not. */
export function addGraphqlRoute(fastify: FastifyInstance, operations: Operations, log: Log): void {
  async function answer(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    const { method, headers, query, body, ip: address, id: requestId } = request;
    if (method !== 'POST' && headers.accept?.startsWith('text/html'))
      return reply.type('text/html; charset=utf-8').send(EXPLORER_PAGE);
    if (headers.accept?.startsWith(GRAPHQL_RESPONSE)) reply.type(`${GRAPHQL_RESPONSE}; charset=utf-8`);

    const asked = method === 'POST' ? validate(Body, body, 'body') : validate(Query, query, 'query');
    const { lang } = query as { lang?: unknown };
    const prepared = await operations.prepare(asked, { headers, address, lang, requestId });
    const { data, errors } = 'document' in prepared ? await run(prepared, reply) : { errors: prepared };
    if (!errors) return { data };

    const formatted = errors.map((error) => formatError(error, log, requestId));
    // A resolver's refusal travels with status 200, but the header still tells a client when to come back.
    const retryAfter = formatted.reduce(
      (most, each) => Math.max(most, Number(each.extensions?.retryAfter ?? 0)),
      0,
    );
    if (retryAfter > 0) reply.header('retry-after', retryAfter);
    if (data === undefined && reply.statusCode === 200) reply.status(400);
    return { errors: formatted, data };
  }

  fastify.route({
    method: ['GET', 'POST'],
    url: '/graphql',
    handler: answer,
    errorHandler: (error, _request, reply) => sendProblem(reply, error, log),
  });
}

function run(operation: Operation, reply: FastifyReply): ExecutionResult | Promise<ExecutionResult> {
  const type = getOperationAST(operation.document, operation.operationName)?.operation;
  if (type === OperationTypeNode.SUBSCRIPTION)
    return { errors: [new GraphQLError('A subscription needs a WebSocket that speaks graphql-ws.')] };
  if (type === OperationTypeNode.MUTATION && reply.request.method !== 'POST') {
    reply.status(405).header('allow', 'POST');
    return { errors: [new GraphQLError('A mutation needs a POST.')] };
  }
  return execute(operation);
}
