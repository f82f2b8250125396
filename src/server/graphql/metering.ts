// Wraps the fields of the schema, so that a field added later is limited without its author doing anything.
import { TypeMetadataStorage } from '@nestjs/graphql';
import {
  defaultFieldResolver,
  getNamedType,
  getNullableType,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isCompositeType,
  isIntrospectionType,
  isListType,
  isObjectType,
  Kind,
  responsePathAsArray,
  type SelectionNode,
} from 'graphql';
import { LIMITS } from '../../platform/limits.js';
import type { OperationContext } from './operations.js';

type Resolver = GraphQLFieldResolver<unknown, OperationContext, Record<string, unknown>>;

/** A connection computes it when the property is read. */
const LAZY_PROPERTY = 'totalCount';

/** graphql's introspection types are shared by every schema in the process. */
const meteredTypes = new WeakSet<object>();
const valueCounts = new WeakMap<SelectionNode, number>();

export function meterFields(schema: GraphQLSchema): void {
  const roots: unknown[] = [schema.getQueryType(), schema.getMutationType()];
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || meteredTypes.has(type)) continue;
    meteredTypes.add(type);
    for (const field of Object.values(type.getFields())) {
      const resolve = (field.resolve ?? defaultFieldResolver) as Resolver;
      if (field.subscribe) {
        field.subscribe = subscribeInTurn(field.subscribe as Resolver);
        field.resolve = asEvent(resolve);
      } else if (roots.includes(type) || hasResolver(type.name, field.name)) {
        const isPage = field.args.some(({ name }) => name === 'first');
        field.resolve = isPage ? countingPage(inTurn(resolve)) : inTurn(resolve);
      } else if (!isIntrospectionType(type)) {
        // Nest's function only reads the property, which graphql does faster by itself.
        field.resolve = undefined;
      }
      if (isListType(getNullableType(field.type)) && isCompositeType(getNamedType(field.type)))
        field.resolve = countingList((field.resolve ?? defaultFieldResolver) as Resolver);
    }
  }
}

/** Nest gives every field a function, so only its metadata tells a `@ResolveField` from a plain property. */
function hasResolver(typeName: string, fieldName: string): boolean {
  const isDeclared = TypeMetadataStorage.getFieldResolversMetadata().some(
    ({ schemaName, classMetadata }) => schemaName === fieldName && classMetadata?.typeFn().name === typeName,
  );
  return isDeclared || fieldName === LAZY_PROPERTY;
}

function subscribeInTurn(subscribe: Resolver): Resolver {
  return (root, args, context, info) =>
    context.work.forNextEvent().run(() => subscribe(root, args, context, info));
}

function asEvent(resolve: Resolver): Resolver {
  return async (event, args, context, info) => {
    // A subscription keeps its context, and its events come one after another.
    context.work = context.work.forNextEvent();
    await context.work.turnToCompute();
    return resolve(event, args, context, info);
  };
}

/** The resolvers of a list's items take no turn: they add their keys to a `Batch`, which takes one for them all. */
function inTurn(resolve: Resolver): Resolver {
  return (parent, args, context, info) => {
    const { work } = context;
    const call = (): unknown => resolve(parent, withTimeLeft(args, work.secondsElapsed), context, info);
    return responsePathAsArray(info.path).some((key) => typeof key === 'number') ? call() : work.run(call);
  };
}

/** Every `wait` counts from the start of the operation, so that several do not add up. */
function withTimeLeft(args: Record<string, unknown>, secondsElapsed: number): Record<string, unknown> {
  const { wait } = args;
  if (typeof wait !== 'number' || wait <= 0 || wait > LIMITS.waitSeconds) return args;
  return { ...args, wait: Math.max(0, wait - secondsElapsed) };
}

/** Bounds what is read from the database, which happens before any list can be counted. */
function countingPage(resolve: Resolver): Resolver {
  return (parent, args, context, info) =>
    context.work.count(Math.max(0, Number(args.first ?? LIMITS.pageSize.most))) ??
    resolve(parent, args, context, info);
}

function countingList(resolve: Resolver): Resolver {
  return (parent, args, context, info) => {
    const admit = (list: unknown): unknown => {
      // Nest's own introspection, as it starts, has no context.
      if (!Array.isArray(list) || !context?.work) return list;
      const turn = context.work.reserve(list.length * countValues(info.fieldNodes, info));
      return turn ? turn.then(() => list) : list;
    };
    const result = resolve(parent, args, context, info);
    return result instanceof Promise ? result.then(admit) : admit(result);
  };
}

/** How many values the selections give, if each list inside them has one item. */
function countValues(selections: readonly SelectionNode[], info: GraphQLResolveInfo): number {
  return selections.reduce((sum, node) => {
    if (!valueCounts.has(node)) {
      const { selectionSet } = node.kind === Kind.FRAGMENT_SPREAD ? info.fragments[node.name.value] : node;
      valueCounts.set(
        node,
        Number(node.kind === Kind.FIELD) + countValues(selectionSet?.selections ?? [], info),
      );
    }
    return sum + valueCounts.get(node)!;
  }, 0);
}
