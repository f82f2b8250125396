import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { invalidRequest, STATUS_OF_CODE } from '../../platform/errors/api-error.js';
import { type Problem, toProblem } from '../../platform/errors/problem.js';
import type { Log } from '../../platform/log.js';

export function toGraphqlError(problem: Problem, more: object = {}): GraphQLError {
  return new GraphQLError(problem.detail, { extensions: { ...problem, ...more } });
}

/** Gives our codes to the errors that no resolver threw: a bad document or variable, or a failed subscription. */
export function formatError(
  formatted: GraphQLFormattedError,
  error: unknown,
  log: Log,
): GraphQLFormattedError {
  const code = String(formatted.extensions?.code);
  if (code in STATUS_OF_CODE) return formatted;
  const cause = (error as GraphQLError).originalError ?? error;
  const isCallersFault =
    code !== 'INTERNAL_SERVER_ERROR' || (cause instanceof GraphQLError && !formatted.path);
  const problem = toProblem(isCallersFault ? invalidRequest('query', formatted.message) : cause, log);
  return {
    ...formatted,
    message: isCallersFault ? formatted.message : problem.detail,
    extensions: { ...problem },
  };
}
