import { costLimitRule } from '@escape.tech/graphql-armor-cost-limit';
import { maxAliasesRule } from '@escape.tech/graphql-armor-max-aliases';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import {
  type DocumentNode,
  GraphQLError,
  type GraphQLSchema,
  MaxIntrospectionDepthRule,
  NoFragmentCyclesRule,
  NoUnusedFragmentsRule,
  parse,
  specifiedRules,
  UniqueFragmentNamesRule,
  validate,
  type ValidationRule,
} from 'graphql';
import { LIMITS } from '../../platform/limits.js';

const { tokens, depth, aliases, aliasLength, repeatedPairs, cost } = LIMITS.graphql;

/** An alias is repeated in every item of a list, so a long one multiplies the answer. */
const shortAliases: ValidationRule = () => ({
  Field({ alias }): void {
    if (alias && alias.value.length > aliasLength)
      throw new GraphQLError(`An alias is at most ${aliasLength} characters long.`, { nodes: alias });
  },
});

/** graphql compares every two fields of one name, and gives up only after a noticeable time. */
const fewRepeats: ValidationRule = () => {
  const counts = new Map<string, number>();
  let pairs = 0;
  return {
    Field({ alias, name }): void {
      const key = (alias ?? name).value;
      const earlier = counts.get(key) ?? 0;
      counts.set(key, earlier + 1);
      pairs += earlier;
      if (pairs > repeatedPairs)
        throw new GraphQLError(`The document repeats "${key}" too often. Use a fragment.`);
    },
  };
};

const EVERY_FIELD = { flattenFragments: true, ignoreIntrospection: false };

/** Each stage may rely on those before it: graphql's other rules see only a document of bounded size. */
const STAGES: ValidationRule[][] = [
  [UniqueFragmentNamesRule, NoFragmentCyclesRule, NoUnusedFragmentsRule, shortAliases, fewRepeats],
  [
    maxDepthRule({ n: depth, ...EVERY_FIELD }),
    maxAliasesRule({ n: aliases, allowList: [] }),
    costLimitRule({ maxCost: cost, objectCost: 1, depthCostFactor: 1, ...EVERY_FIELD }),
  ],
  // That rule writes fragments out again for each operation, and the limit on values does its job.
  specifiedRules.filter((rule) => rule !== MaxIntrospectionDepthRule),
];

/** graphql scans the text line by line for each node of each error, so only a short document gets locations. */
const LOCATED = { characters: 8 * 1024, lines: 200 };

/** A document that may be run, or the reasons why not. */
export function checkDocument(schema: GraphQLSchema, text: string): DocumentNode | readonly GraphQLError[] {
  const noLocation = text.length > LOCATED.characters || text.split(/\r\n|[\n\r]/).length > LOCATED.lines;
  try {
    const document = parse(text, { maxTokens: tokens, noLocation });
    for (const rules of STAGES) {
      const errors = validate(schema, document, rules);
      if (errors.length > 0) return errors;
    }
    return document;
  } catch (error) {
    if (error instanceof RangeError) return [new GraphQLError('The document is nested too deeply.')];
    if (error instanceof GraphQLError) return [error];
    throw error;
  }
}
