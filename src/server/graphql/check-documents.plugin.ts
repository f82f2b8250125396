import { type ApolloServerPlugin, HeaderMap } from '@apollo/server';
import type { GraphQLError } from 'graphql';
import { toProblem } from '../../platform/errors/problem.js';
import type { Log } from '../../platform/log.js';
import type { OperationContext } from './context.js';
import type { Documents } from './documents.js';
import { formatError, toGraphqlError } from './errors.js';

/** Puts `Documents` in the place of Apollo's validation. */
export function checkDocuments(documents: Documents, log: Log): ApolloServerPlugin<OperationContext> {
  return {
    requestDidStart: async () => {
      let errors: readonly GraphQLError[] | undefined;
      return {
        async didResolveOperation(request) {
          const { work, requestId } = request.contextValue;
          const checked = await documents.check(request.source, work).catch((error: unknown) => {
            const problem = toProblem(error, log, requestId);
            throw toGraphqlError(problem, { http: { status: problem.status } });
          });
          errors = checked.errors;
          // This copy has the locations that an error of a resolver reports.
          if (checked.document) Object.assign(request, { document: checked.document });
        },
        async responseForOperation() {
          if (!errors) return null;
          const singleResult = { errors: errors.map((error) => formatError(error.toJSON(), error, log)) };
          return { http: { status: 400, headers: new HeaderMap() }, body: { kind: 'single', singleResult } };
        },
      };
    },
  };
}
