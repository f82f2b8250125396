import { type ArgumentsHost, Catch, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { toProblem } from '../../platform/errors/problem.js';
import { Log } from '../../platform/log.js';
import { toGraphqlError } from '../graphql/errors.js';
import { setFailureHeaders } from './headers.js';

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(thrown: unknown, host: ArgumentsHost): void {
    if (host.getType() === 'http') return sendProblem(host.getArgByIndex(1), thrown, this.log);
    throw toGraphqlError(toProblem(thrown, this.log, host.getArgByIndex(2).requestId));
  }
}

export function sendProblem(reply: FastifyReply, thrown: unknown, log: Log): void {
  const problem = toProblem(thrown, log, reply.request.id);
  setFailureHeaders(reply, thrown, problem);
  reply.status(problem.status);
  // A refused caller or body never reaches a resolver, yet its client expects GraphQL's form of an error.
  if (reply.request.routeOptions.url === '/graphql') reply.send({ errors: [toGraphqlError(problem)] });
  else reply.type('application/problem+json').send(JSON.stringify(problem));
}
