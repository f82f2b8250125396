import {
  type ASTVisitor,
  type FieldNode,
  getNamedType,
  type GraphQLField,
  GraphQLError,
  type GraphQLNamedType,
  isObjectType,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
  type ValidationContext,
} from 'graphql';
import { GAME_LIMITS } from '../../modules/games/limits.js';
import { LIMITS } from '../../platform/limits.js';

interface Size {
  depth: number;
  aliases: number;
  /** Its fields and spreads, with each fragment written out wherever it is spread. */
  fields: number;
  /** The most values that it can return, if a list with no `first` has one item. Real lengths are counted as it runs. */
  values: number;
  /** Its fields that are not batched. None of them lies inside a list, so each runs once. */
  queries: number;
}

const NOTHING: Size = { depth: 0, aliases: 0, fields: 0, values: 0, queries: 0 };
/** What a field that runs a query of its own costs, where a returned value costs 1. */
const QUERY_COST = 2500;
const UNBATCHED_FIELDS = new Set(['leaderboard', 'stats', 'totalCount', '__schema', '__type']);
/** Introspection goes deep by design, and graphql's own rule bounds it. */
const INTROSPECTION_FIELDS = new Set(['__schema', '__type']);

/** A validation rule that refuses an operation that is too deep, has too many aliases or could return too much. */
export function limitSize(context: ValidationContext): ASTVisitor {
  const schema = context.getSchema();
  const rootTypes: unknown[] = [
    schema.getQueryType(),
    schema.getMutationType(),
    schema.getSubscriptionType(),
  ];
  // Each fragment is measured once, so that fragments spreading each other twice over cannot make this exponential.
  const fragmentSizes = new Map<string, Size>();

  function measureAll(set: SelectionSetNode | undefined, type: GraphQLNamedType | null | undefined): Size {
    return (set?.selections ?? [])
      .map((selection) => measure(selection, type))
      .reduce(
        (a, b) => ({
          depth: Math.max(a.depth, b.depth),
          aliases: a.aliases + b.aliases,
          fields: a.fields + b.fields,
          values: a.values + b.values,
          queries: a.queries + b.queries,
        }),
        NOTHING,
      );
  }

  function measure(selection: SelectionNode, type: GraphQLNamedType | null | undefined): Size {
    if (selection.kind === Kind.INLINE_FRAGMENT) return measureAll(selection.selectionSet, type);
    const name = selection.name.value;
    if (selection.kind === Kind.FRAGMENT_SPREAD) {
      const fragment = measureFragment(name);
      return { ...fragment, fields: fragment.fields + 1 };
    }

    const field = isObjectType(type) ? type.getFields()[name] : undefined;
    const inside = measureAll(selection.selectionSet, field && getNamedType(field.type));
    const runsQuery = UNBATCHED_FIELDS.has(name) || (field && rootTypes.includes(type));
    return {
      depth: INTROSPECTION_FIELDS.has(name) ? 1 : inside.depth + 1,
      aliases: inside.aliases + (selection.alias ? 1 : 0),
      fields: inside.fields + 1,
      values: 1 + inside.values * pageSize(selection, field),
      queries: inside.queries + (runsQuery ? 1 : 0),
    };
  }

  function measureFragment(name: string): Size {
    if (!fragmentSizes.has(name)) {
      // A cycle, which another rule reports, finds this placeholder.
      fragmentSizes.set(name, NOTHING);
      const fragment = context.getFragment(name);
      const type = fragment && schema.getType(fragment.typeCondition.name.value);
      fragmentSizes.set(name, measureAll(fragment?.selectionSet, type));
    }
    return fragmentSizes.get(name)!;
  }

  // Every operation of a document is validated, though only one runs.
  let fieldsSoFar = 0;

  return {
    Field({ alias }): void {
      if (!alias || alias.value.length <= LIMITS.graphql.aliasLength) return;
      const message = `An alias is at most ${LIMITS.graphql.aliasLength} characters long.`;
      context.reportError(new GraphQLError(message, { nodes: alias }));
    },
    OperationDefinition(operation): void {
      const { fields, values, queries, ...rest } = measureAll(
        operation.selectionSet,
        schema.getRootType(operation.operation),
      );
      fieldsSoFar += fields;
      const size = { ...rest, fields: fieldsSoFar, cost: values + queries * QUERY_COST };
      for (const limit of ['depth', 'aliases', 'fields', 'cost'] as const) {
        if (size[limit] <= LIMITS.graphql[limit]) continue;
        const message = `The operation is too large: ${limit} ${size[limit]}, and the limit is ${LIMITS.graphql[limit]}.`;
        context.reportError(new GraphQLError(message, { nodes: operation }));
      }
    },
  };
}

/** Validation is cached by document, so a size given as a variable counts as the largest allowed. */
function pageSize(selection: FieldNode, field: GraphQLField<unknown, unknown> | undefined): number {
  if (!field?.args.some(({ name }) => name === 'first')) return 1;
  const { usual, most } = field.name === 'moves' ? GAME_LIMITS.movesPageSize : LIMITS.pageSize;
  const first = selection.arguments?.find(({ name }) => name.value === 'first')?.value;
  if (!first) return usual;
  return first.kind === Kind.INT ? Math.min(most, Math.max(1, Number(first.value))) : most;
}
