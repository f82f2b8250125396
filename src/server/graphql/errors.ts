import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { invalidRequest } from '../../platform/errors/api-error.js';
import { type Problem, toProblem } from '../../platform/errors/problem.js';
import type { Log } from '../../platform/log.js';

const LONGEST_MESSAGE = 500;

export function toGraphqlError(problem: Problem): GraphQLError {
  return new GraphQLError(problem.detail, { extensions: { ...problem } });
}

/** Gives our codes to the errors that have none yet, such as a bad document or variable, or a failed subscription. */
export function formatError(error: GraphQLError, log: Log, requestId?: string): GraphQLFormattedError {
  const formatted = error.toJSON();
  if (formatted.extensions?.code) return formatted;
  const cause = error.originalError ?? error;
  const isCallersFault = cause instanceof GraphQLError && !error.path;
  // The message may quote a whole variable.
  const message = error.message.slice(0, LONGEST_MESSAGE);
  const problem = toProblem(isCallersFault ? invalidRequest('query', message) : cause, log, requestId);
  return { ...formatted, message: isCallersFault ? message : problem.detail, extensions: { ...problem } };
}
