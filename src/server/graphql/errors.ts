import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { invalidRequest, STATUS_OF_CODE } from '../../platform/errors/api-error.js';
import { type Problem, toProblem } from '../../platform/errors/problem.js';
import type { Log } from '../../platform/log.js';

const UNEXPLAINED = 'INTERNAL_SERVER_ERROR';
const LONGEST_MESSAGE = 500;

export function toGraphqlError(problem: Problem, more: object = {}): GraphQLError {
  return new GraphQLError(problem.detail, { extensions: { ...problem, ...more } });
}

/** Gives our codes to the errors that no resolver threw: a bad document or variable, or a failed subscription. */
export function formatError(
  formatted: GraphQLFormattedError,
  error: unknown,
  log: Log,
): GraphQLFormattedError {
  // Apollo has a code of its own for each fault of a request. An error on a socket comes with none.
  const code = (formatted.extensions?.code as string | undefined) ?? UNEXPLAINED;
  if (code in STATUS_OF_CODE) return formatted;
  const cause = (error as GraphQLError).originalError ?? error;
  const isCallersFault = code !== UNEXPLAINED || (cause instanceof GraphQLError && !formatted.path);
  // The message may quote a whole variable.
  const message = formatted.message.slice(0, LONGEST_MESSAGE);
  const problem = toProblem(isCallersFault ? invalidRequest('query', message) : cause, log);
  return { ...formatted, message: isCallersFault ? message : problem.detail, extensions: { ...problem } };
}
